//! Makes room in a full store, at the player's word, by deleting the shots of their oldest games.

use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::language::msg;
use crate::app::mode::{Outcome, Question, Route};
use crate::app::second_try;

/// One in this many of the stored replays is offered for deletion at a time.
const SHARE_TO_DELETE: usize = 4;

pub fn ask_to_make_room(cx: &mut Context) -> Outcome {
    let mut oldest = cx.store.results_with_replays();
    if oldest.is_empty() {
        return Outcome::refuse(cx.words().get(msg::NO_ROOM_TO_MAKE));
    }
    oldest.truncate(oldest.len().div_ceil(SHARE_TO_DELETE));
    let text = cx.words().say(msg::ASK_MAKE_ROOM, [&oldest.len()]);
    Outcome::go(Route::Ask(Question::new(text, msg::DELETE, move |cx| {
        let games: Vec<Session> = oldest
            .iter()
            .filter_map(|id| cx.store.result(id)?.session())
            .collect();
        cx.store.delete_replays(&oldest);
        for game in &games {
            second_try::remember_deleted_game(game, cx);
        }
        Outcome::default()
    })))
}
