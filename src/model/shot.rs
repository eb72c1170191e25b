//! A shot, and the answer that it gets.

use serde::{Deserialize, Serialize};

use super::{Cell, Naming};

/// What a shooter is told. A ship is its position in [`Rules::ships`](super::Rules::ships).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    /// No ship is there.
    Miss,
    /// A ship was hit and is still afloat. It is named only under [`Naming::Hit`].
    Hit(Option<usize>),
    /// The last cell of this ship was hit.
    Sunk(usize),
}

impl Answer {
    /// Returns the answer to a hit that does not sink `ship`.
    pub(crate) fn hit_on(ship: usize, naming: Naming) -> Answer {
        match naming {
            Naming::Hit => Answer::Hit(Some(ship)),
            Naming::Sunk => Answer::Hit(None),
        }
    }

    /// Returns whether a ship was hit, sunk or not.
    pub fn is_hit(self) -> bool {
        self != Answer::Miss
    }

    /// Returns the ship that the answer names, if it names one.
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
    /// The cell that was fired at.
    pub cell: Cell,
    /// The answer that the shooter was given.
    pub answer: Answer,
}
