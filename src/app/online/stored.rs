//! Finds, changes and removes the online games in the store, whether or not they are at the table.

use super::results::update_record;
use crate::app::context::Context;
use crate::app::game::{OnlineMatch, Session};
use crate::app::language::{Msg, msg};
use crate::protocol::{Custody, Medium, Message, OnlineGame};

/// Returns the newest stored online game that passes a test.
pub fn find_game(cx: &mut Context, is_wanted: &dyn Fn(&OnlineGame) -> bool) -> Option<Session> {
    let mut sessions = cx.store.online_games().into_iter();
    sessions.rfind(|session| {
        session
            .online()
            .is_some_and(|online| is_wanted(&online.game))
    })
}

/// Changes a stored game. The table follows the change, as it would one made in another tab.
pub fn change_stored_game(id: &str, cx: &mut Context, change: &dyn Fn(&mut OnlineGame)) {
    let Some(mut session) = cx.store.game(id) else {
        return;
    };
    session.update_online(&|game| {
        change(game);
        game.updated_at = cx.now.milliseconds;
    });
    cx.store.save_game(&session);
    update_record(&session, cx);
}

/// Gives a message that was sent `age` seconds ago to its game, and saves the game if that was news. Returns `None` if
/// the message is a stranger's.
pub fn deliver(
    session: &mut Session,
    from: &str,
    message: &Message,
    medium: Medium,
    age: u64,
    cx: &mut Context,
) -> Option<()> {
    let before = &session.online()?.game;
    let mut after = before.clone();
    after.receive(from, message)?;
    if after == *before {
        return Some(());
    }
    after.updated_at = cx.now.milliseconds;
    if from != after.key {
        after.medium = medium;
        let sent_at = cx.now.milliseconds.saturating_sub(age.saturating_mul(1000));
        after.friend_seen_at = after.friend_seen_at.max(sent_at);
    }
    session.update_online(&|game| game.clone_from(&after));
    cx.store.save_game(session);
    update_record(session, cx);
    Some(())
}

/// Stores the next game of the series in place of this one, with `change` applied to it, and returns it.
pub fn replace_by_next_game(
    id: &str,
    cx: &mut Context,
    change: &dyn Fn(&mut OnlineGame),
) -> Option<Session> {
    let mut next = cx.store.game(id)?.online()?.game.rematch()?;
    next.updated_at = cx.now.milliseconds;
    next.fired_at = cx.now.milliseconds;
    let mut session = Session::new_online(next, &mut cx.randomness).ok()?;
    session.update_online(change);
    // The next game is saved first, so that another tab always has a game of the series to follow.
    cx.store.save_game(&session);
    cx.store.delete_game(id);
    Some(session)
}

/// Deletes a game, and remembers enough to explain that if its invitation is opened again.
pub fn remove_game(session: &Session, was_left: bool, cx: &mut Context) {
    cx.store.delete_game(&session.id);
    let Some(OnlineMatch { game, .. }) = session.online() else {
        return;
    };
    // In these cases the player has not left a game: it was never theirs, or it goes on in another browser.
    if game.is_taken() || !game.has_accepted() || game.custody == Custody::Away {
        return;
    }
    let list = if was_left {
        &mut cx.settings.left_games
    } else {
        &mut cx.settings.finished_games
    };
    list.push(game.invitation.fingerprint());
}

/// Says what became of an invitation's game, if this browser has played it and has since removed it.
pub fn why_it_is_gone(fingerprint: &str, cx: &Context) -> Option<Msg<0>> {
    let fingerprint = fingerprint.to_string();
    if cx.settings.left_games.contains(&fingerprint) {
        Some(msg::INVITATION_LEFT)
    } else if cx.settings.finished_games.contains(&fingerprint) {
        Some(msg::INVITATION_FINISHED)
    } else {
        None
    }
}
