//! The computer's levels of play.

use serde::{Deserialize, Serialize};

/// A level at which the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Searches at random and is careless, but finishes a ship that it has found.
    Easy,
    /// Follows a line of hits, and skips gaps too small for a ship.
    Normal,
    /// Fires where the most ships would fit.
    Hard,
    /// Plans its search, looks ahead, and learns the opponent's habits.
    Admiral,
}

impl Level {
    /// Every level, from the weakest to the strongest.
    pub const ALL: &[Level] = &[Level::Easy, Level::Normal, Level::Hard, Level::Admiral];

    /// Returns the name used in links, saves and the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
            Level::Admiral => "admiral",
        }
    }

    /// Returns the level with this [name](Level::name).
    pub fn from_name(name: &str) -> Option<Level> {
        Level::ALL
            .iter()
            .copied()
            .find(|level| level.name() == name)
    }
}
