//! Adds a finished game to the Record, and reports it to the page that embeds the game.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::Session;
use crate::app::record::FinishedGame;
use crate::encoding;

/// Stores the game's result, if the game is over.
pub fn record_result(session: &Session, stars: u8, cx: &mut Context) {
    let Some(mut finished) = FinishedGame::of(session, cx.now) else {
        return;
    };
    finished.stars = stars;
    // A clock that was set back must not make the Admiral forget this game too.
    finished.ended = finished.ended.max(cx.settings.forgotten_until + 1);
    if cx.store.result(&finished.id).is_none() {
        cx.effect(Effect::TellHost(game_over_json(&finished)));
    }
    cx.store.add_result(finished);
    cx.ask_for_lasting_storage();
}

/// Returns the message for the embedding page. Each value is a number or a word of our own, so none needs escaping.
fn game_over_json(finished: &FinishedGame) -> String {
    format!(
        r#"{{"type":"battleship:over","result":"{result}","shots":{shots},"rules":"{rules}","opponent":"{opponent}"}}"#,
        result = finished.game_result().as_ref(),
        shots = finished.shots,
        rules = encoding::rules(&finished.rules),
        opponent = finished.opponent.name(),
    )
}
