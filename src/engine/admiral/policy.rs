//! A linear policy: it chooses one shot by the logarithm of each likely cell's chance, plus its weighted
//! [features](super::features).
//!
//! Firing at the likeliest cell is short-sighted. A shot also searches, gives more or less information, and leaves
//! water that is easy or hard to search later. The weights were fitted by self-play: docs/engine.md has the method.

use super::features::{CellFeatures, FEATURE_COUNT};
use super::search_plan::SearchPlan;
use crate::engine::arithmetic::logarithm;
use crate::engine::fitted::POLICY_WEIGHTS;
use crate::engine::position::Position;
use crate::engine::scores::CellScores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// What each feature adds to the logarithm of a cell's chance, in hundredths, for each [`Phase`].
pub type PolicyWeights = [[i16; 5]; FEATURE_COUNT];

/// A phase of the game. Each phase has its own weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Ships may touch, none is damaged, and three or more are afloat.
    SearchingEarly,
    /// Ships may touch, none is damaged, and one or two are afloat.
    SearchingLate,
    /// Ships may touch, and one is damaged.
    Targeting,
    /// Ships may not touch, and none is damaged.
    SearchingApart,
    /// Ships may not touch, and one is damaged.
    TargetingApart,
}

/// While searching, a cell needs more than this share of the best chance to be considered.
const MIN_SHARE_SEARCHING: f64 = 0.25;
/// While a ship is damaged, a cell needs more than this share of the best chance to be considered.
const MIN_SHARE_TARGETING: f64 = 0.4;

/// Returns the shot that the shipped weights prefer.
pub fn choose(
    position: &Position,
    chances: &[f64],
    searching: bool,
    random: &mut Random,
) -> Option<Cell> {
    if Phase::of(position, searching).is_none() {
        return position.sum_by_cell(chances).best(position.unfired, random);
    }
    let plan = searching.then(|| SearchPlan::new(position, chances));
    Policy::new(position, chances, searching, plan.as_ref()).choose(&POLICY_WEIGHTS, random)
}

/// Returns whether it is likely that no ship afloat has been hit.
pub fn is_searching(position: &Position, chances: &[f64]) -> bool {
    position
        .groups_afloat()
        .flat_map(|group| group.damaged.clone())
        .map(|candidate| chances[candidate])
        .sum::<f64>()
        < 0.5
}

/// The policy's view of one position, from which it scores cells.
pub struct Policy {
    pub features: CellFeatures,
    pub phase: Option<Phase>,
    pub best_chance: f64,
    /// The cells among which the features decide. It is empty if the shot is clear without them.
    pub likely: CellSet,
    /// The first shot of the quickest search, if only one ship is left to find.
    planned: Option<Cell>,
    unfired: CellSet,
}

impl Policy {
    pub fn new(
        position: &Position,
        chances: &[f64],
        searching: bool,
        plan: Option<&SearchPlan>,
    ) -> Policy {
        let phase = Phase::of(position, searching);
        let features = CellFeatures::new(position, chances, plan);
        let mut planned = None;
        if searching
            && position.ship_count() == 1
            && let Some(plan) = plan
        {
            planned = plan.steps.first().map(|&(first, _)| first);
        }
        let best_chance = features.chance.highest(position.unfired);
        let mut likely = CellSet::EMPTY;
        // A sure hit costs nothing and may tell something.
        if phase.is_some() && planned.is_none() && (1e-9..0.999).contains(&best_chance) {
            let share = if searching {
                MIN_SHARE_SEARCHING
            } else {
                MIN_SHARE_TARGETING
            };
            let least = best_chance * share;
            likely = position
                .unfired
                .iter()
                .filter(|&cell| features.chance[cell] > least)
                .collect();
        }
        Policy {
            features,
            phase,
            best_chance,
            likely,
            planned,
            unfired: position.unfired,
        }
    }

    /// Returns the logarithm of the cell's chance, which must not be 0, plus its weighted features.
    pub fn score(&self, policy_weights: &PolicyWeights, cell: Cell) -> f64 {
        // Scores may not be negative.
        let mut score = 30.0 + logarithm(self.features.chance[cell]);
        if let Some(phase) = self.phase {
            for (feature, weights) in self.features.at(cell).into_iter().zip(policy_weights) {
                score += feature * f64::from(weights[phase as usize]) / 100.0;
            }
        }
        score
    }

    /// Returns the cell with the best score, or the clear shot if there is one.
    pub fn choose(&self, policy_weights: &PolicyWeights, random: &mut Random) -> Option<Cell> {
        if self.likely.is_empty() {
            return self
                .planned
                .or_else(|| self.features.chance.best(self.unfired, random));
        }
        let mut scores = CellScores::ZERO;
        for cell in self.likely.iter() {
            scores[cell] = self.score(policy_weights, cell);
        }
        scores.best(self.likely, random)
    }
}

impl Phase {
    /// Returns the phase, or `None` while a one-cell ship is hidden. Most of the board is then fired at anyway, and no
    /// feature beats the plain chance.
    fn of(position: &Position, searching: bool) -> Option<Phase> {
        if position.groups.last()?.length == 1 {
            return None;
        }
        if !position.all_placements.rules.touching() {
            return Some(if searching {
                Phase::SearchingApart
            } else {
                Phase::TargetingApart
            });
        }
        if !searching {
            return Some(Phase::Targeting);
        }
        let afloat: u8 = position.groups_afloat().map(|group| group.count).sum();
        Some(if afloat > 2 {
            Phase::SearchingEarly
        } else {
            Phase::SearchingLate
        })
    }
}
