//! Aims a weapon so that it leaves the shortest search behind.

use super::plan::Plan;
use super::taste::is_searching;
use crate::engine::Aiming;
use crate::engine::position::{Position, Spot};
use crate::engine::weapons::{Target, Targets};
use crate::model::{Strike, Weapon};
use crate::random::Random;

/// How many of the most promising targets have their search laid out.
const PLANNED: usize = 16;

pub fn choose(
    position: &Position,
    chances: &[f64],
    weapon: Weapon,
    aiming: &Aiming,
    random: &mut Random,
) -> Option<Strike> {
    // The short ships are the ones likely to be found last.
    let stake =
        |(spot, chance): (&Spot, &f64)| chance / f64::from(spot.berth.place.length().pow(2));
    let stakes: &Vec<f64> = &position.spots.iter().zip(chances).map(stake).collect();
    let mut targets = Vec::new();
    Targets {
        position,
        weapon,
        aiming,
        stakes,
    }
    .each(random, &mut |target| targets.push(target));
    targets.sort_by(|one, other| other.worth.total_cmp(&one.worth));
    // No plan helps to finish a ship, or to find one of a single cell.
    let has_plan = is_searching(position, chances) && position.squads.last()?.length > 1;
    targets.truncate(if has_plan { PLANNED } else { 1 });
    let costs = targets
        .iter()
        .map(|target| (target.strike, search_after(position, chances, target)));
    costs
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(strike, _)| strike)
}

/// The shots that it is still expected to take until every ship has been hit.
fn search_after(position: &Position, chances: &[f64], target: &Target) -> f64 {
    let search = |inside: bool| {
        let spots = position.spots.iter().zip(chances);
        let left = spots.map(|(spot, &chance)| {
            if spot.berth.cells.intersects(target.reach) == inside {
                chance
            } else {
                0.0
            }
        });
        Plan::new(position, &left.collect::<Vec<_>>()).cost
    };
    // A ship that sonar hears has yet to be hit.
    search(false)
        + if target.strike.weapon() == Weapon::Sonar {
            search(true)
        } else {
            0.0
        }
}
