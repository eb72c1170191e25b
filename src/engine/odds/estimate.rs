//! Sets an estimate against the exact count, for the tests.

use super::{Atlas, Position, rows, sample, smooth, sweep, tally};
use crate::model::{Cell, Intel};

/// The counters that only estimate.
#[derive(Clone, Copy, Debug)]
pub enum Estimate {
    /// Weighted draws.
    Sample,
    /// A thinned sweep.
    Sweep,
    /// The admiral's belief.
    Smooth,
}

impl Estimate {
    /// Its largest error over the cells, in a position that can also be counted exactly.
    pub fn largest_error(self, intel: &Intel) -> Option<f64> {
        let atlas = Atlas::of(intel.rules());
        let position = Position::new(&atlas, intel);
        let exact = rows::count(&position).or_else(|| sweep::count(&position))?;
        let estimate = [sample::count, sweep::estimate, smooth::count][self as usize](&position)?;
        let chance =
            |tally: &tally::Tally, cell: Cell| position.chances(&tally.by_spot)[cell] / tally.total;
        intel
            .rules()
            .board()
            .iter()
            .map(|cell| (chance(&exact, cell) - chance(&estimate, cell)).abs())
            .reduce(f64::max)
    }
}
