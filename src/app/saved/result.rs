//! A finished game, as a document.

use serde::{Deserialize, Serialize};

use super::document::{LATEST_TIME, OrBlame, require, token};
use super::setup::{read_origin, read_rules};
use super::{Document, Unreadable, spelling};
use crate::app::Named;
use crate::app::game::duel::Forfeit;
use crate::app::game::{Appraisal, Date, Finished, Mission, Opponent, Setup};
use crate::app::named::by_name;
use crate::model::{Side, Stock};

/// Results fill the store, so they leave out whatever has its default.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedResult {
    version: u32,
    id: String,
    ended: u64,
    date: String,
    rules: String,
    #[serde(with = "by_name")]
    opponent: Opponent,
    origin: String,
    #[serde(default, skip_serializing_if = "is_default")]
    names: [String; 2],
    winner: usize,
    #[serde(skip_serializing_if = "is_default")]
    forfeit: Option<String>,
    shots: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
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

impl Document for Finished {
    const VERSION: u32 = 2;
    type Saved = SavedResult;

    fn to_saved(&self) -> SavedResult {
        SavedResult {
            version: Self::VERSION,
            id: self.id.clone(),
            ended: self.ended,
            date: self.date.to_string(),
            rules: spelling::rules(&self.rules),
            opponent: self.opponent,
            origin: spelling::origin(self.origin),
            names: self.names.clone(),
            winner: self.winner.index(),
            forfeit: self.forfeit.map(|forfeit| forfeit.name().into()),
            shots: self.shots,
            assisted: self.assisted,
            par_tenths: self.par,
            stars: self.stars,
            late: self.late,
            fair: self.appraisal.as_ref().map(Appraisal::spelled),
            replay: self.replay.clone(),
            salt: self.salt.clone(),
        }
    }

    fn from_saved(saved: SavedResult) -> Result<Finished, Unreadable> {
        let rules = read_rules(&saved.rules, "rules")?;
        require(saved.ended <= LATEST_TIME, "ended")?;
        require(saved.shots as usize <= rules.board().len() + usize::from(Stock::MOST), "shots")?;
        require(saved.stars <= Mission::STARS, "stars")?;
        Ok(Finished {
            id: token(saved.id, "id")?,
            ended: saved.ended,
            date: Date::parse(&saved.date).or_blame("date")?,
            rules,
            opponent: saved.opponent,
            origin: read_origin(&saved.origin, saved.opponent)?,
            names: saved.names.map(|name| Setup::tidy_name(&name)),
            winner: *Side::ALL.get(saved.winner).or_blame("winner")?,
            forfeit: saved.forfeit.map(|name| Forfeit::from_name(&name).or_blame("forfeit")).transpose()?,
            shots: saved.shots,
            assisted: saved.assisted,
            par: saved.par_tenths,
            stars: saved.stars,
            late: saved.late,
            appraisal: saved.fair.as_deref().and_then(Appraisal::read),
            replay: saved.replay,
            salt: saved.salt.map(|salt| token(salt, "salt")).transpose()?,
        })
    }
}
