//! Stochastic beam pruning: chooses which of too many states the transfer matrix follows.

use crate::engine::arithmetic::scale_chances;
use crate::model::limits::CELL_TABLE_SIZE;

/// The figures by which a state competes for a place in the beam.
pub struct StateRating {
    /// The area that its unplaced ships do not need.
    pub spare: usize,
    /// A guess at the number of layouts through it. It can be compared only among states with equal spare area.
    pub layouts: f64,
}

/// Returns each state's chance of being kept. The chances add up to `width`.
///
/// Each amount of spare area gets an equal share. The states that have wasted least are few, but in a tight fleet only
/// they get to the end.
pub fn survival_chances(ratings: &[StateRating], width: usize) -> Vec<f64> {
    let mut totals = [0.0; CELL_TABLE_SIZE + 1];
    for rating in ratings {
        totals[rating.spare] += rating.layouts;
    }
    let mut chances: Vec<f64> = ratings
        .iter()
        .map(|rating| rating.layouts / totals[rating.spare])
        .collect();
    scale_chances(&mut chances, width as f64);
    chances
}
