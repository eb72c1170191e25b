//! Chooses the shots of a salvo so that they do not all ask the same question.

use super::plan::Plan;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// A hidden ship counts this much, over its length plus one, against a struck one. A game is only about ten salvos,
/// so the search cannot wait for each struck ship to be sunk.
const SEARCH_FIRST: f64 = 13.0;
const PLANNED: f64 = 0.6;
/// The share that a struck spot keeps for each shot aimed at it. A hidden spot keeps next to none.
const STRUCK_KEEPS: f64 = 0.5;
const HIDDEN_KEEPS: f64 = 0.001;

pub fn choose(
    position: &Position,
    chances: &[f64],
    count: usize,
    random: &mut Random,
) -> Vec<Cell> {
    let (plan, mut worth) = (Plan::new(position, chances), Worth::new(position, chances));
    let (mut volley, mut free) = (Vec::new(), position.unfired);
    while volley.len() < count {
        let Some(cell) = planned(worth.by_cell(), &plan).best(free, random) else {
            break;
        };
        free.remove(cell);
        volley.push(cell);
        worth.discount(cell.into());
    }
    volley
}

/// What one more shot of a salvo stands to gain at each spot.
pub struct Worth<'a> {
    position: &'a Position<'a>,
    by_spot: Vec<f64>,
}

impl<'a> Worth<'a> {
    pub fn new(position: &'a Position, chances: &[f64]) -> Worth<'a> {
        let mut by_spot = chances.to_vec();
        for squad in &position.squads {
            let urgency = SEARCH_FIRST / f64::from(squad.length + 1);
            by_spot[squad.hidden.clone()]
                .iter_mut()
                .for_each(|worth| *worth *= urgency);
        }
        Worth { position, by_spot }
    }

    /// Allows for shots that are already aimed.
    pub fn discount(&mut self, aimed: CellSet) {
        for (worth, spot) in self.by_spot.iter_mut().zip(&self.position.spots) {
            for _ in (spot.berth.cells & aimed).iter() {
                *worth *= if spot.berth.cells.intersects(self.position.open) {
                    STRUCK_KEEPS
                } else {
                    HIDDEN_KEEPS
                };
            }
        }
    }

    pub fn by_cell(&self) -> Scores {
        self.position.chances(&self.by_spot)
    }
}

/// Favours the cells that the planned search would reach anyway.
pub fn planned(mut scores: Scores, plan: &Plan) -> Scores {
    for &(cell, reach) in &plan.steps {
        scores[cell] *= 1.0 + PLANNED * reach;
    }
    scores
}
