//! The ways to flip and turn a board onto itself. Number 0 leaves it as it is.

use crate::model::{Cell, Rules};

pub fn count(rules: &Rules) -> usize {
    if rules.rows() == rules.cols() { 8 } else { 4 }
}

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
