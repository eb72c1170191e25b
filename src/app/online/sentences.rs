//! Says what an online game is waiting for, and how it ended.

use crate::app::context::Context;
use crate::app::game::{OnlineMatch, Session};
use crate::app::language::{Msg, Words, msg};
use crate::model::Side;
use crate::protocol::Phrase;
use crate::protocol::{Custody, End, Forfeit, OnlineGame, OnlineState, Restored};

pub fn phrase(phrase: Phrase) -> Msg<0> {
    match phrase {
        Phrase::Luck => msg::SAY_LUCK,
        Phrase::Shot => msg::SAY_SHOT,
        Phrase::Close => msg::SAY_CLOSE,
        Phrase::Back => msg::SAY_BACK,
        Phrase::Game => msg::SAY_GAME,
        Phrase::Thanks => msg::SAY_THANKS,
    }
}

/// Tells the host that the friend has come. A guest, and both players in a rematch, know it already.
pub fn opening(session: &Session, game: &OnlineGame, words: &Words) -> String {
    if game.is_host() && game.mine.round == 0 {
        words.say(msg::FRIEND_JOINED, [&words.distant_friend(session)])
    } else {
        String::new()
    }
}

/// Says whose move it is, for My games. A local game gets an empty text.
pub fn summary(session: &Session, cx: &Context) -> String {
    let words = cx.words();
    let Some(online) = session.online() else {
        return String::new();
    };
    if online.draft.is_some() {
        words.get(msg::PLACE_YOUR_FLEET)
    } else if online.game.friend_wants_rematch() {
        words.say(msg::WANTS_REMATCH, [&words.distant_friend(session)])
    } else {
        status(session, online, cx).unwrap_or_else(|| words.get(msg::YOUR_TURN))
    }
}

/// Says what the game waits for or how it ended, where the words of a local game would not do.
pub fn status(session: &Session, online: &OnlineMatch, cx: &Context) -> Option<String> {
    let words = cx.words();
    let OnlineMatch { game, state, .. } = online;
    if game.custody == Custody::Away {
        return Some(words.get(msg::GAME_HAS_MOVED));
    }
    if let Some(end) = state.end {
        return ending(end, session, state, words);
    }
    if game.restored == Restored::Unchecked && !game.overtaken {
        let is_arriving = game.custody == Custody::Arriving;
        return Some(words.get(if is_arriving {
            msg::TAKING_OVER
        } else {
            msg::CHECKING_BACKUP
        }));
    }
    if game.is_behind() {
        return Some(words.get(msg::COPY_IS_BEHIND));
    }
    if session.can_fire() || session.is_placing() {
        return None;
    }
    let mut sentences = vec![waiting_for(session, online, words)];
    if game.is_joined() {
        sentences.push(last_seen(game.friend_seen_at, cx));
    }
    Some(words.sentences(&sentences))
}

/// Says how long ago the friend was last heard from. For the first minute, that is not worth saying.
fn last_seen(time: u64, cx: &Context) -> String {
    let words = cx.words();
    let minutes = cx.now.milliseconds.saturating_sub(time) / 60_000;
    match minutes {
        0 => String::new(),
        1..60 => words.say(msg::LAST_SEEN_MINUTES, [&minutes]),
        60..1440 => words.say(msg::LAST_SEEN_HOURS, [&(minutes / 60)]),
        _ => words.say(msg::LAST_SEEN, [&cx.now.days_since(time)]),
    }
}

fn waiting_for(session: &Session, online: &OnlineMatch, words: &Words) -> String {
    let OnlineMatch { game, state, .. } = online;
    let name = words.distant_friend(session);
    if game.friend.is_empty() {
        words.get(msg::WAITING_TO_JOIN)
    } else if !game.is_joined() {
        words.say(msg::WAITING_TO_BE_SEEN, [&name])
    } else if !game.friend_is_here() {
        words.say(msg::WAITING_FOR_REMATCH, [&name])
    } else if !state.begun {
        words.say(msg::WAITING_TO_PLACE, [&name])
    } else if state.pending.is_empty() {
        words.say(msg::WAITING_TO_FIRE, [&name])
    } else if let Some(strike) = state.pending_strike {
        words.say(
            msg::WAITING_FOR_STRIKE,
            [&name, &words.strike(session.rules(), strike)],
        )
    } else {
        words.say(
            msg::WAITING_TO_ANSWER,
            [&name, &words.cells(session.rules(), &state.pending)],
        )
    }
}

/// Returns `None` for a game that ended as a local one does, with a fleet fairly sunk.
fn ending(end: End, session: &Session, state: &OnlineState, words: &Words) -> Option<String> {
    let name = words.distant_friend(session);
    let text = match end {
        End::Settled(_, None) => return None,
        End::Settled(Side::Second, Some(_)) | End::CalledOff(Side::First) => {
            words.get(msg::YOU_LEFT)
        }
        End::Settled(Side::First, Some(forfeit)) => match state.lie {
            Some(lie) => {
                let cell = words.cell(session.rules(), lie.cell);
                words.say(
                    msg::FOUL_LIE,
                    [&name, &cell, &words.answer(session.rules(), lie.answer)],
                )
            }
            None => words.say(friends_forfeit(forfeit), [&name]),
        },
        End::Unproven(Side::First, _) => words.say(msg::UNPROVEN_WIN, [&name]),
        End::Unproven(Side::Second, _) => words.say(msg::UNPROVEN_LOSS, [&name]),
        End::CalledOff(Side::Second) => words.say(msg::FRIEND_LEFT, [&name]),
        End::Abandoned(Side::First) => words.say(msg::YOU_ABANDONED, [&name]),
        End::Abandoned(Side::Second) => words.say(msg::FRIEND_ABANDONED, [&name]),
        End::BothLeft => words.get(msg::BOTH_LEFT),
        End::Contradicted(Side::Second) => words.say(msg::FRIEND_CONTRADICTED, [&name]),
        End::Contradicted(Side::First) | End::Disputed => words.say(msg::DISPUTED, [&name]),
        End::Taken => words.get(msg::GAME_IS_TAKEN),
    };
    Some(text)
}

fn friends_forfeit(forfeit: Forfeit) -> Msg<1> {
    match forfeit {
        Forfeit::Resigned => msg::FRIEND_RESIGNED,
        Forfeit::Toss => msg::FOUL_TOSS,
        Forfeit::Rewritten => msg::FRIEND_CONTRADICTED,
        Forfeit::IllegalShot => msg::FOUL_SHOT,
        Forfeit::FalseAnswer => msg::FOUL_ANSWER,
        Forfeit::FalseFleet => msg::FOUL_FLEET,
    }
}

/// Quotes each player's last phrase, until both have had a turn since.
pub fn conversation(session: &Session, online: &OnlineMatch, words: &Words) -> String {
    let OnlineMatch { game, state, .. } = online;
    let mut lines = Vec::new();
    for (message, side) in [(&game.mine, Side::First), (&game.theirs, Side::Second)] {
        if let Some((said, volleys_before)) = message.said
            && message.round == game.mine.round
            && state.history.volleys().len() < volleys_before + 2
        {
            lines.push(words.say(
                msg::SAYS,
                [
                    &words.player(&session.seats, side),
                    &words.get(phrase(said)),
                ],
            ));
        }
    }
    words.sentences(&lines)
}
