use std::ops::{Index, IndexMut};

use super::atlas::Berth;
use crate::model::limits::INDEXES;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// Scores this close to the best count as equal, so that rounding does not pick among mirror images.
const TIE: f64 = 1e-6;

/// A number for each cell.
#[derive(Clone)]
pub struct Scores([f64; INDEXES]);

impl Scores {
    pub const ZERO: Scores = Scores([0.0; INDEXES]);

    /// Adds `amount` to each cell of the berth.
    #[inline(always)]
    pub fn add(&mut self, berth: &Berth, amount: f64) {
        for &index in berth.indexes() {
            self.0[usize::from(index)] += amount;
        }
    }

    /// The sum over the cells of the berth.
    #[inline(always)]
    pub fn sum(&self, berth: &Berth) -> f64 {
        let mut sum = 0.0;
        for &index in berth.indexes() {
            sum += self.0[usize::from(index)];
        }
        sum
    }

    pub fn highest(&self, among: CellSet) -> f64 {
        among
            .iter()
            .fold(0.0, |highest, cell| self[cell].max(highest))
    }

    /// The cell with the highest score, of those that are not negative. Ties are drawn by lot.
    pub fn best(&self, among: CellSet, random: &mut Random) -> Option<Cell> {
        let (mut best, mut top) = (CellSet::EMPTY, -1.0f64);
        for cell in among.iter() {
            if self[cell] > top + top.abs() * TIE {
                (best, top) = (CellSet::EMPTY, self[cell]);
            }
            if self[cell] >= top - top.abs() * TIE {
                best.insert(cell);
            }
        }
        best.pick(random)
    }
}

impl Index<u8> for Scores {
    type Output = f64;

    #[inline(always)]
    fn index(&self, index: u8) -> &f64 {
        &self.0[usize::from(index)]
    }
}

impl Index<Cell> for Scores {
    type Output = f64;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &f64 {
        &self.0[cell.index() % INDEXES]
    }
}

impl IndexMut<Cell> for Scores {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut f64 {
        &mut self.0[cell.index() % INDEXES]
    }
}
