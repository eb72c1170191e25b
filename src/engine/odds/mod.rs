//! Each cell's chance of holding a ship, with every legal layout equally likely.
//!
//! Five counters are tried in turn, from exact to rough. Each gives up on a position that is too much for it.

mod echoes;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod estimate;
mod lane;
mod mending;
mod paths;
pub(super) mod quick;
mod room;
mod row_counter;
mod rows;
mod sample;
mod smooth;
mod split;
mod subsets;
mod sweep;
mod tally;
mod thinning;

pub(super) use sample::rough_chances;

use super::atlas::Atlas;
use super::position::Position;
use super::{EngineError, layouts};
use crate::model::{Cell, FitError, Intel};

/// Spots to try in search of a contradiction, once sampling has found next to no layouts.
const PROOF_BUDGET: usize = 20_000_000;

/// The layouts that agree with the shots, and what they say about each cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// False if the figures are estimates.
    pub exact: bool,
    /// How many layouts there are, in decimal. Ships of equal length count as different ships.
    pub layouts: String,
    /// The chance of a ship, by row and column: 1 where one was hit. Even as estimates, they add up to the cells of
    /// the fleet, and are 0 only where it is proved that no ship lies.
    pub cells: Vec<Vec<f64>>,
}

/// Counts the layouts that agree with the shots: exactly for up to five ships that may touch on a 10×10 board, and
/// for other rules once few enough layouts are left.
///
/// ```
/// use battleship::model::{Intel, Preset};
///
/// let odds = battleship::engine::odds(&Intel::new(&Preset::Mini.rules(), &[])?)?;
/// assert_eq!((odds.exact, odds.layouts.as_str()), (true, "211800"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn odds(intel: &Intel) -> Result<Odds, EngineError> {
    let rules = intel.rules();
    let atlas = Atlas::of(rules);
    let position = Position::new(&atlas, intel);
    let counters = [rows::count, sweep::count, sample::count, sweep::estimate];
    let tally = match counters.iter().find_map(|count| count(&position)) {
        Some(tally) if tally.total > 0.0 => tally,
        None if !layouts::ruled_out(&position, PROOF_BUDGET) => {
            rules.check_fit()?;
            smooth::count(&position).ok_or(FitError::NotFound)?
        }
        _ => return Err(EngineError::ruled_out(rules)),
    };
    let mut chances = position.chances(&tally.by_spot);
    intel
        .unfired()
        .iter()
        .for_each(|cell| chances[cell] /= tally.total);
    if !tally.exact {
        mending::mend(&mut chances, &position, intel);
    }
    let chance = |cell| {
        if intel.hits().contains(cell) {
            1.0
        } else {
            chances[cell].min(1.0)
        }
    };
    let cells = (0..rules.rows()).map(|row| {
        (0..rules.cols())
            .map(|col| chance(Cell::new(row, col)))
            .collect()
    });
    Ok(Odds {
        exact: tally.is_exact(),
        layouts: tally.decimal(&position),
        cells: cells.collect(),
    })
}
