//! The chance of each spot, given the shots and how the opponent leans. The admiral and the roughest odds share it.
//!
//! Ships that cover open hits are weighed together. The hidden ones feel each other only on average, which is smooth,
//! quick, and close to the exact odds.

mod covers;
mod echoes;

use std::ops::Range;

pub use echoes::heed_echoes;

use crate::engine::arithmetic::power;
use crate::engine::crowd::Crowd;
use crate::engine::memo::Memo;
use crate::engine::position::Position;
use crate::engine::style::Style;
use crate::model::Rules;
use crate::model::limits::MOST_SHIPS;
use crate::random::Random;

/// Covers to weigh. The second quota is for when every cover followed under the first was a dead end.
const QUOTAS: [f64; 2] = [600.0, 20_000.0];

/// Where the ships are expected to be, before the open hits are weighed.
pub struct Leanings {
    /// Each spot's chance if its ship were alone and no hit were open. Those of a squad add up to 1.
    pub weights: Vec<f64>,
    /// What a pair of touching ships multiplies a layout's weight by.
    pub touch: f64,
    /// The mean weight that two ships give each other.
    pub pair: f64,
    /// The chance that a new fleet would have given these misses and wrecks.
    pub evidence: f64,
}

impl Leanings {
    /// Those of a shuffled fleet. There must be a ship whose place is in doubt.
    pub fn plain(position: &Position) -> Leanings {
        thread_local!(static LATEST: Memo<(Rules, Style)> = const { Memo::new() });
        let (atlas, squads) = (position.atlas, &position.squads);
        let even = LATEST.with(|latest| {
            latest.get(
                |(rules, _)| *rules == atlas.rules,
                || (atlas.rules.clone(), Style::new(atlas, &|_| 1.0)),
            )
        });
        let touch = if atlas.rules.touching() { 1.0 } else { 0.0 };
        let pair = even
            .1
            .pair(squads[0].length, squads[squads.len() - 1].length, touch);
        let weights = position
            .spots
            .iter()
            .map(|spot| 1.0 / squads[spot.squad].spots().len() as f64)
            .collect();
        Leanings {
            weights,
            touch,
            pair,
            evidence: 1.0,
        }
    }
}

pub struct Belief {
    /// For each spot, the chance that a ship lies there.
    pub chances: Vec<f64>,
    /// The chance that a new fleet would have given these answers.
    pub evidence: f64,
}

impl Belief {
    /// None if no way to cover the hits was found.
    pub fn new(position: &Position, leanings: &Leanings, random: &mut Random) -> Option<Belief> {
        let (weights, touch) = (&leanings.weights, leanings.touch);
        let crowd = |spots: Range<usize>, weights: &[f64], scale: f64| {
            Crowd::new(
                &position.atlas.rules,
                &mut spots.map(|spot| (position.spots[spot].berth, weights[spot] * scale)),
            )
        };
        let mut free = [0.0; MOST_SHIPS];
        let mut crowds = Vec::new();
        for (squad, free) in position.squads.iter().zip(&mut free) {
            *free = weights[squad.hidden.clone()].iter().sum();
            crowds.push(crowd(squad.hidden.clone(), weights, 1.0 / *free));
        }
        let mut tries = QUOTAS
            .into_iter()
            .map(|quota| covers::weigh(position, leanings, &crowds, free, quota, random));
        let covers = tries.find(|covers| covers.total > 0.0)?;
        let mut chances: Vec<f64> = covers
            .by_spot
            .iter()
            .map(|weight| weight / covers.total)
            .collect();
        let struck = crowd(
            0..if position.open.is_empty() {
                0
            } else {
                chances.len()
            },
            &chances,
            1.0,
        );
        let hidden = covers.hidden.map(|weight| weight / covers.total);
        for (number, squad) in position.squads.iter().enumerate() {
            let spots = &position.spots[squad.hidden.clone()];
            let chances = &mut chances[squad.hidden.clone()];
            for ((chance, weight), spot) in chances
                .iter_mut()
                .zip(&weights[squad.hidden.clone()])
                .zip(spots)
            {
                *chance = if position.open.is_empty() {
                    *weight
                } else {
                    weight * struck.room(spot.berth, touch)
                };
            }
            for (other, crowd) in crowds.iter().enumerate() {
                let others =
                    usize::from(position.squads[other].count) - usize::from(other == number);
                let present = hidden[other] / f64::from(position.squads[other].count);
                if others > 0 && present > 0.0 {
                    for (chance, spot) in chances.iter_mut().zip(spots) {
                        *chance *= power(
                            1.0 + present * (crowd.room(spot.berth, touch) - 1.0),
                            others,
                        );
                    }
                }
            }
            let scale = hidden[number] / chances.iter().sum::<f64>();
            chances.iter_mut().for_each(|chance| *chance *= scale);
        }
        let ships = position.ships();
        let evidence =
            leanings.evidence * covers.total / power(leanings.pair, ships * (ships - 1) / 2);
        Some(Belief {
            evidence: evidence * heed_echoes(position, &mut chances),
            chances,
        })
    }
}
