//! The one way in which shots are fired, by a person or by the computer.

use super::Narrator;
use crate::app::game::{Aim, Finished, Session, Stage, Verdict};
use crate::app::mode::{News, Outcome};
use crate::app::{Context, Effect, Sound};
use crate::model::{Answer, Cell};

/// Fires for whoever's turn it is, unless the game refuses the cells.
pub fn fire(session: &mut Session, cells: &[Cell], cx: &mut Context) -> Option<Outcome> {
    let Stage::Firing(game) = &mut session.stage else { return None };
    let side = game.turn();
    let shots = game.fire(cells).ok()?;
    let turn_passes = game.turn() != side;
    let sound = match session.verdict() {
        Some(Verdict::Won) => Sound::Win,
        Some(Verdict::Lost) => Sound::Loss,
        Some(Verdict::Drawn) => Sound::Sunk,
        None if shots.iter().any(|shot| matches!(shot.answer, Answer::Sunk(_))) => Sound::Sunk,
        None if shots.iter().any(|shot| shot.answer.is_hit()) => Sound::Hit,
        None => Sound::Miss,
    };
    if cx.settings.sound {
        cx.effect(Effect::Sound(sound));
    }
    if turn_passes && session.face_up() {
        session.change_players();
    }
    let allowed = session.viewers_allowance();
    if session.aim.cells().len() > allowed {
        // A ship was lost since the salvo was aimed, so the player looks at it again.
        session.aim = Aim::Choosing(session.aim.cells()[..allowed].to_vec());
    }
    record_result(session, cx);
    // Each volley is read out by itself, so that the next one cannot swallow it.
    cx.effect(Effect::Announce(Narrator::new(session, cx.words()).last_volley_in_full()));
    Some(Outcome::news(News::Announced))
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
