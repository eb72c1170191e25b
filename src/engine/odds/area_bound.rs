//! An area bound for pruning: how much area ships need, and how much some cells offer.

use crate::model::limits::ROW_STRIDE;
use crate::model::{CellSet, Rules};

/// Measures area in cells. A ship that may not touch others also takes a margin to its right and below, even off the
/// board.
#[derive(Clone, Copy)]
pub struct AreaBound {
    margin: bool,
}

impl AreaBound {
    pub fn new(rules: &Rules) -> AreaBound {
        AreaBound {
            margin: !rules.touching(),
        }
    }

    /// Returns the area that a ship of this length needs.
    pub fn for_ship(self, length: u8) -> u16 {
        let area = if self.margin {
            2 * (length + 1)
        } else {
            length
        };
        area.into()
    }

    /// Returns the most area that ships on these cells can take.
    #[inline(always)]
    pub fn within(self, mut cells: CellSet) -> u16 {
        if self.margin {
            cells |= cells.shifted_forward(1);
            cells |= cells.shifted_forward(ROW_STRIDE.into());
        }
        cells.len() as u16
    }
}
