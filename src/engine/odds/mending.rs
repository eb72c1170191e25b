//! Makes an estimate agree with what is known for sure.

use crate::engine::arithmetic::scale_chances;
use crate::engine::layouts;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::limits::INDEXES;
use crate::model::{CellSet, Intel};

/// The chance of a cell that no sampled layout used, but that was not ruled out.
const SLIGHT: f64 = 1e-8;
/// A chance this close to 1 falls short of it only by rounding.
const ROUNDING: f64 = 1e-10;
/// Spots to try in ruling out one spot.
const PROOF_BUDGET: usize = 50_000;

/// Afterwards the cells not yet fired at add up to the ship cells not yet hit, and are 0 just where that is proved.
pub fn mend(chances: &mut Scores, position: &Position, intel: &Intel) {
    let possible = possible_cells(position) & position.unfired;
    let ship_cells: usize = intel
        .rules()
        .ships()
        .iter()
        .map(|&length| usize::from(length))
        .sum();
    let mut scaled = [0.0; INDEXES];
    for cell in possible.iter() {
        scaled[cell.index()] = chances[cell].max(SLIGHT) + ROUNDING;
    }
    scale_chances(&mut scaled, ship_cells as f64 - intel.hits().len() as f64);
    *chances = Scores::ZERO;
    for cell in possible.iter() {
        chances[cell] = scaled[cell.index()].max(SLIGHT);
    }
}

fn possible_cells(position: &Position) -> CellSet {
    let mut possible = CellSet::EMPTY;
    for spot in position.afloat() {
        if !spot.berth.cells.is_subset(possible)
            && !layouts::spot_ruled_out(position, spot, PROOF_BUDGET)
        {
            possible |= spot.berth.cells;
        }
    }
    possible
}
