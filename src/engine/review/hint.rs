//! Gives hints that the review's own judgement approves.

use super::analysis::{Analysis, check_consistent};
use super::cost::ShotCosts;
use super::explain::Explainer;
use super::review_odds::ReviewOdds;
use super::{Advice, Hint, salvo, single, weapons};
use crate::engine::EngineError;
use crate::engine::all_placements::AllPlacements;
use crate::engine::coach::Chances;
use crate::model::{CellSet, Intel};

/// Suggests up to `count` shots to add to those `aimed`. None of them is a `marked` cell. Before any is aimed, it
/// also says whether a weapon of [`Intel::stock`] would be better.
pub fn hint(
    intel: &Intel,
    count: usize,
    aimed: CellSet,
    marked: CellSet,
) -> Result<Hint, EngineError> {
    let all_placements = AllPlacements::of(intel.rules());
    check_consistent(&all_placements, intel)?;
    let analysis = Analysis::new(&all_placements, intel.clone());
    let odds = ReviewOdds::new(&analysis)?;
    let mut hint = Hint {
        exact: odds.exact,
        shots: advise(&odds, count, aimed, marked),
        strike: None,
    };
    if aimed.is_empty() {
        hint.strike = weapons::best_strike(&analysis, count);
    }
    if !odds.exact {
        // One position can afford the full odds, and the player may have them in view.
        let chances = Chances::of(intel)?;
        hint.exact = chances.exact;
        for shot in hint.shots.iter_mut() {
            shot.chance = chances.at(shot.cell);
        }
        hint.shots.retain(|shot| shot.chance > 0);
    }
    Ok(hint)
}

/// Returns the shots of a hint, with the review's own chances.
pub(in crate::engine) fn advise(
    odds: &ReviewOdds,
    count: usize,
    aimed: CellSet,
    marked: CellSet,
) -> Vec<Advice> {
    let cells = if count == 1 && aimed.is_empty() {
        Vec::from_iter(single::best(odds, &ShotCosts::new(odds.analysis), marked))
    } else {
        salvo::choose(odds, count, aimed, marked)
    };
    let explainer = Explainer::new(odds);
    cells
        .into_iter()
        .map(|cell| explainer.advice(cell))
        .collect()
}
