//! A mean-field approximation of each candidate's chance, given the shots and a prior. The admiral and the roughest
//! odds share it.
//!
//! Ships that cover open hits are weighed together. Hidden ships affect each other only through their average, which is
//! quick, free of sampling noise, and close to the exact odds.

mod covers;
mod echoes;

use std::ops::Range;

pub use echoes::condition_on_echoes;

use crate::engine::arithmetic::power;
use crate::engine::distribution::PlacementDistribution;
use crate::engine::memo::Memo;
use crate::engine::position::Position;
use crate::engine::prefix_sums::PrefixSums;
use crate::model::Rules;
use crate::model::limits::MOST_SHIPS;
use crate::random::Random;

/// The numbers of covers to weigh. The second is used if every cover followed under the first was a dead end.
const QUOTAS: [f64; 2] = [600.0, 20_000.0];

/// Where the ships are expected to be, before the open hits are taken into account.
pub struct Prior {
    /// Each candidate's chance if its ship were alone and no hit were open. Those of a group add up to 1.
    pub weights: Vec<f64>,
    /// The factor by which each pair of touching ships multiplies a layout's weight.
    pub touch_factor: f64,
    /// The mean weight of a pair of ships, allowing for overlaps and touches.
    pub pair_weight: f64,
    /// The chance that a new fleet would have given these misses and wrecks.
    pub evidence: f64,
}

impl Prior {
    /// Returns the prior of a shuffled fleet. The position must have a ship whose place is in doubt.
    pub fn uniform(position: &Position) -> Prior {
        thread_local!(static LATEST: Memo<(Rules, PlacementDistribution)> = const { Memo::new() });
        let all_placements = position.all_placements;
        let groups = &position.groups;
        let cached = LATEST.with(|latest| {
            latest.get(
                |(rules, _)| *rules == all_placements.rules,
                || {
                    (
                        all_placements.rules.clone(),
                        PlacementDistribution::new(all_placements, &|_| 1.0),
                    )
                },
            )
        });
        let touch_factor = if all_placements.rules.touching() {
            1.0
        } else {
            0.0
        };
        let (_, distribution) = &*cached;
        let pair_weight = distribution.pair_weight(
            groups[0].length,
            groups[groups.len() - 1].length,
            touch_factor,
        );
        let weights = position
            .candidates
            .iter()
            .map(|candidate| 1.0 / groups[candidate.group].candidates().len() as f64)
            .collect();
        Prior {
            weights,
            touch_factor,
            pair_weight,
            evidence: 1.0,
        }
    }
}

/// Where the ships are thought to be, given all the answers.
pub struct Belief {
    /// For each candidate, the chance that a ship lies there.
    pub chances: Vec<f64>,
    /// The chance that a new fleet would have given these answers.
    pub evidence: f64,
}

impl Belief {
    /// Updates the prior by the open hits and the echoes. Returns `None` if no way to cover the hits was found.
    pub fn new(position: &Position, prior: &Prior, random: &mut Random) -> Option<Belief> {
        let weights = &prior.weights;
        let touch_factor = prior.touch_factor;
        let sums_of = |candidates: Range<usize>, weights: &[f64], scale: f64| {
            PrefixSums::new(
                &position.all_placements.rules,
                &mut candidates.map(|candidate| {
                    (
                        position.candidates[candidate].placement,
                        weights[candidate] * scale,
                    )
                }),
            )
        };
        let mut hidden_weights = [0.0; MOST_SHIPS];
        let mut hidden_sums = Vec::new();
        for (group, total) in position.groups.iter().zip(&mut hidden_weights) {
            *total = weights[group.hidden.clone()].iter().sum();
            hidden_sums.push(sums_of(group.hidden.clone(), weights, 1.0 / *total));
        }
        let mut tries = QUOTAS.into_iter().map(|quota| {
            covers::weigh(position, prior, &hidden_sums, hidden_weights, quota, random)
        });
        let covers = tries.find(|covers| covers.total > 0.0)?;
        let mut chances: Vec<f64> = covers
            .by_candidate
            .iter()
            .map(|weight| weight / covers.total)
            .collect();
        // So far only the damaged candidates have a chance. Without open hits there are none to add up.
        let end = if position.open_hits.is_empty() {
            0
        } else {
            chances.len()
        };
        let damaged = sums_of(0..end, &chances, 1.0);
        let hidden = covers.hidden.map(|weight| weight / covers.total);
        for (number, group) in position.groups.iter().enumerate() {
            let candidates = &position.candidates[group.hidden.clone()];
            let chances = &mut chances[group.hidden.clone()];
            for ((chance, weight), candidate) in chances
                .iter_mut()
                .zip(&weights[group.hidden.clone()])
                .zip(candidates)
            {
                *chance = if position.open_hits.is_empty() {
                    *weight
                } else {
                    weight * damaged.compatibility(candidate.placement, touch_factor)
                };
            }
            for (other, prefix_sums) in hidden_sums.iter().enumerate() {
                let others =
                    usize::from(position.groups[other].count) - usize::from(other == number);
                let present = hidden[other] / f64::from(position.groups[other].count);
                if others > 0 && present > 0.0 {
                    for (chance, candidate) in chances.iter_mut().zip(candidates) {
                        *chance *= power(
                            1.0 + present
                                * (prefix_sums.compatibility(candidate.placement, touch_factor)
                                    - 1.0),
                            others,
                        );
                    }
                }
            }
            let scale = hidden[number] / chances.iter().sum::<f64>();
            for chance in chances.iter_mut() {
                *chance *= scale;
            }
        }
        let ships = position.ship_count();
        let evidence =
            prior.evidence * covers.total / power(prior.pair_weight, ships * (ships - 1) / 2);
        Some(Belief {
            evidence: evidence * condition_on_echoes(position, &mut chances),
            chances,
        })
    }
}
