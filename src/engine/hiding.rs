use super::{Level, admiral};
use crate::model::{Cell, FitError, Fleet, Rules};

/// How to hide a fleet.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hiding<'a> {
    /// How well to hide.
    pub level: Level,
    /// Equal seeds give equal fleets.
    pub seed: u32,
    /// The opponent's shots in earlier games, oldest game first. Only the admiral learns from them.
    pub hunted: &'a [Vec<Cell>],
}

impl Hiding<'_> {
    /// From an opponent never met before.
    pub fn new(level: Level, seed: u32) -> Self {
        Hiding {
            level,
            seed,
            hunted: &[],
        }
    }
}

/// A legal fleet: a plain shuffle below the admiral level. It never fails where [`Rules::check_fit`] succeeds.
pub fn place_fleet(rules: &Rules, hiding: &Hiding) -> Result<Fleet, FitError> {
    let shuffled = Fleet::shuffled(rules, hiding.seed.into())?;
    Ok(if hiding.level == Level::Admiral {
        admiral::hide(rules, shuffled, hiding.seed, hiding.hunted)
    } else {
        shuffled
    })
}
