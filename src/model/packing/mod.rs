//! Finds room for a tight fleet, or proves that there is none, within a fixed amount of work.

mod bounds;
mod search;

use serde::{Deserialize, Serialize};

use super::{Fleet, Rules};
use crate::random::Random;
use search::Search;

/// Short searches in fresh orders find most layouts. One long search then tries to rule every layout out.
const SHORT_SEARCHES: usize = 1_200;
/// Taken in turn: some fleets need a lucky start, others some backing out.
const SHORT_STEPS: [usize; 5] = [60, 60, 60, 60, 500];
const LONG_STEPS: usize = 100_000;

/// Why no layout of a fleet is to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FitError {
    /// It is proved that there is none.
    #[error("the fleet cannot fit on this board")]
    CannotFit,
    /// The search gave up. One may exist.
    #[error("no layout was found for this fleet, though one may exist")]
    NotFound,
}

impl Rules {
    /// Whether a layout can be found. If so, [`Fleet::shuffled`] succeeds with every seed.
    pub fn check_fit(&self) -> Result<(), FitError> {
        pack(self).map(|_| ())
    }
}

/// The same answer for the same rules, every time.
pub(super) fn pack(rules: &Rules) -> Result<Fleet, FitError> {
    match restart(Search::new(rules, Random::new(0))?, SHORT_SEARCHES) {
        Err(FitError::NotFound) => Search::new(rules, Random::new(0))?
            .remembering()
            .run(LONG_STEPS),
        settled => settled,
    }
}

/// A smaller effort at a layout that depends on `random`.
pub(super) fn pack_at_random(rules: &Rules, random: Random) -> Result<Fleet, FitError> {
    restart(Search::new(rules, random)?, SHORT_SEARCHES / 4)
}

fn restart(mut search: Search, times: usize) -> Result<Fleet, FitError> {
    let mut results = SHORT_STEPS
        .iter()
        .cycle()
        .take(times)
        .map(|&steps| search.turned().run(steps));
    results
        .find(|result| *result != Err(FitError::NotFound))
        .unwrap_or(Err(FitError::NotFound))
}
