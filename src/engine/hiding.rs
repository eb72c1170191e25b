//! The entry point that hides a fleet, for every level.

use super::{Level, admiral};
use crate::model::{Cell, FitError, Fleet, Rules};

/// The options for hiding a fleet.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hiding<'a> {
    /// The level at which to hide.
    pub level: Level,
    /// The seed of the random choices. Equal seeds give equal fleets.
    pub seed: u32,
    /// The opponent's shots in earlier games, oldest game first. Only the admiral learns from them.
    pub hunted: &'a [Vec<Cell>],
}

impl Hiding<'_> {
    /// Returns the options for hiding from an opponent with no earlier games.
    pub fn new(level: Level, seed: u32) -> Self {
        Hiding {
            level,
            seed,
            hunted: &[],
        }
    }
}

/// Returns a legal fleet, which below the admiral level is a plain shuffle. It never fails where [`Rules::check_fit`]
/// succeeds.
pub fn place_fleet(rules: &Rules, hiding: &Hiding) -> Result<Fleet, FitError> {
    let shuffled = Fleet::shuffled(rules, hiding.seed.into())?;
    if hiding.level != Level::Admiral {
        return Ok(shuffled);
    }
    Ok(admiral::hide(rules, shuffled, hiding.seed, hiding.hunted))
}
