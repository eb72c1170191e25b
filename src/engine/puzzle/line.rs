//! A row or a column of a puzzle.

use serde::{Deserialize, Serialize};

use crate::model::limits::ROW_STRIDE;
use crate::model::{Cell, CellSet, Direction, Place};

/// A row or a column.
///
/// It holds its slot in a table of lines: the rows from 1 and the columns from 17. The slots on both sides of any line
/// exist, so the solver can look at a line's neighbours without checking for the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(pub(super) u8);

/// The length of a table that is indexed by [`Line::slot`].
pub const LINE_SLOTS: usize = 2 * ROW_STRIDE as usize + 1;

impl Line {
    /// Returns a row, counted from 0 at the top.
    #[inline(always)]
    pub fn row(index: u8) -> Line {
        Line(1 + index)
    }

    /// Returns a column, counted from 0 at the left.
    #[inline(always)]
    pub fn column(index: u8) -> Line {
        Line(1 + ROW_STRIDE + index)
    }

    /// Returns whether this is a row.
    #[inline(always)]
    pub fn is_row(self) -> bool {
        self.0 <= ROW_STRIDE
    }

    /// Returns the number of the row or the column, from 0.
    #[inline(always)]
    pub fn index(self) -> u8 {
        (self.0 - 1) % ROW_STRIDE
    }

    #[inline(always)]
    pub(super) fn slot(self) -> usize {
        self.0 as usize
    }

    /// Returns the cell at this position along the line.
    #[inline(always)]
    pub fn cell(self, position: u8) -> Cell {
        if self.is_row() {
            Cell::new(self.index(), position)
        } else {
            Cell::new(position, self.index())
        }
    }

    /// Returns the line that crosses this one at a position.
    #[inline(always)]
    pub(super) fn crossing(self, position: u8) -> Line {
        if self.is_row() {
            Line::column(position)
        } else {
            Line::row(position)
        }
    }

    /// Returns the cells at the positions whose bits are set.
    pub(super) fn cells(self, mut positions: u16) -> CellSet {
        let mut cells = CellSet::EMPTY;
        while positions != 0 {
            cells.insert(self.cell(take_lowest(&mut positions)));
        }
        cells
    }

    /// Returns the place of a ship that lies along the line.
    pub(super) fn place(self, start: u8, length: u8) -> Place {
        let direction = if self.is_row() {
            Direction::Across
        } else {
            Direction::Down
        };
        Place::new(self.cell(start), length, direction)
    }
}

/// Clears the lowest bit that is set, and returns its position.
#[inline(always)]
pub fn take_lowest(bits: &mut u16) -> u8 {
    let position = bits.trailing_zeros() as u8;
    *bits &= *bits - 1;
    position
}

/// Returns the bits of `length` positions in a row, from `start`.
#[inline(always)]
pub fn span(start: u8, length: u8) -> u16 {
    ((1 << length) - 1) << start
}

/// Returns these positions and those on either side of them.
#[inline(always)]
pub fn widened(bits: u16) -> u16 {
    bits | bits << 1 | bits >> 1
}
