//! How much room ships need, and how much some cells offer.

use crate::model::limits::STRIDE;
use crate::model::{CellSet, Rules};

/// Counted in cells. A ship that may not touch others also takes a margin to its right and below, even off the board.
#[derive(Clone, Copy)]
pub struct Room {
    margin: bool,
}

impl Room {
    pub fn new(rules: &Rules) -> Room {
        Room {
            margin: !rules.touching(),
        }
    }

    pub fn for_ship(self, length: u8) -> u16 {
        if self.margin {
            2 * (length + 1)
        } else {
            length
        }
        .into()
    }

    /// The most that ships on these cells can take.
    #[inline(always)]
    pub fn within(self, mut cells: CellSet) -> u16 {
        if self.margin {
            cells |= cells.forward(1);
            cells |= cells.forward(STRIDE.into());
        }
        cells.len() as u16
    }
}
