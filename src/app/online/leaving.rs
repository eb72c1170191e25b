//! Leaving an online game, which means something different at each stage of it.

use super::stored::{change_stored_game, remove_game, replace_by_next_game};
use crate::app::context::Context;
use crate::app::game::{Moment, OnlineMatch, Session};
use crate::app::language::{Msg, Words, msg};
use crate::app::mode::{Outcome, Question, Route};
use crate::model::Side;
use crate::protocol::{End, OnlineGame};

/// A friend who has been silent for this many days has left, and the game may be ended with no result.
const DAYS_OF_SILENCE: u64 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// This copy has nothing to tell the friend, so it is simply deleted.
    Remove,
    /// No shot has been fired, so there is no result.
    CallOff,
    Resign,
    /// The friend has been silent for too long, so there is no result.
    Abandon,
    /// A fleet is sunk, and the player stops waiting for the friend to prove their answers.
    AcceptOutcome(Side),
    /// The friend has offered a rematch.
    Decline,
}

impl Leaving {
    pub fn of(session: &Session, now: Moment) -> Option<Leaving> {
        let OnlineMatch { game, state, .. } = session.online()?;
        if game.friend_wants_rematch() && game.rematch().is_some() {
            return Some(Leaving::Decline);
        }
        if game.is_behind() || !game.has_accepted() {
            return Some(Leaving::Remove);
        }
        let leaving = match state.end {
            Some(End::Unproven(winner, None)) => Leaving::AcceptOutcome(winner),
            Some(_) => Leaving::Remove,
            // Even an invitation that nobody has answered may have been sent, and whoever opens it must hear that it is off.
            None if !game.has_shots() => Leaving::CallOff,
            None if !session.can_fire() && days_waited(game, now) >= DAYS_OF_SILENCE => {
                Leaving::Abandon
            }
            None => Leaving::Resign,
        };
        Some(leaving)
    }

    /// Returns the label of the button that leads to it.
    pub fn label(self) -> Msg<0> {
        match self {
            Leaving::Remove | Leaving::CallOff => msg::GIVE_UP,
            Leaving::Resign => msg::RESIGN,
            Leaving::Abandon | Leaving::AcceptOutcome(_) => msg::END_GAME,
            Leaving::Decline => msg::DECLINE,
        }
    }

    fn question(self, session: &Session, words: &Words) -> String {
        let name = words.distant_friend(session);

        match self {
            Leaving::Remove if session.has_moved_away() => words.get(msg::ASK_REMOVE_COPY),
            Leaving::Remove | Leaving::CallOff => {
                words.say(msg::ASK_CALL_OFF, [&words.game_title(session)])
            }
            Leaving::Resign if session.can_fire() => words.say(msg::ASK_RESIGN, [&name]),
            Leaving::Resign => words.sentences(&[
                words.say(msg::ASK_RESIGN, [&name]),
                words.say(msg::MAY_ABANDON_LATER, [&DAYS_OF_SILENCE]),
            ]),
            Leaving::Abandon => words.say(msg::ASK_ABANDON, [&name]),
            Leaving::AcceptOutcome(Side::First) => words.say(msg::ASK_ACCEPT_WIN, [&name]),
            Leaving::AcceptOutcome(Side::Second) => words.say(msg::ASK_ACCEPT_LOSS, [&name]),
            Leaving::Decline => words.say(msg::ASK_DECLINE, [&name]),
        }
    }

    fn carry_out(self, id: &str, cx: &mut Context) {
        match self {
            Leaving::Remove => {
                if let Some(session) = cx.store.game(id) {
                    remove_game(&session, true, cx);
                }
            }
            Leaving::CallOff | Leaving::Resign | Leaving::AcceptOutcome(_) => {
                change_stored_game(id, cx, &OnlineGame::resign)
            }
            Leaving::Abandon => change_stored_game(id, cx, &OnlineGame::abandon),
            // The friend hears of it as a next game that has been called off.
            Leaving::Decline => {
                replace_by_next_game(id, cx, &OnlineGame::resign);
            }
        }
    }
}

/// The wait begins with the friend's last news or the player's last shot, whichever came later.
fn days_waited(game: &OnlineGame, now: Moment) -> u64 {
    now.days_since(game.friend_seen_at.max(game.fired_at))
}

/// Asks whether to leave. The question is withdrawn if the friend or another tab makes it untrue.
pub fn ask_to_leave(id: &str, cx: &mut Context) -> Outcome {
    let Some(session) = cx.store.game(id) else {
        return Outcome::default();
    };
    let Some(leaving) = Leaving::of(&session, cx.now) else {
        return Outcome::default();
    };
    let id = session.id.clone();
    let question = Question::new(
        leaving.question(&session, cx.words()),
        leaving.label(),
        move |cx| {
            leaving.carry_out(&id, cx);
            Outcome::default()
        },
    );
    let is_still_true = move |cx: &mut Context| {
        let stored = cx.store.game(&session.id);
        stored.and_then(|stored| Leaving::of(&stored, cx.now)) == Some(leaving)
    };
    Outcome::go(Route::Ask(question.only_while(is_still_true)))
}
