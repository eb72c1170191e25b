//! Compares an estimate of the odds with the exact count, for the tests.

use super::{
    AllPlacements, LayoutCount, Position, importance_sampling, mean_field, row_by_row,
    transfer_matrix,
};
use crate::model::{Cell, Intel};

/// A counter that only estimates.
#[derive(Clone, Copy, Debug)]
pub enum Estimator {
    /// Draws weighted layouts.
    ImportanceSampling,
    /// Runs the transfer matrix with beam pruning.
    BeamSearch,
    /// Uses the admiral's belief.
    MeanField,
}

impl Estimator {
    /// Returns the estimator's largest error over the cells, or `None` if it or the exact count gives up.
    pub fn largest_error(self, intel: &Intel) -> Option<f64> {
        let all_placements = AllPlacements::of(intel.rules());
        let position = Position::new(&all_placements, intel);
        let exact = row_by_row::count(&position).or_else(|| transfer_matrix::count(&position))?;
        let estimate = match self {
            Estimator::ImportanceSampling => importance_sampling::count(&position)?,
            Estimator::BeamSearch => transfer_matrix::estimate(&position)?,
            Estimator::MeanField => mean_field::count(&position)?,
        };
        let chance = |counted: &LayoutCount, cell: Cell| {
            position.sum_by_cell(&counted.by_candidate)[cell] / counted.total
        };
        intel
            .rules()
            .board()
            .iter()
            .map(|cell| (chance(&exact, cell) - chance(&estimate, cell)).abs())
            .reduce(f64::max)
    }
}
