//! Each cell's chance of holding a ship, with every legal layout equally likely.
//!
//! Three counters are tried in turn. Each gives up early on a position that is too large for it.

mod lane;
mod row_counter;
mod rows;
mod sample;
mod split;
mod subsets;
mod sweep;
mod tally;

use super::atlas::Atlas;
use super::position::Position;
use super::{EngineError, layouts};
use crate::model::{Cell, FitError, Intel};

/// Spots to try in search of a contradiction, once sampling has found no layout.
const PROOF_BUDGET: usize = 20_000_000;

/// The layouts that agree with the shots, and what they say about each cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// False if the figures are estimates.
    pub exact: bool,
    /// How many layouts there are, in decimal. Ships of equal length count as different ships.
    pub layouts: String,
    /// The chance of a ship, by row and column: 1 where one was hit.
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
    let tally = rows::count(&position).or_else(|| sweep::count(&position)).unwrap_or_else(|| sample::count(&position));
    if tally.total == 0.0 {
        if tally.exact || layouts::ruled_out(&position, PROOF_BUDGET) {
            return Err(EngineError::ruled_out(rules));
        }
        return Err(rules.check_fit().err().unwrap_or(FitError::NotFound).into());
    }
    let chances = position.chances(&tally.by_spot);
    let chance = |cell| if intel.hits().contains(cell) { 1.0 } else { (chances[cell] / tally.total).min(1.0) };
    let cells = (0..rules.rows()).map(|row| (0..rules.cols()).map(|col| chance(Cell::new(row, col))).collect());
    Ok(Odds { exact: tally.is_exact(), layouts: tally.decimal(&position), cells: cells.collect() })
}
