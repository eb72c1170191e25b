//! Greedy choice of a salvo's shots, with diminishing returns so that they do not all test the same candidates.

use super::search_plan::SearchPlan;
use crate::engine::position::Position;
use crate::engine::scores::CellScores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// A hidden ship weighs this much, divided by its length plus one, where a damaged ship weighs 1. A game is only about
/// ten salvos, so the search cannot wait for each damaged ship to be sunk.
const HIDDEN_WEIGHT: f64 = 13.0;
/// The share that is added to the gain of a cell that the planned search is sure to reach.
const PLAN_BONUS: f64 = 0.6;
/// The share of its gain that a damaged candidate keeps for each shot aimed at it.
const DAMAGED_DISCOUNT: f64 = 0.5;
/// The share of its gain that a hidden candidate keeps for each shot aimed at it.
const HIDDEN_DISCOUNT: f64 = 0.001;

/// Returns up to `count` cells for one salvo.
pub fn choose(
    position: &Position,
    chances: &[f64],
    count: usize,
    random: &mut Random,
) -> Vec<Cell> {
    let plan = SearchPlan::new(position, chances);
    let mut gains = SalvoGains::new(position, chances);
    let mut volley = Vec::new();
    let mut free = position.unfired;
    while volley.len() < count {
        let Some(cell) = with_plan_bonus(gains.by_cell(), &plan).best(free, random) else {
            break;
        };
        free.remove(cell);
        volley.push(cell);
        gains.discount(cell.into());
    }
    volley
}

/// The gain from one more shot of a salvo, for each candidate.
pub struct SalvoGains<'a> {
    position: &'a Position<'a>,
    by_candidate: Vec<f64>,
}

impl<'a> SalvoGains<'a> {
    pub fn new(position: &'a Position, chances: &[f64]) -> SalvoGains<'a> {
        let mut by_candidate = chances.to_vec();
        for group in &position.groups {
            let urgency = HIDDEN_WEIGHT / f64::from(group.length + 1);
            for gain in by_candidate[group.hidden.clone()].iter_mut() {
                *gain *= urgency;
            }
        }
        SalvoGains {
            position,
            by_candidate,
        }
    }

    /// Lowers the gain of the candidates that these shots already aim at.
    pub fn discount(&mut self, aimed: CellSet) {
        for (gain, candidate) in self.by_candidate.iter_mut().zip(&self.position.candidates) {
            for _ in (candidate.placement.cells & aimed).iter() {
                let is_damaged = candidate
                    .placement
                    .cells
                    .intersects(self.position.open_hits);
                *gain *= if is_damaged {
                    DAMAGED_DISCOUNT
                } else {
                    HIDDEN_DISCOUNT
                };
            }
        }
    }

    /// Returns the gain from a shot at each cell.
    pub fn by_cell(&self) -> CellScores {
        self.position.sum_by_cell(&self.by_candidate)
    }
}

/// Raises the scores of the cells that the planned search would reach anyway.
pub fn with_plan_bonus(mut scores: CellScores, plan: &SearchPlan) -> CellScores {
    for &(cell, reach) in &plan.steps {
        scores[cell] *= 1.0 + PLAN_BONUS * reach;
    }
    scores
}
