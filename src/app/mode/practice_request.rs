//! What Practice is opened for, and how that is written in the address.

use crate::app::link::{Pair, value_of};
use crate::engine::coach::Mistake;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeRequest {
    /// The habit to practise. `None` means that of the last run or, with no run, the costliest.
    pub habit: Option<Mistake>,
    /// The id of the game whose review the player came from. Its positions come first, and Back leads to its review.
    pub game: Option<String>,
    /// Whether that review was opened from the Record.
    pub from_record: bool,
    /// Whether a run that is over gives way to a new one. It does not on a reload.
    pub afresh: bool,
}

impl PracticeRequest {
    /// Returns the request of a button that has a habit's name as its value.
    pub fn from_button(habit: &str) -> PracticeRequest {
        PracticeRequest {
            habit: habit.parse().ok(),
            afresh: true,
            ..PracticeRequest::default()
        }
    }

    /// Reads `#practice=<habit>` and the pairs after it. A missing or unreadable value gives the default.
    pub fn read(habit: &str, pairs: &[Pair]) -> PracticeRequest {
        PracticeRequest {
            habit: habit.parse().ok(),
            game: value_of(pairs, "game").map(String::from),
            from_record: value_of(pairs, "from") == Some("record"),
            afresh: false,
        }
    }

    /// Returns the fragment of a run for this habit.
    pub fn fragment(&self, habit: Mistake) -> String {
        let mut text = format!("#practice={}", habit.as_ref());
        if let Some(game) = &self.game {
            text += &format!("&game={game}");
        }
        if self.from_record {
            text += "&from=record";
        }
        text
    }
}
