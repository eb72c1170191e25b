//! The engine's internals that `cargo xtask fit`, the benchmark and the tests need. They are not part of the lasting
//! API.

mod agent;
mod episode;

pub use agent::Agent;
pub use episode::{PolicyGradient, Step, play_episode};

pub use super::admiral::features::{FEATURE_COUNT, Feature};
pub use super::admiral::policy::{Phase, PolicyWeights};
pub use super::fitted::{COST_NETWORK, POLICY_WEIGHTS, VALUE_NETWORK};
pub use super::odds::accuracy::Estimator;
pub use super::review::cost::COST_INPUTS;
pub use super::review::forecast::{MISTAKE_KINDS, projected_costs};
pub use super::review::network::{
    HIDDEN_UNITS, WeightRow, forward_pass, pre_activations, softsign,
};
pub use super::review::value::{PositionSummary, VALUE_INPUTS};

use super::all_placements::AllPlacements;
use super::review::analysis::Analysis;
use super::review::cost::ShotCosts;
use super::review::review_odds::ReviewOdds;
use super::review::{self, ReviewChunk, advise, judge_hunt_with, judge_plain_with};
use super::{Aiming, EngineError, weapons};
use crate::model::{Cell, CellSet, Intel, Order, Rules, Shot, Stock, Strike, Volley};

/// Returns the volley of the best known play, whose mean is par. It is far quicker than a hint, and differs from one
/// only in ties and in the rare single shot that only the exact odds rule out. The answers must be true.
pub fn best_volley(intel: &Intel, count: usize) -> Vec<Cell> {
    let all_placements = AllPlacements::of(intel.rules());
    let analysis = Analysis::new(&all_placements, intel.clone());
    if count == 1
        && let Some(best) = ShotCosts::new(&analysis).best
    {
        return vec![best];
    }
    let advice = advise(
        &ReviewOdds::rough(&analysis),
        count,
        CellSet::EMPTY,
        CellSet::EMPTY,
    );
    advice.iter().map(|advice| advice.cell).collect()
}

/// Judges volleys by rough chances, several times more quickly than a review does.
pub fn judge_roughly(before: &Intel, volleys: &[Vec<Shot>]) -> Result<ReviewChunk, EngineError> {
    judge_plain_with(|analysis| Ok(ReviewOdds::rough(analysis)), before, volleys)
}

/// Judges a whole hunt by rough chances, with its weapons and its player's style.
pub fn judge_hunt_roughly(rules: &Rules, hunt: &[Volley]) -> Result<ReviewChunk, EngineError> {
    judge_hunt_with(
        |analysis| Ok(ReviewOdds::rough(analysis)),
        rules,
        hunt,
        0..hunt.len(),
    )
}

/// Returns the whole turn of the best known play: its weapon if the time has come, and otherwise its volley.
pub fn best_order(intel: &Intel, count: usize) -> Order {
    if intel.stock() != Stock::NONE {
        let all_placements = AllPlacements::of(intel.rules());
        let analysis = Analysis::new(&all_placements, intel.clone());
        if let Some(strike) = review::weapons::best_strike(&analysis, count) {
            return Order::Strike(strike);
        }
    }
    Order::Shots(best_volley(intel, count))
}

/// Aims a weapon as well as the level does, but never keeps one for later.
pub fn strike_at_once(intel: &Intel, aiming: &Aiming) -> Result<Option<Strike>, EngineError> {
    weapons::choose_strike_with(|_, _, _, _| true, intel, aiming)
}
