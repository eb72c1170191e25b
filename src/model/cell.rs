//! The coordinates of a square on the board.

use serde::{Deserialize, Serialize};

use super::limits::LINE_TABLE_SIZE;

/// One square of a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The row, counted from 0 at the top.
    pub row: u8,
    /// The column, counted from 0 at the left.
    pub col: u8,
}

impl Cell {
    /// Accepts any row and column. [`Rules::contains`](super::Rules::contains) says whether the cell is on a board.
    pub const fn new(row: u8, col: u8) -> Cell {
        Cell { row, col }
    }

    /// Returns the cell so many rows down and columns to the right, or `None` if a coordinate would leave the range of
    /// a `u8`.
    pub fn offset(self, rows: i8, cols: i8) -> Option<Cell> {
        Some(Cell::new(
            self.row.checked_add_signed(rows)?,
            self.col.checked_add_signed(cols)?,
        ))
    }

    /// Returns the cell's bit in a [`CellSet`](super::CellSet). A row has sixteen bits, on a board of any size.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.row as usize * LINE_TABLE_SIZE + self.col as usize
    }

    /// Returns the cell with this [index](Cell::index).
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Cell {
        Cell::new(
            (index / LINE_TABLE_SIZE) as u8,
            (index % LINE_TABLE_SIZE) as u8,
        )
    }
}
