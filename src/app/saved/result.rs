//! A finished game, as a document.

use serde::{Deserialize, Serialize};

use strum::VariantArray;

use super::document::{LATEST_TIME, OrBlame, require, token};
use super::setup::{read_origin, read_rules};
use super::{Document, Unreadable};
use crate::app::game::{Mission, Opponent, parse_date};
use crate::app::record::{FinishedGame, SkillScore};
use crate::encoding;
use crate::model::{Side, Stock};
use crate::players::tidy_name;
use crate::protocol::Forfeit;

/// Results fill the store, so they leave out whatever has its default.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedResult {
    version: u32,
    id: String,
    ended: u64,
    date: String,
    rules: String,
    opponent: String,
    origin: String,
    #[serde(default, skip_serializing_if = "is_default")]
    names: [String; 2],
    winner: usize,
    #[serde(skip_serializing_if = "is_default")]
    forfeit: Option<String>,
    shots: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    second_try: bool,
    #[serde(skip_serializing_if = "is_default")]
    par_tenths: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    stars: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    late: bool,
    #[serde(skip_serializing_if = "is_default")]
    fair: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    replay: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    salt: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Document for FinishedGame {
    const VERSION: u32 = 3;
    type Saved = SavedResult;

    fn to_saved(&self) -> SavedResult {
        SavedResult {
            version: Self::VERSION,
            id: self.id.clone(),
            ended: self.ended,
            date: self.date.to_string(),
            rules: encoding::rules(&self.rules),
            opponent: self.opponent.name().into(),
            origin: self.origin.encode(),
            names: self.names.clone(),
            winner: self.winner.index(),
            forfeit: self.forfeit.map(|forfeit| forfeit.as_ref().into()),
            shots: self.shots,
            assisted: self.assisted,
            second_try: self.second_try,
            par_tenths: self.par,
            stars: self.stars,
            late: self.late,
            fair: self.skill_score.map(|score| score.encode(&self.rules)),
            replay: self.replay.clone(),
            salt: self.salt.clone(),
        }
    }

    fn from_saved(saved: SavedResult) -> Result<FinishedGame, Unreadable> {
        let rules = read_rules(&saved.rules, "rules")?;
        let opponent = Opponent::from_name(&saved.opponent).or_blame("opponent")?;
        require(saved.ended <= LATEST_TIME, "ended")?;
        require(
            saved.shots as usize <= rules.board().len() + usize::from(Stock::MOST),
            "shots",
        )?;
        require(saved.stars <= Mission::STARS, "stars")?;
        let skill_score = saved.fair.and_then(|text| SkillScore::read(&text, &rules));
        let mut game = FinishedGame {
            id: token(saved.id, "id")?,
            ended: saved.ended,
            date: parse_date(&saved.date).or_blame("date")?,
            rules,
            opponent,
            origin: read_origin(&saved.origin, opponent)?,
            names: saved.names.map(|name| tidy_name(&name)),
            winner: *Side::VARIANTS.get(saved.winner).or_blame("winner")?,
            forfeit: saved
                .forfeit
                .map(|name| name.parse::<Forfeit>().ok().or_blame("forfeit"))
                .transpose()?,
            shots: saved.shots,
            assisted: saved.assisted,
            second_try: saved.second_try,
            par: saved.par_tenths,
            stars: saved.stars,
            late: saved.late,
            skill_score,
            replay: saved.replay,
            salt: saved.salt.map(|salt| token(salt, "salt")).transpose()?,
        };
        if !game.sank_fleet()
            && let Some(skill_score) = &mut game.skill_score
        {
            skill_score.allow_for_ignored_hits(&game.rules.for_fleet(Side::Second));
        }
        Ok(game)
    }
}
