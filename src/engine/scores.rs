//! A table with a number for each cell.

use std::ops::{Index, IndexMut};

use super::all_placements::Placement;
use crate::model::limits::CELL_TABLE_SIZE;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// Scores this close to the best count as equal, so that rounding does not pick among mirror images.
const TIE: f64 = 1e-6;

/// A number for each cell.
#[derive(Clone)]
pub struct CellScores([f64; CELL_TABLE_SIZE]);

impl CellScores {
    pub const ZERO: CellScores = CellScores([0.0; CELL_TABLE_SIZE]);

    /// Adds `amount` to each cell of the placement.
    #[inline(always)]
    pub fn add(&mut self, placement: &Placement, amount: f64) {
        for &index in placement.indexes() {
            self.0[usize::from(index)] += amount;
        }
    }

    /// Returns the sum over the cells of the placement.
    #[inline(always)]
    pub fn sum(&self, placement: &Placement) -> f64 {
        let mut sum = 0.0;
        for &index in placement.indexes() {
            sum += self.0[usize::from(index)];
        }
        sum
    }

    /// Returns the highest score among these cells, or 0 if none is higher.
    pub fn highest(&self, among: CellSet) -> f64 {
        among
            .iter()
            .fold(0.0, |highest, cell| self[cell].max(highest))
    }

    /// Returns the cell with the highest score, of those whose score is not negative. Ties are broken at random.
    pub fn best(&self, among: CellSet, random: &mut Random) -> Option<Cell> {
        let mut best = CellSet::EMPTY;
        let mut top = -1.0f64;
        for cell in among.iter() {
            if self[cell] > top + top.abs() * TIE {
                best = CellSet::EMPTY;
                top = self[cell];
            }
            if self[cell] >= top - top.abs() * TIE {
                best.insert(cell);
            }
        }
        best.pick(random)
    }
}

impl Index<u8> for CellScores {
    type Output = f64;

    #[inline(always)]
    fn index(&self, index: u8) -> &f64 {
        &self.0[usize::from(index)]
    }
}

impl Index<Cell> for CellScores {
    type Output = f64;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &f64 {
        &self.0[cell.index() % CELL_TABLE_SIZE]
    }
}

impl IndexMut<Cell> for CellScores {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut f64 {
        &mut self.0[cell.index() % CELL_TABLE_SIZE]
    }
}
