//! Lets the misses and wrecks of this game weigh the opponent's habits, and blends the habits into one.

use crate::engine::arithmetic::power;
use crate::engine::atlas::{Berth, neighbours, touching_pairs};
use crate::engine::belief::Leanings;
use crate::engine::habits::{Habits, TOUCHES, chance};
use crate::engine::position::{Position, Spot};
use crate::model::CellSet;
use crate::model::limits::MOST_SHIPS;

/// Spots beside more wrecks than this are weighed as if beside this many.
const MOST_NEIGHBOURS: usize = 3;

/// Sums over spots, by the number of wrecks that they touch.
type ByNeighbours = [f64; MOST_NEIGHBOURS + 1];

pub fn of(position: &Position, habits: &Habits) -> Leanings {
    let wrecks = &position.wrecks[..];
    let wrecked = wrecks
        .iter()
        .fold(CellSet::EMPTY, |cells, wreck| cells | wreck.cells);
    let beside = |spot: &Spot| {
        if spot.berth.near.intersects(wrecked) {
            neighbours(spot.berth, wrecks).min(MOST_NEIGHBOURS)
        } else {
            0
        }
    };
    let spots: Vec<(usize, usize)> = position
        .spots
        .iter()
        .map(|spot| (spot.berth.number, beside(spot)))
        .collect();
    let wreck_pairs = touching_pairs(wrecks);
    let (longest, shortest) = (
        position.squads[0].length,
        position.squads[position.squads.len() - 1].length,
    );

    let mut blend = Leanings {
        weights: vec![0.0; spots.len()],
        touch: 0.0,
        pair: 0.0,
        evidence: 0.0,
    };
    let mut prior = 0.0;
    for habit in &habits.likely {
        let style = &habit.style;
        let mut sums = [ByNeighbours::default(); MOST_SHIPS];
        for (squad, sums) in position.squads.iter().zip(&mut sums) {
            for &(berth, beside) in &spots[squad.spots()] {
                sums[beside & MOST_NEIGHBOURS] += f64::from(style.weights[berth]);
            }
        }
        let mut factors = [ByNeighbours::default(); MOST_SHIPS];
        for which in (0..TOUCHES).filter(|&which| habit.shares[which] > 0.0) {
            let touch = habits.touches[which];
            let powers = [1.0, touch, touch * touch, touch * touch * touch];
            let room = |sums: &ByNeighbours| {
                sums[0] + sums[1] * powers[1] + sums[2] * powers[2] + sums[3] * powers[3]
            };
            let mut share =
                habit.shares[which] * chance(&style.weights, wrecks) * power(touch, wreck_pairs);
            // Pairs with a wreck are weighed as they lie, so their mean weight is divided out. Other pairs cancel.
            let pairs = |length: u8, wrecks: &[&Berth]| -> f64 {
                wrecks
                    .iter()
                    .map(|wreck| style.pair(length, wreck.place.length(), touch))
                    .product()
            };
            for (ship, wreck) in wrecks.iter().enumerate() {
                share /= pairs(wreck.place.length(), &wrecks[..ship]);
            }
            for (squad, sums) in position.squads.iter().zip(&sums) {
                share *= power(room(sums) / pairs(squad.length, wrecks), squad.count.into());
            }
            for (sums, factors) in sums[..position.squads.len()].iter().zip(&mut factors) {
                let scale = share / room(sums);
                factors
                    .iter_mut()
                    .zip(powers)
                    .for_each(|(factor, power)| *factor += scale * power);
            }
            let pair = style.pair(longest, shortest, touch);
            blend.touch += share * touch / pair;
            blend.pair += share / pair;
            blend.evidence += share;
            prior += habit.shares[which];
        }
        for (squad, factors) in position.squads.iter().zip(&factors) {
            for (weight, &(berth, beside)) in blend.weights[squad.spots()]
                .iter_mut()
                .zip(&spots[squad.spots()])
            {
                *weight += f64::from(style.weights[berth]) * factors[beside & MOST_NEIGHBOURS];
            }
        }
    }
    let scale = 1.0 / blend.evidence;
    blend.weights.iter_mut().for_each(|weight| *weight *= scale);
    Leanings {
        touch: blend.touch / blend.pair,
        pair: blend.evidence / blend.pair,
        evidence: blend.evidence / prior,
        ..blend
    }
}
