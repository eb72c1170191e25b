//! Chooses one shot when no ship is struck and afloat.

use super::plan::Plan;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// The most that a cell gains, as a share of its score, by being in the plan, in its net, and among dense cells.
const PLANNED: f64 = 1.0;
const NETTED: f64 = 0.35;
const SURROUNDED: f64 = 0.7;
/// Where ships keep apart, each wreck's ring tears up the plan, so it is followed loosely.
const LOOSELY: f64 = 0.35;

/// The plan says which cells to fire at, and the chances say which of them first.
pub fn choose(position: &Position, chances: &[f64], random: &mut Random) -> Option<Cell> {
    let plan = Plan::new(position, chances);
    if let (1, Some(&(first, _))) = (position.ships(), plan.steps.first()) {
        return Some(first);
    }
    let touching = position.atlas.rules.touching();
    let mut scores = Scores::ZERO;
    for (spot, chance) in position.spots.iter().zip(chances) {
        // Short ships are the hard ones to find. But where ships keep apart, a long wreck clears more water.
        let length = f64::from(spot.berth.place.length());
        scores.add(spot.berth, if touching { chance / length } else { chance * (length + 1.0) });
    }
    let firmness = if touching { 1.0 } else { LOOSELY };
    for &(cell, reach) in &plan.steps {
        scores[cell] *= 1.0 + firmness * PLANNED * reach;
    }
    let densest = position.unfired.iter().map(|cell| plan.density[cell]).fold(1e-12, f64::max);
    for cell in position.unfired.iter() {
        // After a hit, the probes around it search for the other ships too.
        let around: f64 = CellSet::from(cell).sides().iter().map(|side| plan.density[side]).sum();
        scores[cell] *= 1.0 + SURROUNDED * around / (4.0 * densest);
        scores[cell] *= if plan.net.contains(cell) { 1.0 + firmness * NETTED } else { 1.0 };
    }
    scores.best(position.unfired, random)
}
