//! The cost of one shot, or its regret: how much longer it makes the hunt than the shot of the best known play.
//!
//! The values of two positions differ by less than their errors, so costs have a neural network of their own, which
//! compares two cells.

use super::analysis::Analysis;
use super::network::forward_pass;
use super::value::DamagedShips;
use crate::engine::admiral::endgame;
use crate::engine::admiral::features::FEATURE_COUNT;
use crate::engine::admiral::policy::Policy;
use crate::engine::fitted::{COST_NETWORK, POLICY_WEIGHTS};
use crate::engine::symmetry;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// The number of inputs to the cost network.
pub const COST_INPUTS: usize = FEATURE_COUNT + 13;

/// Gives the cost of any shot in one position.
pub struct ShotCosts<'a> {
    analysis: &'a Analysis<'a>,
    pub policy: Policy,
    /// The shot of the best known play, or `None` if no ship can be anywhere.
    pub best: Option<Cell>,
    damaged: DamagedShips,
    /// Of the cells open to the shortest hidden ship, the number on even squares minus the number on odd ones.
    even_lead: f64,
    /// The ways to flip and turn the board that leave the position as it is.
    symmetries: Vec<usize>,
}

impl<'a> ShotCosts<'a> {
    pub fn new(analysis: &'a Analysis) -> ShotCosts<'a> {
        let position = &analysis.position;
        let intel = &analysis.intel;
        let policy = analysis.policy();
        let best = match &analysis.endgame {
            Some(endgame_layouts) => endgame::best_shot(endgame_layouts),
            None => policy
                .choose(&POLICY_WEIGHTS, &mut Random::new(0))
                .filter(|&cell| policy.features.possible.contains(cell)),
        };
        let shortest = position
            .groups
            .iter()
            .rfind(|group| !group.hidden.is_empty());
        let mut open = CellSet::EMPTY;
        if let Some(group) = shortest {
            for candidate in &position.candidates[group.hidden.clone()] {
                open |= candidate.placement.cells;
            }
        }
        let unchanged = |&symmetry: &usize| {
            let image = |cell| symmetry::image(intel.rules(), symmetry, cell);
            let keeps = |cells: CellSet| cells.iter().all(|cell| cells.contains(image(cell)));
            let known = [intel.misses(), intel.silent(), intel.rules().islands()];
            intel.hits().iter().all(|hit| image(hit) == hit)
                && known.iter().chain(&position.echoes).copied().all(keeps)
        };
        let symmetries = (0..symmetry::count(intel.rules()))
            .filter(unchanged)
            .collect();
        let even_lead = open.iter().map(parity).sum();
        ShotCosts {
            analysis,
            policy,
            best,
            damaged: DamagedShips::of(analysis),
            even_lead,
            symmetries,
        }
    }

    /// Returns the cost of a shot, from 0 to 1: at worst a shot tells nothing. Mirror images cost the same, whichever
    /// of them the plan chose.
    pub fn of(&self, cell: Cell) -> f64 {
        let images = self
            .symmetries
            .iter()
            .map(|&way| symmetry::image(self.analysis.intel.rules(), way, cell));
        images
            .filter_map(|image| self.beyond_best(image))
            .fold(1.0, f64::min)
            .max(0.0)
    }

    /// Returns how many more misses follow this cell than the best one, or `None` if no ship can be there.
    fn beyond_best(&self, cell: Cell) -> Option<f64> {
        let best = self.best?;
        if let Some(endgame_layouts) = &self.analysis.endgame {
            return Some(
                endgame::expected_misses_with(endgame_layouts, cell)?
                    - endgame::expected_misses_with(endgame_layouts, best)?,
            );
        }
        Some(f64::from(
            forward_pass(&COST_NETWORK, &self.inputs(cell)?)
                - forward_pass(&COST_NETWORK, &self.inputs(best)?),
        ))
    }

    /// Returns the cost network's inputs, or `None` if no ship can be at the cell.
    pub fn inputs(&self, cell: Cell) -> Option<[f32; COST_INPUTS]> {
        let analysis = self.analysis;
        let policy = &self.policy;
        if !policy.features.possible.contains(cell) {
            return None;
        }
        let best = self.best?;
        let chance = policy.features.chance[cell];
        let shortfall = policy.score(&POLICY_WEIGHTS, best) - policy.score(&POLICY_WEIGHTS, cell);
        let afloat = analysis.position.groups_afloat();
        let lead = self.even_lead * parity(cell);
        let own: [f64; COST_INPUTS - FEATURE_COUNT] = [
            chance,
            chance / policy.best_chance,
            (chance / policy.best_chance).sqrt(),
            shortfall / (1.0 + shortfall.abs()),
            self.damaged.cells[cell] / chance,
            lead / (4.0 + lead.abs()),
            policy.best_chance,
            self.damaged.ships.min(2.0),
            1.0 / afloat.map(|group| f64::from(group.count)).sum::<f64>(),
            1.0 / (1.0 + analysis.plan.cost).sqrt(),
            analysis.hits_needed() as f64 / policy.features.possible.len() as f64,
            f64::from(policy.phase.is_none()),
            f64::from(analysis.intel.rules().touching()),
        ];
        let features = policy.features.at(cell);
        Some(std::array::from_fn(|input| {
            let value = if input < FEATURE_COUNT {
                features[input]
            } else {
                own[input - FEATURE_COUNT]
            };
            value as f32
        }))
    }
}

/// Returns 1 on the even squares of a chessboard, and -1 on the odd ones.
fn parity(cell: Cell) -> f64 {
    if (cell.row + cell.col).is_multiple_of(2) {
        1.0
    } else {
        -1.0
    }
}
