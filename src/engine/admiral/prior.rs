//! Bayesian model averaging: weighs the opponent's habits by this game's misses and wrecks, and blends them into one
//! prior.

use crate::engine::all_placements::{Placement, neighbours, touching_pairs};
use crate::engine::arithmetic::power;
use crate::engine::belief::Prior;
use crate::engine::habits::{Habits, TOUCH_FACTORS, joint_chance};
use crate::engine::position::{Candidate, Position};
use crate::model::CellSet;
use crate::model::limits::MOST_SHIPS;

/// A candidate that touches more wrecks than this is weighed as if it touched this many.
const MAX_NEIGHBOURS: usize = 3;

/// A number for each count of wrecks that a candidate may touch.
type ByNeighbours = [f64; MAX_NEIGHBOURS + 1];

/// Returns the mixture of the habits, each weighted by its posterior chance.
pub fn from_habits(position: &Position, habits: &Habits) -> Prior {
    let wrecks = &position.wrecks[..];
    let wrecked = wrecks
        .iter()
        .fold(CellSet::EMPTY, |cells, wreck| cells | wreck.cells);
    let wrecks_touched = |candidate: &Candidate| {
        if candidate.placement.with_ring.intersects(wrecked) {
            neighbours(candidate.placement, wrecks).min(MAX_NEIGHBOURS)
        } else {
            0
        }
    };
    // Each candidate becomes the index of its placement, and the number of wrecks that it touches.
    let candidates: Vec<(usize, usize)> = position
        .candidates
        .iter()
        .map(|candidate| (candidate.placement.number, wrecks_touched(candidate)))
        .collect();
    let wreck_pairs = touching_pairs(wrecks);
    let longest = position.groups[0].length;
    let shortest = position.groups[position.groups.len() - 1].length;

    // The fields first collect sums over the habits, and are divided at the end.
    let mut blend = Prior {
        weights: vec![0.0; candidates.len()],
        touch_factor: 0.0,
        pair_weight: 0.0,
        evidence: 0.0,
    };
    let mut total_share = 0.0;
    for habit in &habits.likely {
        let distribution = &habit.distribution;
        let mut sums = [ByNeighbours::default(); MOST_SHIPS];
        for (group, sums) in position.groups.iter().zip(&mut sums) {
            for &(placement, wrecks_touched) in &candidates[group.candidates()] {
                sums[wrecks_touched & MAX_NEIGHBOURS] += f64::from(distribution.weights[placement]);
            }
        }
        let mut factors = [ByNeighbours::default(); MOST_SHIPS];
        for factor_index in
            (0..TOUCH_FACTORS).filter(|&factor_index| habit.shares[factor_index] > 0.0)
        {
            let touch_factor = habits.touch_factors[factor_index];
            let powers = [
                1.0,
                touch_factor,
                touch_factor * touch_factor,
                touch_factor * touch_factor * touch_factor,
            ];
            let total_weight = |sums: &ByNeighbours| {
                sums[0] + sums[1] * powers[1] + sums[2] * powers[2] + sums[3] * powers[3]
            };
            let mut share = habit.shares[factor_index]
                * joint_chance(&distribution.weights, wrecks)
                * power(touch_factor, wreck_pairs);
            // Pairs with a wreck are weighed as they lie, so their mean weight is divided out. Other pairs cancel.
            let pairs = |length: u8, wrecks: &[&Placement]| -> f64 {
                wrecks
                    .iter()
                    .map(|wreck| {
                        distribution.pair_weight(length, wreck.place.length(), touch_factor)
                    })
                    .product()
            };
            for (ship, wreck) in wrecks.iter().enumerate() {
                share /= pairs(wreck.place.length(), &wrecks[..ship]);
            }
            for (group, sums) in position.groups.iter().zip(&sums) {
                share *= power(
                    total_weight(sums) / pairs(group.length, wrecks),
                    group.count.into(),
                );
            }
            for (sums, factors) in sums[..position.groups.len()].iter().zip(&mut factors) {
                let scale = share / total_weight(sums);
                for (factor, power) in factors.iter_mut().zip(powers) {
                    *factor += scale * power;
                }
            }
            let pair_weight = distribution.pair_weight(longest, shortest, touch_factor);
            blend.touch_factor += share * touch_factor / pair_weight;
            blend.pair_weight += share / pair_weight;
            blend.evidence += share;
            total_share += habit.shares[factor_index];
        }
        for (group, factors) in position.groups.iter().zip(&factors) {
            for (weight, &(placement, wrecks_touched)) in blend.weights[group.candidates()]
                .iter_mut()
                .zip(&candidates[group.candidates()])
            {
                *weight += f64::from(distribution.weights[placement])
                    * factors[wrecks_touched & MAX_NEIGHBOURS];
            }
        }
    }
    let scale = 1.0 / blend.evidence;
    for weight in blend.weights.iter_mut() {
        *weight *= scale;
    }
    Prior {
        touch_factor: blend.touch_factor / blend.pair_weight,
        pair_weight: blend.evidence / blend.pair_weight,
        evidence: blend.evidence / total_share,
        ..blend
    }
}
