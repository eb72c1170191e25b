//! Adds to the belief the earlier fleets that the opponent may be using again.

use crate::engine::belief::Belief;
use crate::engine::habits::Habits;
use crate::engine::position::Position;
use crate::model::Intel;

/// Mixes in the earlier fleets that would have given the same answers. Returns the chance that one of them is in use.
pub fn mix_in(belief: &mut Belief, position: &Position, intel: &Intel, habits: &Habits) -> f64 {
    let empty = intel.misses() | intel.silent();
    let mut odds_sum = 0.0;
    for (cells, fleet, odds) in &habits.reused {
        let is_heard = position.echoes.iter().all(|echo| echo.intersects(*cells));
        if cells.intersects(empty) || !intel.hits().is_subset(*cells) || !is_heard {
            continue;
        }
        // Ships of equal length may have changed places, so the fleet is matched by placement.
        let places = fleet.places();
        let candidates = || {
            position
                .candidates
                .iter()
                .enumerate()
                .filter(|(_, candidate)| places.contains(&candidate.placement.place))
        };
        if position
            .wrecks
            .iter()
            .all(|wreck| places.contains(&wreck.place))
            && candidates().count() + position.wrecks.len() >= places.len()
        {
            let odds = odds / belief.evidence;
            for (candidate, _) in candidates() {
                belief.chances[candidate] += odds;
            }
            odds_sum += odds;
        }
    }
    for chance in belief.chances.iter_mut() {
        *chance /= 1.0 + odds_sum;
    }
    odds_sum / (1.0 + odds_sum)
}
