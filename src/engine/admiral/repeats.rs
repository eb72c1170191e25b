//! Fleets that the opponent may be using again.

use crate::engine::belief::Belief;
use crate::engine::habits::Habits;
use crate::engine::position::Position;
use crate::model::Intel;

/// Mixes in the earlier fleets that would have given the same answers. Returns their share.
pub fn expect(belief: &mut Belief, position: &Position, intel: &Intel, habits: &Habits) -> f64 {
    let (empty, mut odds_sum) = (intel.misses() | intel.silent(), 0.0);
    for (cells, fleet, odds) in &habits.repeats {
        let is_heard = position.echoes.iter().all(|echo| echo.intersects(*cells));
        if cells.intersects(empty) || !intel.hits().is_subset(*cells) || !is_heard {
            continue;
        }
        // Ships of equal length may have changed places, so the fleet is matched by berth.
        let places = fleet.places();
        let spots = || {
            position
                .spots
                .iter()
                .enumerate()
                .filter(|(_, spot)| places.contains(&spot.berth.place))
        };
        if position
            .wrecks
            .iter()
            .all(|wreck| places.contains(&wreck.place))
            && spots().count() + position.wrecks.len() >= places.len()
        {
            let odds = odds / belief.evidence;
            spots().for_each(|(spot, _)| belief.chances[spot] += odds);
            odds_sum += odds;
        }
    }
    belief
        .chances
        .iter_mut()
        .for_each(|chance| *chance /= 1.0 + odds_sum);
    odds_sum / (1.0 + odds_sum)
}
