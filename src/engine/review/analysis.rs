//! The analysis of a position by the best known play, which is the admiral when it expects a shuffled fleet.

use crate::engine::admiral::endgame_layouts::EndgameLayouts;
use crate::engine::admiral::policy::{Policy, is_searching};
use crate::engine::admiral::search_plan::SearchPlan;
use crate::engine::all_placements::AllPlacements;
use crate::engine::belief::{Belief, Prior};
use crate::engine::position::Position;
use crate::engine::{EngineError, layouts};
use crate::model::{Intel, Shot};
use crate::random::Random;

/// With at most this many layouts left, values and costs come from a search and not from the networks.
const ENDGAME_LAYOUTS: usize = 40;

/// The number of candidates to try when looking for a contradiction.
const CHECK_BUDGET: usize = 200_000;

/// A position, with all that the best known play works out about it.
pub struct Analysis<'a> {
    pub intel: Intel,
    pub position: Position<'a>,
    /// Each candidate's chance by the belief, which has no sampling noise but is not exact.
    pub chances: Vec<f64>,
    pub plan: SearchPlan,
    /// The layouts that are left, if they are few enough to search.
    pub endgame: Option<EndgameLayouts>,
}

impl<'a> Analysis<'a> {
    pub fn new(all_placements: &'a AllPlacements, intel: Intel) -> Analysis<'a> {
        let position = Position::new(all_placements, &intel);
        let mut chances = vec![0.0; position.candidates.len()];
        let mut endgame = None;
        if position.candidates_afloat().next().is_some() {
            let prior = Prior::uniform(&position);
            endgame = EndgameLayouts::list(&position, &prior, ENDGAME_LAYOUTS)
                .filter(|endgame_layouts| !endgame_layouts.all.is_empty());
            let belief =
                Belief::new(&position, &prior, &mut Random::new(0)).map(|belief| belief.chances);
            // On a crowded board the belief may find no way to cover the hits.
            chances = belief
                .filter(|chances| chances.iter().all(|chance| chance.is_finite()))
                .unwrap_or(prior.weights);
        }
        Analysis {
            plan: SearchPlan::new(&position, &chances),
            intel,
            position,
            chances,
            endgame,
        }
    }

    /// Returns the analysis of the position after one more shot.
    pub fn after(&self, shot: Shot) -> Analysis<'a> {
        Analysis::new(self.position.all_placements, self.intel.after(&[shot]))
    }

    /// Returns the number of ship cells not yet hit.
    pub fn hits_needed(&self) -> usize {
        let cells = self.intel.rules().ship_cells();
        cells.saturating_sub(self.intel.hits().len())
    }

    /// Returns whether it is likely that no ship afloat has been hit.
    pub fn is_searching(&self) -> bool {
        is_searching(&self.position, &self.chances)
    }

    /// Returns the admiral's policy for this position.
    pub fn policy(&self) -> Policy {
        Policy::new(
            &self.position,
            &self.chances,
            self.is_searching(),
            Some(&self.plan),
        )
    }
}

/// Fails if a short search proves that no layout explains the answers.
pub fn check_consistent(all_placements: &AllPlacements, intel: &Intel) -> Result<(), EngineError> {
    if layouts::ruled_out(&Position::new(all_placements, intel), CHECK_BUDGET) {
        return Err(EngineError::ruled_out(intel.rules()));
    }
    Ok(())
}
