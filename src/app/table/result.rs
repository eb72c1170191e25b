//! Adds a finished game to the Record, and reports it to the page that embeds the game.

use serde::Serialize;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Opponent, Session};
use crate::app::record::FinishedGame;
use crate::encoding;
use crate::model::Preset;

/// Stores the game's result, if the game is over.
pub fn record_result(session: &Session, stars: u8, cx: &mut Context) {
    let Some(mut finished) = FinishedGame::of(session, cx.now) else {
        return;
    };
    finished.stars = stars;
    // A clock that was set back must not make the Admiral forget this game too.
    finished.ended = finished.ended.max(cx.settings.forgotten_until + 1);
    if cx.store.result(&finished.id).is_none() {
        cx.effect(Effect::PostToParent(game_over_json(
            &finished,
            cx.frames_preset(),
        )));
    }
    cx.store.add_result(finished);
    cx.ask_for_lasting_storage();
}

/// The message for the page that embeds the game. docs/page.md describes it.
#[derive(Serialize)]
#[serde(tag = "type", rename = "battleship:over", rename_all = "camelCase")]
struct GameOver<'a> {
    result: &'a str,
    shots: u32,
    rules: String,
    opponent: &'a str,
    /// Which of two people on one device has won, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    second_try: bool,
}

fn game_over_json(finished: &FinishedGame, frames_preset: Option<Preset>) -> String {
    // Some presets are encoded as custom rules. A page that asked for one by its name gets that name back.
    let rules = match frames_preset {
        Some(preset) if preset.rules() == finished.rules => preset.name().into(),
        _ => encoding::rules(&finished.rules),
    };
    let result = finished.game_result();
    let mut message = GameOver {
        result: result.as_ref(),
        shots: finished.shots,
        rules,
        opponent: finished.opponent.name(),
        winner: None,
        assisted: finished.assisted,
        second_try: finished.second_try,
    };
    if finished.opponent == Opponent::SameDevice {
        message.winner = Some(finished.winner.index());
    }
    serde_json::to_string(&message).expect("the message is plain data")
}
