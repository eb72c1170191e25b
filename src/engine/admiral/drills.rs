//! Trial hunts by the hard level, which stands in for any methodical opponent.

use crate::engine::atlas::Atlas;
use crate::engine::density;
use crate::engine::position::Position;
use crate::model::{CellSet, Fleet, Intel, Shot};
use crate::random::Random;

/// Berths to look at, over all the shots of all the hunts.
const BUDGET: usize = 1_500_000;

/// How many hunts fit the budget.
pub fn affordable(atlas: &Atlas) -> usize {
    BUDGET / (atlas.berths.len() * atlas.rules.water().len() / 2).max(1)
}

/// The shots that it takes to sink the fleet.
pub fn hunt(atlas: &Atlas, fleet: &Fleet, random: &mut Random) -> usize {
    let (mut shots, mut fired, ships) = (Vec::new(), CellSet::EMPTY, fleet.cells());
    while !ships.is_subset(fired) {
        let intel = Intel::from_true_answers(&atlas.rules, shots.clone());
        let position = Position::new(atlas, &intel);
        let Some(cell) = density::aim(&position, intel.wreck_cells(), CellSet::EMPTY, random)
        else {
            break;
        };
        shots.push(Shot {
            cell,
            answer: fleet.answer(&atlas.rules, fired, cell),
        });
        fired.insert(cell);
    }
    shots.len()
}
