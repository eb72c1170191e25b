//! The part of the engine that the page's coach uses. It is not part of the lasting API.

use serde::{Deserialize, Serialize};

pub use super::known_fleet::KnownFleet;
pub use super::mistake::{LessonCells, Mistake};
pub use super::player_profile::{PlayerProfile, Tendency};
pub use super::review::practice::{
    Exercise, Grade, PRACTICE_LEVELS, PracticePosition, generate_exercise, own_exercise,
};
pub use super::review::{
    Advice, FAULT_THRESHOLD, Hint, Judgement, ONE_SHOT, Prospect, ReviewChunk, ReviewTotal, hint,
    judge, judge_hunt, level_scores,
};
use super::{EngineError, odds};
use crate::model::{Cell, Intel};
use crate::sorting::sort_by_number;

/// A chance of 1. Chances are whole millionths, so that they compare exactly and cross to a worker unchanged.
pub const CERTAIN: u32 = 1_000_000;

/// Rounds a chance to millionths. A chance above 0 is never rounded to 0.
pub(super) fn millionths(share: f64) -> u32 {
    let rounded = (share * f64::from(CERTAIN) + 0.5) as u32;
    let least = if share > 0.0 { 1 } else { 0 };
    rounded.clamp(least, CERTAIN)
}

/// Each cell's chance of holding a ship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    /// Whether the chances were counted, and not estimated.
    pub exact: bool,
    /// The cells not yet fired at, likeliest first. A chance is 0 only where no ship can be.
    pub ranked: Vec<(Cell, u32)>,
}

impl Chances {
    /// Ranks the cells by the [`odds`] of the position.
    pub fn of(intel: &Intel) -> Result<Chances, EngineError> {
        let odds = odds(intel)?;
        let mut ranked: Vec<(Cell, u32)> = Vec::new();
        for cell in intel.unfired().iter() {
            ranked.push((
                cell,
                millionths(odds.cells[usize::from(cell.row)][usize::from(cell.col)]),
            ));
        }
        sort_by_number(&mut ranked, |&(_, chance)| u64::from(CERTAIN - chance));
        Ok(Chances {
            exact: odds.exact,
            ranked,
        })
    }

    /// Returns the chance of one cell, which is 0 if it has been fired at.
    pub fn at(&self, cell: Cell) -> u32 {
        self.ranked
            .iter()
            .find(|(other, _)| *other == cell)
            .map_or(0, |&(_, chance)| chance)
    }

    /// Returns up to `count` of the likeliest cells that can hold a ship.
    pub fn best(&self, count: usize) -> Vec<Cell> {
        self.ranked
            .iter()
            .take(count)
            .filter(|(_, chance)| *chance > 0)
            .map(|&(cell, _)| cell)
            .collect()
    }
}
