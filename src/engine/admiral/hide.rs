//! Metropolis sampling of a fleet that hides where the opponent looks late, though not so surely that they could
//! exploit it.
//!
//! Ships are moved one at a time, so that a layout comes up in proportion to a power of how long it would have lasted
//! in earlier hunts. A few such layouts then face rollouts. Those favour a layout that is hard to sink as a whole,
//! which the times of single ships cannot show.

use super::rollouts;
use super::shot_times::{HuntTimes, ShotTimes};
use crate::engine::all_placements::{AllPlacements, Placement};
use crate::engine::arithmetic::power;
use crate::model::{Cell, FitError, Fleet, Rules};
use crate::random::Random;

/// The exponent of that power is the number of hunts seen, up to this limit.
const MAX_EXPONENT: usize = 12;
const MOVES_PER_SHIP: usize = 100;
/// The number of sampled layouts that face rollouts.
const FLEETS_TRIED: usize = 4;
/// The most rollouts that each of them faces.
const ROLLOUTS_PER_FLEET: usize = 2;

/// Returns the admiral's fleet, starting from a shuffled one. `hunted` has the opponent's earlier hunts, oldest first.
pub fn hide(rules: &Rules, shuffled: Fleet, seed: u32, hunted: &[Vec<Cell>]) -> Fleet {
    let all_placements = AllPlacements::of(rules);
    // The shuffle has used the plain seed.
    let random = &mut Random::new(!u64::from(seed));
    let earlier_hunts: Vec<_> = hunted
        .iter()
        .rev()
        .filter(|hunt| !hunt.is_empty())
        .collect();
    let shot_times = ShotTimes::new(rules, &earlier_hunts);
    let exponent = earlier_hunts.len().min(MAX_EXPONENT);
    let rollouts_per_fleet =
        ROLLOUTS_PER_FLEET.min(rollouts::affordable(&all_placements) / FLEETS_TRIED);

    let mut placements = all_placements.of_fleet(&shuffled);
    let mut best = shuffled;
    let mut most_shots = 0;
    for _ in 0..FLEETS_TRIED {
        metropolis_walk(
            &all_placements,
            &shot_times,
            exponent,
            &mut placements,
            random,
        );
        let Ok(fleet) = Fleet::new(
            rules,
            placements.iter().map(|placement| placement.place).collect(),
        ) else {
            continue;
        };
        let shots: usize = (0..rollouts_per_fleet)
            .map(|_| rollouts::hunt(&all_placements, &fleet, random))
            .sum();
        if shots >= most_shots {
            best = fleet;
            most_shots = shots;
        }
    }
    best
}

/// Returns how many shots later `hunt` reaches the last ship of a fleet that hides from `earlier_hunts` than that of
/// a shuffled fleet. The earlier hunts are latest first.
pub fn gain_by_hiding(
    rules: &Rules,
    earlier_hunts: &[&Vec<Cell>],
    hunt: &Vec<Cell>,
) -> Result<f64, FitError> {
    const FLEETS: usize = 32;
    let all_placements = AllPlacements::of(rules);
    let random = &mut Random::new(earlier_hunts.len() as u64);
    let shot_times = ShotTimes::new(rules, earlier_hunts);
    let trial_times = ShotTimes::new(rules, &[hunt]);
    let shuffled = Fleet::shuffled(rules, 0)?;
    let mut placements = all_placements.of_fleet(&shuffled);
    let mut survival = |exponent: usize| {
        metropolis_walk(
            &all_placements,
            &shot_times,
            exponent,
            &mut placements,
            random,
        );
        trial_times.total_survival(
            &placements
                .iter()
                .map(|placement| trial_times.first_hits(placement))
                .collect::<Vec<_>>(),
        )
    };
    let gains = (0..FLEETS).map(|_| survival(earlier_hunts.len().min(MAX_EXPONENT)) - survival(0));
    Ok(gains.sum::<f64>() / FLEETS as f64)
}

/// Proposes a random placement for each ship in turn, and accepts it by the Metropolis rule.
fn metropolis_walk<'a>(
    all_placements: &'a AllPlacements,
    shot_times: &ShotTimes,
    exponent: usize,
    fleet: &mut [&'a Placement],
    random: &mut Random,
) {
    let mut times: Vec<HuntTimes> = fleet
        .iter()
        .map(|placement| shot_times.first_hits(placement))
        .collect();
    let mut survival = shot_times.total_survival(&times);
    for step in 0..MOVES_PER_SHIP * fleet.len() {
        let ship = step % fleet.len();
        let placements = &all_placements.list[all_placements.of_length(fleet[ship].place.length())];
        let placement = &placements[random.below(placements.len())];
        if fleet
            .iter()
            .enumerate()
            .any(|(other, there)| other != ship && there.claimed.intersects(placement.cells))
        {
            continue;
        }
        let before = std::mem::replace(&mut times[ship], shot_times.first_hits(placement));
        let proposed_survival = shot_times.total_survival(&times);
        if random.fraction() < power(proposed_survival / survival, exponent) {
            fleet[ship] = placement;
            survival = proposed_survival;
        } else {
            times[ship] = before;
        }
    }
}
