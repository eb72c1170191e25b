//! Notices when an online game has moved on, so that the player hears of it.

use super::{impacts, sounds};
use crate::app::context::Context;
use crate::app::game::{GameResult, Session};
use crate::app::mode::{Feedback, Outcome};

/// How far an online game had come when the player was last told about it.
#[derive(PartialEq)]
pub struct OnlineProgress {
    volley_count: usize,
    result: Option<GameResult>,
    /// The time at which the friend's last message arrived.
    last_message_time: u64,
}

impl OnlineProgress {
    pub fn of(session: &Session) -> OnlineProgress {
        let mut progress = OnlineProgress {
            volley_count: 0,
            result: session.game_result(),
            last_message_time: 0,
        };
        if let Some(online) = session.online() {
            progress.volley_count = online.state.history.volleys().len();
            progress.last_message_time = online.game.updated_at;
        }
        progress
    }

    /// Plays the sounds and the impacts of what is new, and has the status line read out if anything is.
    pub fn update(&mut self, session: &Session, cx: &mut Context) -> Option<Outcome> {
        let volleys = session.online()?.state.history.volleys();
        let before = std::mem::replace(self, OnlineProgress::of(session));
        if before == *self {
            return None;
        }
        let new_volleys = volleys.get(before.volley_count..).unwrap_or_default();
        let was_just_decided = before.result != self.result && session.state.winner().is_some();
        if !new_volleys.is_empty() || was_just_decided {
            sounds::play(session, new_volleys, cx);
            impacts::play(session, new_volleys, cx);
        }
        Some(Outcome::feedback(Feedback::AnnounceStatus))
    }
}
