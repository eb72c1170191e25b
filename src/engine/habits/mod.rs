//! Opponent modelling: a mixture of habits, weighed by Bayes' rule on the fleets that the opponent hid before.
//!
//! A habit is a distribution over each ship's placements, together with a factor for each pair of ships that touch.

mod common;
mod personal;
mod preferences;
mod reuse;

use std::rc::Rc;

use common::CommonHabits;

use super::all_placements::{AllPlacements, Placement, touching_pairs};
use super::arithmetic::power;
use super::distribution::PlacementDistribution;
use super::memo::Memo;
use crate::model::{CellSet, Fleet, Rules};

/// The number of latest fleets that are used. Older ones say little about the next.
pub const FLEETS_REMEMBERED: usize = 40;
/// The chance that a player takes up a new habit between two games.
const SWITCH_CHANCE: f64 = 0.01;
/// Habits less likely than this are left out of a game, to save time.
const NEGLIGIBLE: f64 = 0.002;
/// The number of attitudes to touching, each of which has a factor.
pub const TOUCH_FACTORS: usize = 4;

/// One way of placing ships, and how likely the opponent is to use it.
pub struct Habit {
    pub distribution: PlacementDistribution,
    /// The chance of this distribution together with each of the touch factors.
    pub shares: [f64; TOUCH_FACTORS],
}

/// What to expect of an opponent's next fleet, before any shot is fired.
pub struct Habits {
    rules: Rules,
    past: Vec<Fleet>,
    /// The factors by which each pair of touching ships may multiply a layout's weight.
    pub touch_factors: [f64; TOUCH_FACTORS],
    /// The habits whose chance is not negligible.
    pub likely: Vec<Habit>,
    /// The whole fleets that may be used again, each with its cells and its odds against a new fleet.
    pub reused: Vec<(CellSet, Fleet, f64)>,
}

impl Habits {
    /// Returns the habits learnt from `past`, which is oldest first. The latest result is cached.
    pub fn of(all_placements: &AllPlacements, past: &[Fleet]) -> Rc<Habits> {
        thread_local!(static LATEST: Memo<Habits> = const { Memo::new() });
        let past = &past[past.len().saturating_sub(FLEETS_REMEMBERED)..];
        LATEST.with(|latest| {
            latest.get(
                |cached| cached.rules == all_placements.rules && cached.past == past,
                || Habits::learn(all_placements, past),
            )
        })
    }

    fn learn(all_placements: &AllPlacements, given: &[Fleet]) -> Habits {
        let rules = &all_placements.rules;
        // A fleet made for other rules teaches nothing.
        let past: Vec<Fleet> = given
            .iter()
            .filter_map(|fleet| Fleet::new(rules, fleet.places().to_vec()).ok())
            .collect();
        let (new_fleets, reused) = reuse::classify(rules, &past);
        let new_fleets: Vec<Vec<&Placement>> = new_fleets
            .iter()
            .map(|fleet| all_placements.of_fleet(fleet))
            .collect();

        let common = CommonHabits::of(all_placements);
        let mut shares: Vec<_> = common.habits.iter().map(|habit| habit.shares).collect();
        for fleet in &new_fleets {
            let pairs = touching_pairs(fleet);
            let mut total = 0.0;
            for ((habit, normalisers), shares) in common
                .habits
                .iter()
                .zip(&common.normalisers)
                .zip(&mut shares)
            {
                let placed = joint_chance(&habit.distribution.weights, fleet);
                for (factor_index, share) in shares.iter_mut().enumerate() {
                    *share *= placed * power(common.touch_factors[factor_index], pairs)
                        / normalisers[factor_index];
                    total += *share;
                }
            }
            for (shares, habit) in shares.iter_mut().zip(&common.habits) {
                for (share, prior) in shares.iter_mut().zip(habit.shares) {
                    *share = *share / total * (1.0 - SWITCH_CHANCE) + prior * SWITCH_CHANCE;
                }
            }
        }
        let mut likely = Vec::new();
        for (habit, shares) in common.habits.iter().zip(shares) {
            if shares.iter().sum::<f64>() > NEGLIGIBLE {
                likely.push(Habit {
                    distribution: habit.distribution.clone(),
                    shares,
                });
            }
        }
        personal::add(all_placements, &common, &new_fleets, &past, &mut likely);
        Habits {
            rules: rules.clone(),
            past: given.to_vec(),
            touch_factors: common.touch_factors,
            likely,
            reused,
        }
    }
}

/// Returns the chance of drawing all these placements, each independently.
pub fn joint_chance(weights: &[f32], placements: &[&Placement]) -> f64 {
    placements
        .iter()
        .map(|placement| f64::from(weights[placement.number]))
        .product()
}
