//! Backtracking with random restarts: finds a layout for a tight fleet, or proves that there is none, within a fixed
//! amount of work.

mod bounds;
mod search;

use serde::{Deserialize, Serialize};

use super::{Fleet, Rules};
use crate::random::Random;
use search::PackingSearch;

/// The number of short searches, each in a new random order. They find most layouts.
const SHORT_SEARCHES: usize = 1_200;
/// The step limits of the short searches, used in turn. Some fleets need a lucky start, and others some backtracking.
const SHORT_STEPS: [usize; 5] = [60, 60, 60, 60, 500];
/// The step limit of the one long search, which then tries to rule every layout out.
const LONG_STEPS: usize = 100_000;

/// The reason why no layout of a fleet could be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FitError {
    /// It is proved that no layout exists.
    #[error("the fleet cannot fit on this board")]
    CannotFit,
    /// The search gave up, though a layout may exist.
    #[error("no layout was found for this fleet, though one may exist")]
    NotFound,
}

impl Rules {
    /// Checks that a layout can be found. If so, [`Fleet::shuffled`] succeeds with every seed.
    pub fn check_fit(&self) -> Result<(), FitError> {
        pack(self).map(|_| ())
    }
}

/// Finds a layout with the full effort. The same rules always give the same answer.
pub(super) fn pack(rules: &Rules) -> Result<Fleet, FitError> {
    match restart(PackingSearch::new(rules, Random::new(0))?, SHORT_SEARCHES) {
        Err(FitError::NotFound) => PackingSearch::new(rules, Random::new(0))?
            .with_dead_end_table()
            .run(LONG_STEPS),
        settled => settled,
    }
}

/// Finds a layout that depends on `random`, with less effort.
pub(super) fn pack_at_random(rules: &Rules, random: Random) -> Result<Fleet, FitError> {
    restart(PackingSearch::new(rules, random)?, SHORT_SEARCHES / 4)
}

/// Runs up to `times` short searches, and stops at the first that finds a layout or proves that there is none.
fn restart(mut search: PackingSearch, times: usize) -> Result<Fleet, FitError> {
    for &steps in SHORT_STEPS.iter().cycle().take(times) {
        search.transpose();
        let result = search.run(steps);
        if result != Err(FitError::NotFound) {
            return result;
        }
    }
    Err(FitError::NotFound)
}
