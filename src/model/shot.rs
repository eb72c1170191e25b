use serde::{Deserialize, Serialize};

use super::Cell;

/// What a shooter is told. A ship is its position in [`Rules::ships`](super::Rules::ships).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    /// No ship is there.
    Miss,
    /// Names the ship only under [`Naming::Hit`](super::Naming::Hit).
    Hit(Option<usize>),
    /// The last cell of this ship was struck.
    Sunk(usize),
}

impl Answer {
    /// Whether a ship was struck, sunk or not.
    pub fn is_hit(self) -> bool {
        self != Answer::Miss
    }

    /// The ship that the answer names.
    pub fn ship(self) -> Option<usize> {
        match self {
            Answer::Miss => None,
            Answer::Hit(ship) => ship,
            Answer::Sunk(ship) => Some(ship),
        }
    }
}

/// A shot and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shot {
    /// Where it fell.
    pub cell: Cell,
    /// What the shooter was told.
    pub answer: Answer,
}
