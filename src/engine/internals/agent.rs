//! The agents that play the fitter's training games.

use super::PolicyWeights;
use crate::engine::admiral::policy::Policy;
use crate::engine::review::analysis::Analysis;
use crate::engine::{Aiming, Level, choose_shots_below_admiral};
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// A way to choose shots.
#[derive(Clone, Copy, Debug)]
pub enum Agent<'a> {
    /// Plays the best known play with these weights, by a softmax of the likely cells' scores at this temperature. At 0
    /// it takes only the best cell.
    Admiral(&'a PolicyWeights, f64),
    /// Plays as a level below the admiral.
    Level(Level),
    /// Fires at any cell that may hold a ship, in proportion to this power of its chance.
    ByChance(i32),
    /// Fires at any even square while searching, and otherwise plays as the normal level.
    Checkerboard,
}

impl Agent<'_> {
    /// Returns the chance that it fires at each cell.
    pub(super) fn shot_chances(
        self,
        analysis: &Analysis,
        policy: &Policy,
        random: &mut Random,
    ) -> Vec<(Cell, f64)> {
        let weigh = |cells: CellSet, weight: &dyn Fn(Cell) -> f64| -> Vec<(Cell, f64)> {
            let weights: Vec<f64> = cells.iter().map(weight).collect();
            let total: f64 = weights.iter().sum();
            cells
                .iter()
                .zip(weights)
                .map(|(cell, weight)| (cell, weight / total))
                .collect()
        };
        let even: CellSet = policy
            .features
            .possible
            .iter()
            .filter(|cell| (cell.row + cell.col).is_multiple_of(2))
            .collect();
        match self {
            Agent::Admiral(policy_weights, temperature) => {
                let Some(best) = policy.choose(policy_weights, random) else {
                    return Vec::new();
                };
                if temperature <= 0.0 || policy.likely.is_empty() {
                    return vec![(best, 1.0)];
                }
                let top = policy.score(policy_weights, best);
                weigh(policy.likely, &|cell| {
                    ((policy.score(policy_weights, cell) - top) / temperature).exp()
                })
            }
            Agent::Level(level) => {
                let aiming = Aiming::new(level, random.below(1 << 24) as u32);
                choose_shots_below_admiral(&analysis.intel, &aiming)
                    .into_iter()
                    .map(|cell| (cell, 1.0))
                    .collect()
            }
            Agent::ByChance(power) => weigh(policy.features.possible, &|cell| {
                policy.features.chance[cell].powi(power)
            }),
            Agent::Checkerboard if analysis.is_searching() && !even.is_empty() => {
                weigh(even, &|_| 1.0)
            }
            Agent::Checkerboard => {
                Agent::Level(Level::Normal).shot_chances(analysis, policy, random)
            }
        }
    }
}
