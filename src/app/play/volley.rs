//! The one way in which shots are fired, by a person or by the computer.

use super::Narrator;
use crate::app::game::{Finished, Session, Stage, Verdict};
use crate::app::mode::{News, Outcome};
use crate::app::{Context, Effect, Sound};
use crate::model::{Answer, Cell, Volley};

/// Fires what the player has ordered, if their turn has come.
pub fn carry_out(session: &mut Session, cx: &mut Context) -> Option<Outcome> {
    let ledger = session.game_to_fire_in().filter(|_| session.aim.is_ordered())?;
    let is_allowed = ledger.check(session.aim.cells()).is_ok();
    let aim = Some(std::mem::take(&mut session.aim)).filter(|_| is_allowed)?;
    if session.duel().is_none() {
        return fire(session, aim.cells(), cx);
    }
    session.change_duel(&|duel| duel.fire(aim.cells()));
    Some(Outcome::news(News::Status))
}

/// Fires for whoever's turn it is, where this device has both fleets, unless the game refuses the cells.
pub fn fire(session: &mut Session, cells: &[Cell], cx: &mut Context) -> Option<Outcome> {
    let Stage::Firing(game) = &mut session.stage else { return None };
    let side = game.turn();
    game.fire(cells).ok()?;
    let (turn_passes, volley) = (game.turn() != side, game.volleys().last()?.clone());
    sound(session, &[volley], cx);
    if turn_passes && session.face_up() {
        session.change_players();
    }
    session.trim_aim();
    record_result(session, cx);
    // Each volley is read out by itself, so that the next one cannot swallow it.
    cx.effect(Effect::Announce(Narrator::new(session, cx.words()).last_volley_in_full()));
    Some(Outcome::news(News::Announced))
}

/// The loudest thing that these volleys did.
fn sound(session: &Session, volleys: &[Volley], cx: &mut Context) {
    let answers = || volleys.iter().flat_map(|volley| &volley.shots).map(|shot| shot.answer);
    let sound = match session.verdict() {
        Some(Verdict::Won) => Sound::Win,
        Some(Verdict::Lost) => Sound::Loss,
        _ if answers().any(|answer| matches!(answer, Answer::Sunk(_))) => Sound::Sunk,
        _ if answers().any(Answer::is_hit) => Sound::Hit,
        _ => Sound::Miss,
    };
    if cx.settings.sound {
        cx.effect(Effect::Sound(sound));
    }
}

/// How far the player has been told of a distant friend's letters.
#[derive(PartialEq)]
pub struct Heard {
    volleys: usize,
    verdict: Option<Verdict>,
    /// When the last one came.
    time: u64,
}

impl Heard {
    pub fn of(session: &Session) -> Heard {
        let volleys = session.course().map_or(0, |course| course.ledger.volleys().len());
        Heard { volleys, verdict: session.verdict(), time: session.duel().map_or(0, |duel| duel.heard) }
    }

    /// Sounds what is new, and has the status line tell it.
    pub fn catch_up(&mut self, session: &Session, cx: &mut Context) -> Option<Outcome> {
        let (volleys, before) = (session.course()?.ledger.volleys(), std::mem::replace(self, Heard::of(session)));
        let new = volleys.get(before.volleys..).unwrap_or_default();
        if !new.is_empty() || (before.verdict != self.verdict && session.winner().is_some()) {
            sound(session, new, cx);
        }
        (before != *self).then(|| Outcome::news(News::Status))
    }
}

/// Does nothing until the game is over.
pub fn record_result(session: &Session, cx: &mut Context) {
    if let Some(mut result) = Finished::of(session, cx.now) {
        // A clock that was set back must not make the admiral forget this game too.
        result.ended = result.ended.max(cx.settings.forgotten_until + 1);
        cx.store.add_result(result);
        cx.ask_for_lasting_storage();
    }
}
