//! A game from placing to the end, as a document.

use serde::{Deserialize, Serialize};

use super::document::{OrBlame, require, token};
use super::message_game::SavedMessageGame;
use super::online_game::SavedOnlineGame;
use super::placing::{encode_placing, read_placing, read_remote_draft};
use super::setup::{SavedSetup, read_origin};
use super::{Document, Unreadable};
use crate::app::game::{
    Aim, FleetDraft, LocalMatch, MESSAGE_ID_PREFIX, Match, ONLINE_ID_PREFIX, OnlineMatch, Opponent,
    Session, Setup,
};
use crate::encoding;
use crate::model::{Order, Rules, Side, Strike};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    version: u32,
    id: String,
    setup: SavedSetup,
    origin: String,
    placing: Option<String>,
    replay: Option<String>,
    shuffle_seed: u32,
    aim_seed: u32,
    salt: Option<String>,
    past: Vec<String>,
    marks: [String; 2],
    aim: String,
    #[serde(default)]
    ordered: bool,
    /// The weapon that waits for the player's turn.
    strike: Option<String>,
    heat: bool,
    assisted: bool,
    #[serde(default)]
    second_try: bool,
    #[serde(default)]
    seal_shown: bool,
    par_tenths: Option<u32>,
    #[serde(default)]
    series: [u16; 2],
    duel: Option<SavedOnlineGame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<SavedMessageGame>,
}

impl Document for Session {
    const VERSION: u32 = 3;
    type Saved = SavedGame;

    fn to_saved(&self) -> SavedGame {
        let computer = self.seats.computer();
        SavedGame {
            version: Self::VERSION,
            id: self.id.clone(),
            setup: SavedSetup::of(&self.setup),
            origin: self.origin.encode(),
            placing: encode_placing(self),
            replay: match &self.state {
                Match::Local(LocalMatch::Firing(game)) => Some(encoding::game(game)),
                Match::ByMessage(game) => game.stage.race().map(encoding::game),
                _ => None,
            },
            shuffle_seed: self.shuffle_seed,
            aim_seed: computer.map_or(0, |computer| computer.seed),
            salt: self.salt.clone(),
            past: computer
                .iter()
                .flat_map(|computer| &computer.past)
                .map(encoding::fleet)
                .collect(),
            marks: self.marks.map(encoding::cell_set),
            aim: encoding::cells(self.aim.cells()),
            ordered: self.aim.is_ordered(),
            heat: self.shows_odds,
            strike: self
                .ordered_strike
                .map(|strike| encoding::order(&Order::Strike(strike))),
            assisted: self.assisted,
            second_try: self.second_try,
            seal_shown: self.seal_shown,
            par_tenths: self.par,
            series: self.series.map(|wins| wins as u16),
            duel: self
                .online()
                .map(|online| SavedOnlineGame::of(&online.game)),
            message: self.by_message().map(SavedMessageGame::of),
        }
    }

    fn from_saved(saved: SavedGame) -> Result<Session, Unreadable> {
        let setup = saved.setup.read()?;
        let rules = setup.rules.clone();
        let origin = read_origin(&saved.origin, setup.opponent)?;
        let salt = saved.salt.map(|salt| token(salt, "salt")).transpose()?;
        let is_online = setup.opponent == Opponent::Online;
        require(is_online == saved.duel.is_some(), "duel")?;
        require(is_online == saved.id.starts_with(ONLINE_ID_PREFIX), "id")?;
        let is_by_message = setup.opponent == Opponent::ByMessage;
        require(is_by_message == saved.message.is_some(), "message")?;
        require(
            is_by_message == saved.id.starts_with(MESSAGE_ID_PREFIX),
            "id",
        )?;

        let state = match (saved.duel, saved.message) {
            (Some(online), _) => {
                require(saved.replay.is_none(), "replay")?;
                let game = online.read().map_err(|why| why.within("duel"))?;
                require(game.invitation.rules == rules, "duel")?;
                let draft = read_draft_field(&rules, saved.placing)?;
                Match::Online(Box::new(OnlineMatch::new(game, draft, salt.as_deref())))
            }
            (None, Some(by_message)) => {
                let draft = read_draft_field(&rules, saved.placing)?;
                let race = saved
                    .replay
                    .map(|text| encoding::read_game(&rules, false, &text).or_blame("replay"));
                let game = by_message.read(&rules, draft, race.transpose()?);
                Match::ByMessage(Box::new(game.map_err(|why| why.within("message"))?))
            }
            (None, None) => Match::Local(read_local_match(&setup, saved.placing, saved.replay)?),
        };

        let mut session = Session::plain(token(saved.id, "id")?, setup, origin, state);
        if let Some(computer) = session.seats.computer_mut() {
            let players_rules = rules.for_fleet(Side::First);
            computer.seed = saved.aim_seed;
            for text in &saved.past {
                computer
                    .past
                    .push(encoding::read_fleet(&players_rules, text).or_blame("past")?);
            }
        }
        for (marks, text) in session.marks.iter_mut().zip(&saved.marks) {
            *marks = encoding::read_cell_set(&rules, text).or_blame("marks")?;
        }
        let aim = encoding::read_cells(&rules, &saved.aim).or_blame("aim")?;
        session.aim = if saved.ordered && !aim.is_empty() {
            Aim::Ordered(aim)
        } else {
            Aim::Choosing(aim)
        };
        session.shuffle_seed = saved.shuffle_seed;
        session.salt = salt;
        session.shows_odds = saved.heat;
        session.assisted = saved.assisted;
        session.second_try = saved.second_try;
        session.seal_shown = saved.seal_shown;
        if let Some(text) = saved.strike {
            session.ordered_strike = Some(read_strike(&rules, &text).or_blame("strike")?);
        }
        session.par = saved.par_tenths;
        session.series = saved.series.map(u32::from);
        session.turn_screen_to_next_player();
        require(aim_is_possible(&session), "aim")?;
        Ok(session)
    }
}

fn read_draft_field(
    rules: &Rules,
    placing: Option<String>,
) -> Result<Option<FleetDraft>, Unreadable> {
    match placing {
        Some(text) => Ok(Some(read_remote_draft(rules, &text).or_blame("placing")?)),
        None => Ok(None),
    }
}

fn read_local_match(
    setup: &Setup,
    placing: Option<String>,
    replay: Option<String>,
) -> Result<LocalMatch, Unreadable> {
    match (placing, replay) {
        (Some(text), None) => read_placing(setup, &text)
            .map(LocalMatch::Placing)
            .or_blame("placing"),
        (None, Some(text)) => {
            let game = encoding::read_game(&setup.rules, setup.opponent == Opponent::None, &text);
            game.map(LocalMatch::Firing).or_blame("replay")
        }
        _ => Err(Unreadable::damaged("replay")),
    }
}

/// Returns whether the viewer could aim at these cells now.
fn aim_is_possible(session: &Session) -> bool {
    let mut open = match session.state.history() {
        Some(history) => history.intel(session.viewer).unfired(),
        None => return session.aim.cells().is_empty(),
    };
    for &cell in session.state.pending_shots() {
        open.remove(cell);
    }
    for &cell in session.aim.cells() {
        if !open.contains(cell) {
            return false;
        }
        open.remove(cell);
    }
    session.aim.cells().len() <= session.shots_allowed()
}

fn read_strike(rules: &Rules, text: &str) -> Option<Strike> {
    match encoding::read_order(rules, text)? {
        Order::Strike(strike) if rules.contains(strike.cell(rules)) => Some(strike),
        _ => None,
    }
}
