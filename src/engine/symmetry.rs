//! The symmetries of a board: the ways to flip and turn it onto itself. Symmetry 0 leaves it as it is.

use crate::model::{Cell, Rules};

/// Returns the number of symmetries: 8 for a square board, and 4 for any other.
pub fn count(rules: &Rules) -> usize {
    if rules.rows() == rules.cols() { 8 } else { 4 }
}

/// Returns the cell to which a symmetry moves `cell`.
pub fn image(rules: &Rules, symmetry: usize, cell: Cell) -> Cell {
    let row = if symmetry & 1 == 0 {
        cell.row
    } else {
        rules.rows() - 1 - cell.row
    };
    let col = if symmetry & 2 == 0 {
        cell.col
    } else {
        rules.cols() - 1 - cell.col
    };
    if symmetry & 4 == 0 {
        Cell::new(row, col)
    } else {
        Cell::new(col, row)
    }
}
