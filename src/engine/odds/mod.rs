//! The odds: each cell's chance of holding a ship, with every legal layout equally likely.
//!
//! Five counters are tried in turn, from exact to rough: `row_by_row`, `transfer_matrix`, `importance_sampling`, the
//! transfer matrix with `beam_pruning`, and `mean_field`. Each gives up on a position that is too much for it.

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod accuracy;
mod area_bound;
mod beam_pruning;
mod importance_sampling;
mod inclusion_exclusion;
mod layout_count;
mod mean_field;
mod normalising;
mod partition;
pub(super) mod quick;
mod row_by_row;
mod row_counter;
mod row_ways;
mod state_graph;
mod subset_tables;
mod transfer_matrix;

pub(super) use importance_sampling::rough_chances;

use layout_count::LayoutCount;

use super::all_placements::AllPlacements;
use super::position::Position;
use super::{EngineError, layouts};
use crate::model::{Cell, FitError, Intel};

/// The number of candidates to try when looking for a contradiction, once sampling has found almost no layouts.
const PROOF_BUDGET: usize = 20_000_000;

/// The layouts that agree with the shots, and what they say about each cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Whether the figures were counted. They are estimates if not.
    pub exact: bool,
    /// The number of layouts, in decimal. Ships of equal length count as different ships.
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
    let all_placements = AllPlacements::of(rules);
    let position = Position::new(&all_placements, intel);
    let counters = [
        row_by_row::count,
        transfer_matrix::count,
        importance_sampling::count,
        transfer_matrix::estimate,
    ];
    let counted = match counters.iter().find_map(|count| count(&position)) {
        Some(counted) => counted,
        None => last_resort(&position)?,
    };
    if counted.total <= 0.0 {
        return Err(EngineError::ruled_out(rules));
    }
    let mut chances = position.sum_by_cell(&counted.by_candidate);
    for cell in intel.unfired().iter() {
        chances[cell] /= counted.total;
    }
    if !counted.exact {
        normalising::normalise(&mut chances, &position, intel);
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
        exact: counted.is_exact(),
        layouts: counted.decimal(&position),
        cells: cells.collect(),
    })
}

/// Estimates a position in which no counter found a layout, unless a long search proves that there is none.
fn last_resort(position: &Position) -> Result<LayoutCount, EngineError> {
    let rules = &position.all_placements.rules;
    if layouts::ruled_out(position, PROOF_BUDGET) {
        return Err(EngineError::ruled_out(rules));
    }
    rules.check_fit()?;
    Ok(mean_field::count(position).ok_or(FitError::NotFound)?)
}
