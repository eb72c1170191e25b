//! Normalising: makes an estimate of the odds agree with what is known for certain.

use crate::engine::arithmetic::scale_chances;
use crate::engine::layouts;
use crate::engine::position::Position;
use crate::engine::scores::CellScores;
use crate::model::limits::CELL_TABLE_SIZE;
use crate::model::{CellSet, Intel};

/// The chance given to a cell that no sampled layout used, but that was not ruled out.
const MIN_CHANCE: f64 = 1e-8;
/// A chance this close to 1 falls short of it only by rounding.
const ROUNDING: f64 = 1e-10;
/// The number of candidates to try when ruling out one candidate.
const PROOF_BUDGET: usize = 50_000;

/// Rescales the chances of the unfired cells to add up to the ship cells not yet hit. Afterwards a chance is 0 only
/// where that is proved.
pub fn normalise(chances: &mut CellScores, position: &Position, intel: &Intel) {
    let possible = possible_cells(position) & position.unfired;
    let ship_cells = intel.rules().ship_cells();
    let mut scaled = [0.0; CELL_TABLE_SIZE];
    for cell in possible.iter() {
        scaled[cell.index()] = chances[cell].max(MIN_CHANCE) + ROUNDING;
    }
    scale_chances(&mut scaled, ship_cells as f64 - intel.hits().len() as f64);
    *chances = CellScores::ZERO;
    for cell in possible.iter() {
        chances[cell] = scaled[cell.index()].max(MIN_CHANCE);
    }
}

/// Returns the cells of the candidates that a short search cannot rule out.
fn possible_cells(position: &Position) -> CellSet {
    let mut possible = CellSet::EMPTY;
    for candidate in position.candidates_afloat() {
        if !candidate.placement.cells.is_subset(possible)
            && !layouts::candidate_ruled_out(position, candidate, PROOF_BUDGET)
        {
            possible |= candidate.placement.cells;
        }
    }
    possible
}
