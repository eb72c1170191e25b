//! Rollouts: trial hunts by the hard level, which stands in for any methodical opponent.

use crate::engine::all_placements::AllPlacements;
use crate::engine::density;
use crate::engine::position::Position;
use crate::model::{CellSet, Fleet, Intel, Shot};
use crate::random::Random;

/// The number of placements to examine, over all the shots of all the rollouts.
const BUDGET: usize = 1_500_000;

/// Returns the number of rollouts that fit the budget.
pub fn affordable(all_placements: &AllPlacements) -> usize {
    BUDGET / (all_placements.list.len() * all_placements.rules.water().len() / 2).max(1)
}

/// Returns the number of shots that the hard level takes to sink the fleet.
pub fn hunt(all_placements: &AllPlacements, fleet: &Fleet, random: &mut Random) -> usize {
    let mut shots = Vec::new();
    let mut fired = CellSet::EMPTY;
    let ships = fleet.cells();
    while !ships.is_subset(fired) {
        let intel = Intel::from_true_answers(&all_placements.rules, shots.clone());
        let position = Position::new(all_placements, &intel);
        let Some(cell) = density::aim(&position, intel.wreck_cells(), CellSet::EMPTY, random)
        else {
            break;
        };
        shots.push(Shot {
            cell,
            answer: fleet.answer(&all_placements.rules, fired, cell),
        });
        fired.insert(cell);
    }
    shots.len()
}
