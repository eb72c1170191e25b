//! The odds on a small budget, for callers that need them after every shot of a game.

use super::tally::Tally;
use super::{rows, sample, sweep};
use crate::engine::position::Position;

/// With more, as early in a classic game, counting takes longer than sampling.
const ARRANGEMENTS: f64 = 8_000.0;
const STATES_AT_ONCE: usize = 2_000;
const STEPS: usize = 40_000;
const FAIR_DRAWS: f64 = 5_000.0;
const SHIPS_DRAWN: usize = 80_000;

/// Each spot's chance, if there are few enough layouts to count. All are 0 if there is no layout.
pub fn counted(position: &Position) -> Option<Vec<f64>> {
    let tally = rows::count_within(position, ARRANGEMENTS);
    let tally = tally.or_else(|| sweep::count_within(position, STATES_AT_ONCE, STEPS))?;
    Some(if tally.total > 0.0 {
        shares(tally)
    } else {
        vec![0.0; position.spots.len()]
    })
}

/// Each spot's chance by sampling, with this share of the budget, unless every draw was a dead end.
pub fn sampled(position: &Position, effort: f64) -> Option<Vec<f64>> {
    let tally = sample::estimate(
        position,
        FAIR_DRAWS * effort,
        (SHIPS_DRAWN as f64 * effort) as usize,
    )?;
    (tally.total > 0.0).then(|| shares(tally))
}

fn shares(tally: Tally) -> Vec<f64> {
    tally
        .by_spot
        .iter()
        .map(|ways| ways / tally.total)
        .collect()
}
