//! The odds on a small budget, for callers that need them after every shot of a game.

use super::{importance_sampling, row_by_row, transfer_matrix};
use crate::engine::position::Position;

/// The row counter's budget. With more arrangements, as early in a classic game, counting is slower than sampling.
const ARRANGEMENTS: f64 = 8_000.0;
/// The most states in one layer of the transfer matrix.
const STATES_AT_ONCE: usize = 2_000;
/// The most transitions for the transfer matrix.
const TRANSITIONS: usize = 40_000;
/// The effective sample size at which sampling stops.
const EFFECTIVE_SAMPLES: f64 = 5_000.0;
/// The most ships that sampling may draw.
const SHIPS_DRAWN: usize = 80_000;

/// Returns each candidate's exact chance, if there are few enough layouts to count. All are 0 if there is no layout.
pub fn exact_chances(position: &Position) -> Option<Vec<f64>> {
    let counted = row_by_row::count_within(position, ARRANGEMENTS);
    let counted =
        counted.or_else(|| transfer_matrix::count_within(position, STATES_AT_ONCE, TRANSITIONS))?;
    if counted.total <= 0.0 {
        return Some(vec![0.0; position.candidates.len()]);
    }
    Some(counted.candidate_chances())
}

/// Returns each candidate's chance by sampling, or `None` if nearly every draw was a dead end. `effort` is the share of
/// the budget to use.
pub fn sampled_chances(position: &Position, effort: f64) -> Option<Vec<f64>> {
    let counted = importance_sampling::estimate(
        position,
        EFFECTIVE_SAMPLES * effort,
        (SHIPS_DRAWN as f64 * effort) as usize,
    )?;
    if counted.total <= 0.0 {
        return None;
    }
    Some(counted.candidate_chances())
}
