//! Hides a fleet where the opponent looks late, but not so surely that the habit could be turned against it.
//!
//! Ships are moved one at a time by the Metropolis rule, so a layout comes up in proportion to a power of how long it
//! would have lasted in earlier hunts. A few such layouts are then given trial hunts, which favours those that are hard
//! as a whole: a study of single ships cannot see that.

use super::drills;
use super::timetable::{Times, Timetable};
use crate::engine::arithmetic::power;
use crate::engine::atlas::{Atlas, Berth};
use crate::model::{Cell, FitError, Fleet, Rules};
use crate::random::Random;

/// The power is the number of hunts seen, up to this.
const MOST_BOLDNESS: usize = 12;
const MOVES_PER_SHIP: usize = 100;
const CANDIDATES: usize = 4;
const TRIALS: usize = 2;

pub fn hide(rules: &Rules, shuffled: Fleet, seed: u32, hunted: &[Vec<Cell>]) -> Fleet {
    let atlas = Atlas::of(rules);
    // The shuffle has used the plain seed.
    let random = &mut Random::new(!u64::from(seed));
    let known: Vec<_> = hunted
        .iter()
        .rev()
        .filter(|hunt| !hunt.is_empty())
        .collect();
    let timetable = Timetable::new(rules, &known);
    let boldness = known.len().min(MOST_BOLDNESS);
    let trials = TRIALS.min(drills::affordable(&atlas) / CANDIDATES);

    let mut berths: Vec<&Berth> = shuffled
        .places()
        .iter()
        .filter_map(|&place| atlas.find(place))
        .collect();
    let mut best = (0, shuffled);
    for _ in 0..CANDIDATES {
        wander(&atlas, &timetable, boldness, &mut berths, random);
        let Ok(fleet) = Fleet::new(rules, berths.iter().map(|berth| berth.place).collect()) else {
            continue;
        };
        let shots: usize = (0..trials)
            .map(|_| drills::hunt(&atlas, &fleet, random))
            .sum();
        if shots >= best.0 {
            best = (shots, fleet);
        }
    }
    best.1
}

/// How many shots later `hunt` reaches the last ship of a fleet that hides from the `known` hunts, latest first, than
/// of a shuffled one.
pub fn gain_by_hiding(
    rules: &Rules,
    known: &[&Vec<Cell>],
    hunt: &Vec<Cell>,
) -> Result<f64, FitError> {
    const FLEETS: usize = 32;
    let (atlas, random) = (Atlas::of(rules), &mut Random::new(known.len() as u64));
    let (timetable, trial) = (Timetable::new(rules, known), Timetable::new(rules, &[hunt]));
    let shuffled = Fleet::shuffled(rules, 0)?;
    let mut berths: Vec<&Berth> = shuffled
        .places()
        .iter()
        .filter_map(|&place| atlas.find(place))
        .collect();
    let mut lasted = |boldness: usize| {
        wander(&atlas, &timetable, boldness, &mut berths, random);
        trial.lasted(
            &berths
                .iter()
                .map(|berth| trial.found(berth))
                .collect::<Vec<_>>(),
        )
    };
    let gains = (0..FLEETS).map(|_| lasted(known.len().min(MOST_BOLDNESS)) - lasted(0));
    Ok(gains.sum::<f64>() / FLEETS as f64)
}

fn wander<'a>(
    atlas: &'a Atlas,
    timetable: &Timetable,
    boldness: usize,
    fleet: &mut [&'a Berth],
    random: &mut Random,
) {
    let mut times: Vec<Times> = fleet.iter().map(|berth| timetable.found(berth)).collect();
    let mut lasted = timetable.lasted(&times);
    for step in 0..MOVES_PER_SHIP * fleet.len() {
        let ship = step % fleet.len();
        let berths = &atlas.berths[atlas.of_length(fleet[ship].place.length())];
        let berth = &berths[random.below(berths.len())];
        if fleet
            .iter()
            .enumerate()
            .any(|(other, there)| other != ship && there.claimed.intersects(berth.cells))
        {
            continue;
        }
        let before = std::mem::replace(&mut times[ship], timetable.found(berth));
        let lasts = timetable.lasted(&times);
        if random.fraction() < power(lasts / lasted, boldness) {
            (fleet[ship], lasted) = (berth, lasts);
        } else {
            times[ship] = before;
        }
    }
}
