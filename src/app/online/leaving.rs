//! Giving up a game with a friend, which means something different at each stage of it.

use super::{change_stored_game, replace_by_next_game, sentences};
use crate::app::context::Context;
use crate::app::game::{OnlineMatch, Session};
use crate::app::language::msg;
use crate::app::mode::{Outcome, Question, Route};
use crate::protocol::OnlineGame;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    /// Nobody can be waiting in it.
    Delete,
    CallOff,
    Resign,
    /// The friend has offered a rematch.
    Decline,
}

impl Leaving {
    fn of(game: &Session) -> Option<Leaving> {
        let OnlineMatch {
            game: duel,
            state: course,
            ..
        } = game.online()?;
        // An invitation may have been sent already, and whoever opens it must hear that it is off.
        let tells_friend =
            course.end.is_none() && (duel.outgoing().is_some() || duel.friend.is_empty());
        Some(match tells_friend {
            _ if duel.friend_wants_rematch() && duel.rematch().is_some() => Leaving::Decline,
            true if course.begun => Leaving::Resign,
            true => Leaving::CallOff,
            false => Leaving::Delete,
        })
    }

    fn carry_out(self, id: &str, cx: &mut Context) -> Outcome {
        match self {
            Leaving::Delete => cx.store.delete_game(id),
            Leaving::CallOff | Leaving::Resign => change_stored_game(id, cx, &OnlineGame::resign),
            // The friend hears of it as a next game that is called off.
            Leaving::Decline => _ = replace_by_next_game(id, cx, &OnlineGame::resign),
        }
        Outcome::default()
    }
}

/// Asks first.
pub fn ask_to_leave(id: &str, cx: &mut Context) -> Outcome {
    let Some((leaving, game)) = cx
        .store
        .game(id)
        .and_then(|game| Some((Leaving::of(&game)?, game)))
    else {
        return Outcome::default();
    };
    let (words, name) = (cx.words(), sentences::friend(&game, cx.words()));
    let (text, yes) = match leaving {
        Leaving::Delete | Leaving::CallOff => (
            words.say(msg::ASK_CALL_OFF, [&words.game_title(&game)]),
            msg::GIVE_UP,
        ),
        Leaving::Resign => (words.say(msg::ASK_RESIGN, [&name]), msg::RESIGN),
        Leaving::Decline => (words.say(msg::ASK_DECLINE, [&name]), msg::DECLINE),
    };
    let id = game.id.clone();
    let question = Question::new(text, yes, move |cx| leaving.carry_out(&id, cx));
    let stands = move |cx: &mut Context| {
        cx.store.game(&game.id).as_ref().and_then(Leaving::of) == Some(leaving)
    };
    Outcome::go(Route::Ask(question.only_while(stands)))
}
