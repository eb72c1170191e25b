use serde::{Deserialize, Serialize};

use super::limits::LINES;

/// One square of a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub col: u8,
}

impl Cell {
    /// Any row and column. Whether the cell is on a board is for [`Rules::contains`](super::Rules::contains) to say.
    pub const fn new(row: u8, col: u8) -> Cell {
        Cell { row, col }
    }

    /// The cell so many rows down and columns to the right, unless that is above or left of every board.
    pub fn offset(self, rows: i8, cols: i8) -> Option<Cell> {
        Some(Cell::new(
            self.row.checked_add_signed(rows)?,
            self.col.checked_add_signed(cols)?,
        ))
    }

    /// The cell's bit in a [`CellSet`](super::CellSet): sixteen to a row, on boards of any size.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.row as usize * LINES + self.col as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Cell {
        Cell::new((index / LINES) as u8, (index % LINES) as u8)
    }
}
