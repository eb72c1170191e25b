//! A position as the best known play sees it: the admiral, expecting a shuffled fleet.

use crate::engine::admiral::plan::Plan;
use crate::engine::admiral::taste::{Tasting, is_searching};
use crate::engine::admiral::worlds::Worlds;
use crate::engine::atlas::Atlas;
use crate::engine::belief::{Belief, Leanings};
use crate::engine::position::Position;
use crate::model::{Intel, Shot};
use crate::random::Random;

/// With at most this many layouts left, values and costs are searched for and not estimated.
const ENDGAME: usize = 40;

pub struct Outlook<'a> {
    pub intel: Intel,
    pub position: Position<'a>,
    /// Each spot's chance by the belief, which is smooth but not exact.
    pub chances: Vec<f64>,
    pub plan: Plan,
    pub endgame: Option<Worlds>,
}

impl<'a> Outlook<'a> {
    pub fn new(atlas: &'a Atlas, intel: Intel) -> Outlook<'a> {
        let position = Position::new(atlas, &intel);
        let (mut chances, mut endgame) = (vec![0.0; position.spots.len()], None);
        if position.afloat().next().is_some() {
            let leanings = Leanings::plain(&position);
            endgame =
                Worlds::list(&position, &leanings, ENDGAME).filter(|worlds| !worlds.all.is_empty());
            let belief =
                Belief::new(&position, &leanings, &mut Random::new(0)).map(|belief| belief.chances);
            // In a crush the belief may find no way to cover the hits.
            chances = belief
                .filter(|chances| chances.iter().all(|chance| chance.is_finite()))
                .unwrap_or(leanings.weights);
        }
        Outlook {
            plan: Plan::new(&position, &chances),
            intel,
            position,
            chances,
            endgame,
        }
    }

    pub fn after(&self, shot: Shot) -> Outlook<'a> {
        Outlook::new(self.position.atlas, self.intel.after(&[shot]))
    }

    /// The ship cells not yet hit.
    pub fn hits_needed(&self) -> usize {
        let cells: usize = self
            .intel
            .rules()
            .ships()
            .iter()
            .map(|&length| usize::from(length))
            .sum();
        cells.saturating_sub(self.intel.hits().len())
    }

    pub fn is_searching(&self) -> bool {
        is_searching(&self.position, &self.chances)
    }

    pub fn tasting(&self) -> Tasting {
        Tasting::new(
            &self.position,
            &self.chances,
            self.is_searching(),
            Some(&self.plan),
        )
    }
}
