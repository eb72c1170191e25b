//! Aims the admiral's weapon at the target that leaves the shortest planned search.

use super::policy::is_searching;
use super::search_plan::SearchPlan;
use crate::engine::Aiming;
use crate::engine::position::{Candidate, Position};
use crate::engine::weapons::{Target, Targets};
use crate::model::{Strike, Weapon};
use crate::random::Random;

/// The number of most promising targets for which a search is planned.
const TARGETS_PLANNED: usize = 16;

/// Returns the best strike with this weapon, or `None` if no target is worth the turn.
pub fn choose(
    position: &Position,
    chances: &[f64],
    weapon: Weapon,
    aiming: &Aiming,
    random: &mut Random,
) -> Option<Strike> {
    let gains = &gains(position, chances);
    let mut targets = Vec::new();
    Targets {
        position,
        weapon,
        aiming,
        gains,
    }
    .for_each(random, &mut |target| targets.push(target));
    targets.sort_by(|one, other| other.worth.total_cmp(&one.worth));
    // No plan helps to finish a ship, or to find one of a single cell.
    let has_plan = is_searching(position, chances) && position.groups.last()?.length > 1;
    targets.truncate(if has_plan { TARGETS_PLANNED } else { 1 });
    let costs = targets
        .iter()
        .map(|target| (target.strike, search_after(position, chances, target)));
    costs
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(strike, _)| strike)
}

/// Returns the gain from finding each candidate. The short ships count most, since they are likely to be found last.
pub fn gains(position: &Position, chances: &[f64]) -> Vec<f64> {
    let gain = |(candidate, chance): (&Candidate, &f64)| {
        chance / f64::from(candidate.placement.place.length().pow(2))
    };
    position.candidates.iter().zip(chances).map(gain).collect()
}

/// Returns the expected number of shots, after this strike, until every ship has been hit.
fn search_after(position: &Position, chances: &[f64], target: &Target) -> f64 {
    let search = |inside: bool| {
        let candidates = position.candidates.iter().zip(chances);
        let left = candidates.map(|(candidate, &chance)| {
            if candidate.placement.cells.intersects(target.reach) == inside {
                chance
            } else {
                0.0
            }
        });
        SearchPlan::new(position, &left.collect::<Vec<_>>()).cost
    };
    if target.strike.weapon() == Weapon::Sonar {
        // A ship that sonar hears has yet to be hit.
        return search(false) + search(true);
    }
    search(false)
}
