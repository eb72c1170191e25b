//! What a game with a friend is waiting for, and how it ended.

use crate::app::game::{OnlineMatch, Session};
use crate::app::language::{Msg, Words, msg};
use crate::model::Side;
use crate::protocol::{End, Forfeit, Message, OnlineState, Phrase};

pub fn friend(game: &Session, words: &Words) -> String {
    words.player(&game.seats, Side::Second)
}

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

/// Says whose move it is, for My games. A local game gets an empty text.
pub fn summary(session: &Session, words: &Words) -> String {
    let Some(online) = session.online() else {
        return String::new();
    };
    if online.draft.is_some() {
        words.get(msg::PLACE_YOUR_FLEET)
    } else if online.game.friend_wants_rematch() {
        words.say(msg::WANTS_REMATCH, [&friend(session, words)])
    } else {
        status(session, online, words).unwrap_or_else(|| words.get(msg::YOUR_TURN))
    }
}

/// Says what the game waits for or how it ended, where the words of a local game would not do.
pub fn status(session: &Session, online: &OnlineMatch, words: &Words) -> Option<String> {
    let OnlineMatch { game, state, .. } = online;
    if let Some(end) = state.end {
        return ending(end, session, state, words);
    }
    if game.is_behind() {
        return Some(words.get(msg::COPY_IS_BEHIND));
    }
    if session.can_fire() || session.is_placing() {
        return None;
    }
    let name = friend(session, words);
    let text = if game.friend.is_empty() {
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
    };
    Some(text)
}

fn ending(end: End, game: &Session, state: &OnlineState, words: &Words) -> Option<String> {
    let name = friend(game, words);
    let message = match end {
        End::Settled(_, None) => return None,
        End::Settled(Side::Second, Some(_)) | End::CalledOff(Side::First) => {
            return Some(words.get(msg::YOU_LEFT));
        }
        End::Taken => return Some(words.get(msg::GAME_IS_TAKEN)),
        End::Settled(_, Some(Forfeit::FalseAnswer)) if let Some(lie) = state.lie => {
            let rules = game.rules();
            return Some(words.say(
                msg::FOUL_LIE,
                [
                    &name,
                    &words.cell(rules, lie.cell),
                    &words.answer(rules, lie.answer),
                ],
            ));
        }
        End::Settled(_, Some(Forfeit::Resigned)) => msg::FRIEND_RESIGNED,
        End::Settled(_, Some(Forfeit::Toss)) => msg::FOUL_TOSS,
        End::Settled(_, Some(Forfeit::Rewritten)) => msg::FOUL_REWRITTEN,
        End::Settled(_, Some(Forfeit::IllegalShot)) => msg::FOUL_SHOT,
        End::Settled(_, Some(Forfeit::FalseAnswer)) => msg::FOUL_ANSWER,
        End::Settled(_, Some(Forfeit::FalseFleet)) => msg::FOUL_FLEET,
        End::Unproven(Side::First, _) => msg::UNPROVEN_WIN,
        End::Unproven(Side::Second, _) => msg::UNPROVEN_LOSS,
        End::Disputed => msg::DISPUTED,
        End::CalledOff(Side::Second) => msg::FRIEND_LEFT,
    };
    Some(words.say(message, [&name]))
}

/// Each player's last phrase, until both have had a turn since.
pub fn conversation(game: &Session, online: &OnlineMatch, words: &Words) -> String {
    let OnlineMatch {
        game: duel,
        state: course,
        ..
    } = online;
    let line = |letter: &Message, side| {
        let is_fresh = |&(_, moment): &_| {
            letter.round == duel.mine.round && course.history.volleys().len() < moment + 2
        };
        let quoted = |(said, _)| {
            words.say(
                msg::SAYS,
                [&words.player(&game.seats, side), &words.get(phrase(said))],
            )
        };
        letter.said.filter(is_fresh).map(quoted).unwrap_or_default()
    };
    words.sentences(&[
        line(&duel.mine, Side::First),
        line(&duel.theirs, Side::Second),
    ])
}

/// A game that has not begun is given up without a loss.
pub fn leave_button(course: &OnlineState) -> Msg<0> {
    if course.begun {
        msg::RESIGN
    } else {
        msg::GIVE_UP
    }
}
