//! What a game with a friend is waiting for, and how it ended.

use crate::app::game::Session;
use crate::app::game::duel::{Course, End, Forfeit, Letter, Phrase};
use crate::app::language::{Msg, Words, msg};
use crate::model::Side;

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

/// Whose move it is, for a list.
pub fn summary(game: &Session, words: &Words) -> String {
    match (game.duel(), game.placing()) {
        (Some(duel), None) if duel.friend_wants_more() => words.say(msg::WANTS_REMATCH, [&friend(game, words)]),
        (_, Some(_)) => words.get(msg::PLACE_YOUR_FLEET),
        _ => next_step(game, words).unwrap_or_else(|| words.get(msg::YOUR_TURN)),
    }
}

/// What the game waits for or how it ended, where an ordinary game's words would not do.
pub fn next_step(game: &Session, words: &Words) -> Option<String> {
    let (duel, course, name) = (game.duel()?, game.course()?, friend(game, words));
    Some(match course.end {
        Some(end) => return ending(end, game, words),
        None if duel.is_behind() => words.get(msg::COPY_IS_BEHIND),
        None if game.game_to_fire_in().is_some() || game.placing().is_some() => return None,
        None if duel.friend.is_empty() => words.get(msg::WAITING_TO_JOIN),
        None if !duel.is_joined() => words.say(msg::WAITING_TO_BE_SEEN, [&name]),
        None if !duel.friend_is_here() => words.say(msg::WAITING_FOR_REMATCH, [&name]),
        None if !course.begun => words.say(msg::WAITING_TO_PLACE, [&name]),
        None if course.pending.is_empty() => words.say(msg::WAITING_TO_FIRE, [&name]),
        None => match course.pending_strike {
            Some(strike) => words.say(msg::WAITING_FOR_STRIKE, [&name, &words.strike(game.rules(), strike)]),
            None => words.say(msg::WAITING_TO_ANSWER, [&name, &words.cells(game.rules(), &course.pending)]),
        },
    })
}

fn ending(end: End, game: &Session, words: &Words) -> Option<String> {
    let name = friend(game, words);
    let message = match end {
        End::Settled(_, None) => return None,
        End::Settled(Side::Second, Some(_)) | End::CalledOff(Side::First) => return Some(words.get(msg::YOU_LEFT)),
        End::Taken => return Some(words.get(msg::GAME_IS_TAKEN)),
        End::Settled(_, Some(Forfeit::FalseAnswer)) if game.course()?.lie.is_some() => {
            let (lie, rules) = (game.course()?.lie?, game.rules());
            return Some(
                words.say(msg::FOUL_LIE, [&name, &words.cell(rules, lie.cell), &words.answer(rules, lie.answer)]),
            );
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
pub fn conversation(game: &Session, words: &Words) -> String {
    let (Some(duel), Some(course)) = (game.duel(), game.course()) else { return String::new() };
    let line = |letter: &Letter, side| {
        let is_fresh = |&(_, moment): &_| letter.round == duel.mine.round && course.history.volleys().len() < moment + 2;
        let quoted = |(said, _)| words.say(msg::SAYS, [&words.player(&game.seats, side), &words.get(phrase(said))]);
        letter.said.filter(is_fresh).map(quoted).unwrap_or_default()
    };
    words.sentences(&[line(&duel.mine, Side::First), line(&duel.theirs, Side::Second)])
}

/// A game that has not begun is given up without a loss.
pub fn leaving(course: &Course) -> Msg<0> {
    if course.begun { msg::RESIGN } else { msg::GIVE_UP }
}
