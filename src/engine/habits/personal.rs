//! Habits that only a player's own fleets can show: favourite placements, favourite cells, or avoiding the last game's
//! cells.

use super::common::CommonHabits;
use super::{Habit, TOUCH_FACTORS, joint_chance};
use crate::engine::all_placements::{AllPlacements, Placement};
use crate::engine::distribution::{PlacementDistribution, normalised};
use crate::engine::scores::CellScores;
use crate::model::limits::LENGTH_TABLE_SIZE;
use crate::model::{CellSet, Fleet};

/// The number of latest games on which each pattern is tested. It is enough to tell a pattern from luck.
const GAMES_TESTED: usize = 12;
/// A pattern's odds stay within these limits, so that no run of luck settles the matter for good.
const ODDS_LIMITS: (f64, f64) = (1e-3, 300.0);

/// A way in which a player's next fleet may depend on their earlier ones.
#[derive(Clone, Copy)]
enum Pattern {
    /// This share of the ships go back to a placement used before.
    SamePlacements(f64),
    /// Ships go back to cells used before. It takes this many games for those cells to get half of the weight.
    SameCells(f64),
    /// Ships keep away from the last game's cells.
    Elsewhere,
}

/// Every pattern, with its prior odds against a player who has none.
const PATTERNS: [(Pattern, f64); 5] = [
    (Pattern::SamePlacements(0.25), 0.04),
    (Pattern::SamePlacements(0.75), 0.02),
    (Pattern::SameCells(3.0), 0.02),
    (Pattern::SameCells(15.0), 0.04),
    (Pattern::Elsewhere, 0.04),
];

/// Adds a habit for each pattern that would have predicted the `new_fleets` well enough. Each is a variation of the
/// likeliest habit.
pub fn add(
    all_placements: &AllPlacements,
    common: &CommonHabits,
    new_fleets: &[Vec<&Placement>],
    past: &[Fleet],
    habits: &mut Vec<Habit>,
) {
    let total = |habit: &Habit| habit.shares.iter().sum::<f64>();
    let likeliest = habits.iter().reduce(|best, habit| {
        if total(habit) > total(best) {
            habit
        } else {
            best
        }
    });
    let Some(likeliest) = likeliest else {
        return;
    };
    let Some(last) = past.last() else {
        return;
    };
    let base = likeliest.distribution.weights.clone();
    let touch_factors: [f64; TOUCH_FACTORS] =
        std::array::from_fn(|index| habits.iter().map(|habit| habit.shares[index]).sum());
    for (pattern, mut odds) in PATTERNS {
        for game in new_fleets.len().saturating_sub(GAMES_TESTED).max(1)..new_fleets.len() {
            let last = new_fleets[game - 1]
                .iter()
                .fold(CellSet::EMPTY, |cells, placement| cells | placement.cells);
            let predicted = pattern.weights(all_placements, &base, &new_fleets[..game], last);
            let likelihood = |weights: &[f32]| {
                joint_chance(weights, &new_fleets[game])
                    / common.crowding_gain(all_placements, weights)
            };
            odds *= likelihood(&predicted) / likelihood(&base);
            odds = odds.clamp(ODDS_LIMITS.0, ODDS_LIMITS.1);
        }
        if odds > super::NEGLIGIBLE {
            let weights = pattern.weights(all_placements, &base, new_fleets, last.cells());
            let distribution = PlacementDistribution::new(all_placements, &|placement| {
                weights[placement.number].into()
            });
            habits.push(Habit {
                distribution,
                shares: touch_factors.map(|share| share * odds),
            });
        }
    }
}

impl Pattern {
    /// Returns the weights to expect after the `earlier` fleets, of which there is at least one.
    fn weights(
        self,
        all_placements: &AllPlacements,
        base: &[f32],
        earlier: &[Vec<&Placement>],
        last: CellSet,
    ) -> Vec<f32> {
        let usual = |placement: &Placement| f64::from(base[placement.number]);
        let games = earlier.len() as f64;
        let mut ships = [0.0; LENGTH_TABLE_SIZE];
        for &length in all_placements.rules.ships().iter() {
            ships[usize::from(length)] += 1.0;
        }
        let ships = |placement: &Placement| ships[usize::from(placement.place.length())];
        match self {
            Pattern::SamePlacements(share) => {
                let mut used = vec![0.0; base.len()];
                for placement in earlier.iter().flatten() {
                    used[placement.number] += share / games / ships(placement);
                }
                normalised(all_placements, &|placement| {
                    usual(placement) * (1.0 - share) + used[placement.number]
                })
            }
            Pattern::SameCells(prior_games) => {
                let mut used = CellScores::ZERO;
                let mut expected = CellScores::ZERO;
                for placement in earlier.iter().flatten() {
                    used.add(placement, 1.0);
                }
                for placement in all_placements.list.iter() {
                    expected.add(placement, usual(placement) * ships(placement));
                }
                normalised(all_placements, &|placement| {
                    let preference = (used.sum(placement) / expected.sum(placement) + prior_games)
                        / (games + prior_games);
                    usual(placement) * preference * preference
                })
            }
            Pattern::Elsewhere => normalised(all_placements, &|placement| {
                if placement.cells.intersects(last) {
                    usual(placement) * 0.15
                } else {
                    usual(placement)
                }
            }),
        }
    }
}
