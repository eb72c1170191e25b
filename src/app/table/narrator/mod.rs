//! Tells the game in words. The words are derived from the game, so they follow the language and survive a reload.

mod next_step;
mod volleys;

use crate::app::game::{Seat, Session};
use crate::app::language::{Words, msg};
use crate::model::{History, Side};

/// Writes the status line and the announcements. Its methods return an empty text when there is nothing to say.
///
/// Wherever it appears, `volleys_seen` is the number of volleys that had been fired when the player last acted.
pub struct Narrator<'a> {
    session: &'a Session,
    words: &'a Words,
}

impl<'a> Narrator<'a> {
    pub fn new(session: &'a Session, words: &'a Words) -> Narrator<'a> {
        Narrator { session, words }
    }

    /// Says what has just happened and what comes next. Before the first shot, it begins with `opening`.
    pub fn status(&self, volleys_seen: Option<usize>, opening: String) -> String {
        if self.session.covered {
            return self
                .words
                .say(msg::HAND_OVER, [&self.name(self.session.viewer)]);
        }
        if let Some(draft) = self.session.state.draft() {
            return self.placing_prompt(draft);
        }
        let Some(history) = self.session.state.history() else {
            return String::new();
        };
        let so_far = if history.volleys().is_empty() {
            opening
        } else {
            self.recent_shots(volleys_seen)
        };
        self.words.sentences(&[so_far, self.next_step(history)])
    }

    /// Describes the latest shots. If the player has fired since and waits for the answer, it gives only unseen ones.
    pub fn recent_shots(&self, volleys_seen: Option<usize>) -> String {
        let Some(history) = self.session.state.history() else {
            return String::new();
        };
        if self.session.state.pending_shots().is_empty() {
            self.describe_latest_turns(history, volleys_seen)
        } else {
            self.unseen_shots(volleys_seen)
        }
    }

    /// Describes the latest shots, if any have been fired since the player last acted.
    pub fn unseen_shots(&self, volleys_seen: Option<usize>) -> String {
        if let Some(history) = self.session.state.history()
            && volleys_seen.is_some_and(|seen| seen < history.volleys().len())
        {
            return self.describe_latest_turns(history, volleys_seen);
        }
        String::new()
    }

    /// Describes every shot of the last volley and says what comes next, for a screen reader.
    pub fn announce_last_volley(&self) -> String {
        let Some(history) = self.session.state.history() else {
            return String::new();
        };
        let Some(volley) = history.volleys().last() else {
            return String::new();
        };
        let mut sentences = Vec::new();
        if volley.strike.is_some() {
            sentences.push(self.describe_volley(volley));
        } else {
            for &shot in &volley.shots {
                sentences.push(self.describe_shot(volley.side, shot));
            }
        }
        sentences.push(self.explain_missing_wreck(history, volley));
        if volleys::sank_a_ship(volley) {
            sentences.push(self.last_ship_warning(history, volley.side.other()));
        }
        sentences.push(self.next_step(history));
        self.words.sentences(&sentences)
    }

    fn name(&self, side: Side) -> String {
        self.words.player(&self.session.seats, side)
    }

    /// Returns whether this side is addressed as "you", which two people on one device are not.
    fn is_you(&self, side: Side) -> bool {
        self.session.seats[side] == Seat::You
    }
}

/// Returns whether a side that began with several ships has one left, in a game that is still on.
pub fn has_one_ship_left(history: &History, side: Side) -> bool {
    history.afloat(side) == 1
        && history.rules().ships_of(side).len() > 1
        && history.winner().is_none()
}
