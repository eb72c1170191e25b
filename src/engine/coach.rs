//! What the page's coach needs of the engine. It is not part of the lasting API.

use serde::{Deserialize, Serialize};

pub use super::dossier::{PlayerProfile, Tendency};
pub use super::recall::KnownFleet;
pub use super::review::{
    Advice, Hint, Judgement, ONE_SHOT, ReviewChunk, ReviewTotal, TOLERANCE, hint, judge,
    level_scores,
};
use super::{EngineError, odds};
use crate::model::{Cell, Intel};

/// Chances are whole millionths, so they compare and travel exactly.
pub const CERTAIN: u32 = 1_000_000;

/// Rounds a chance, but never to 0.
pub(super) fn millionths(share: f64) -> u32 {
    ((share * f64::from(CERTAIN) + 0.5) as u32).clamp(u32::from(share > 0.0), CERTAIN)
}

/// Each cell's chance of holding a ship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    pub exact: bool,
    /// The cells not yet fired at, likeliest first. A chance is 0 only where no ship can be.
    pub ranked: Vec<(Cell, u32)>,
}

impl Chances {
    pub fn of(intel: &Intel) -> Result<Chances, EngineError> {
        let odds = odds(intel)?;
        let mut ranked: Vec<(Cell, u32)> = Vec::new();
        for cell in intel.unfired().iter() {
            ranked.push((
                cell,
                millionths(odds.cells[usize::from(cell.row)][usize::from(cell.col)]),
            ));
        }
        ranked.sort_by_cached_key(|&(_, chance)| u64::from(CERTAIN - chance));
        Ok(Chances {
            exact: odds.exact,
            ranked,
        })
    }

    pub fn at(&self, cell: Cell) -> u32 {
        self.ranked
            .iter()
            .find(|(other, _)| *other == cell)
            .map_or(0, |&(_, chance)| chance)
    }

    /// Up to `count` of the likeliest cells that can hold a ship.
    pub fn best(&self, count: usize) -> Vec<Cell> {
        self.ranked
            .iter()
            .take(count)
            .filter(|(_, chance)| *chance > 0)
            .map(|&(cell, _)| cell)
            .collect()
    }
}
