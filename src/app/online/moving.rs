//! Moves an online game from one browser to another. Only the copy that took over last makes moves.

use super::stored::{change_stored_game, find_game};
use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::language::msg;
use crate::app::mode::{Outcome, Route};
use crate::app::saved::Merged;
use crate::app::saved::moved_game::MovedGame;
use crate::model::Side;
use crate::protocol::{Custody, OnlineGame};

/// Returns whether this copy has a game to hand over. One whose fleet is still being placed has none yet.
pub fn can_move(session: &Session) -> bool {
    !session.is_placing()
        && session
            .online()
            .is_some_and(|online| !online.game.is_behind() && !online.game.is_taken())
}

/// Stands this copy down at once, so that it is safe even if it never hears from the next.
pub fn stand_down(id: &str, cx: &mut Context) {
    if cx.store.game(id).is_some_and(|session| can_move(&session)) {
        change_stored_game(id, cx, &|game| game.custody = Custody::Away);
    }
}

/// Returns the link that takes the game over, if this copy has stood down.
pub fn link(session: &Session, cx: &Context) -> Option<String> {
    let game = &session.online()?.game;
    if game.custody != Custody::Away {
        return None;
    }
    let moved = MovedGame {
        game: game.clone(),
        salt: session.salt.clone()?,
        marks: session.viewers_marks(),
    };
    Some(cx.shared_link(&moved.fragment()))
}

/// Takes a game over from its link. Whatever this browser already knows of the game is kept.
pub fn arrive(mut moved: MovedGame, cx: &mut Context) -> Outcome {
    moved.game.updated_at = cx.now.milliseconds;
    moved.game.fired_at = cx.now.milliseconds;
    let key = moved.game.key.clone();
    remove_false_starts(&moved.game, cx);
    let mut session = match Session::new_online(moved.game, &mut cx.randomness) {
        Ok(session) => session,
        Err(error) => return Outcome::refuse(cx.words().fit_problem(error)),
    };
    session.salt = Some(moved.salt);
    session.marks[Side::First.index()] = moved.marks;
    let merged = cx.store.merge_game(&session, false);

    let Some(stored) = find_game(cx, &|game| game.key == key) else {
        return Outcome::go(Route::Table).with_refusal(cx.words().get(msg::INVITATION_FINISHED));
    };

    if merged == Merged::Taken || stored.has_moved_away() {
        change_stored_game(&stored.id, cx, &OnlineGame::take_over);
        cx.ask_for_lasting_storage();
    }
    Outcome::go(Route::game(stored))
}

/// Removes what is left of the player's opening the invitation here, after they had accepted it in the other browser.
fn remove_false_starts(moved: &OnlineGame, cx: &mut Context) {
    let is_false_start = |game: &OnlineGame| {
        game.invitation.secret == moved.invitation.secret
            && game.key != moved.key
            && !game.is_host()
            && !game.is_joined()
    };
    if let Some(session) = find_game(cx, &is_false_start) {
        cx.store.delete_game(&session.id);
    }
}
