//! Chooses the shots of a salvo so that they do not all ask the same question.

use super::plan::Plan;
use crate::engine::position::Position;
use crate::model::Cell;
use crate::random::Random;

/// A hidden ship counts this much, over its length plus one, against a struck one. A game is only about ten salvos,
/// so the search cannot wait for each struck ship to be sunk.
const SEARCH_FIRST: f64 = 13.0;
const PLANNED: f64 = 0.6;
/// The share that a struck spot keeps for each shot aimed at it. A hidden spot keeps next to none.
const STRUCK_KEEPS: f64 = 0.5;
const HIDDEN_KEEPS: f64 = 0.001;

pub fn choose(position: &Position, chances: &[f64], count: usize, random: &mut Random) -> Vec<Cell> {
    let plan = Plan::new(position, chances);
    let mut worth = chances.to_vec();
    for squad in &position.squads {
        worth[squad.hidden.clone()].iter_mut().for_each(|worth| *worth *= SEARCH_FIRST / f64::from(squad.length + 1));
    }
    let (mut volley, mut free) = (Vec::new(), position.unfired);
    while volley.len() < count {
        let mut scores = position.chances(&worth);
        for &(cell, reach) in &plan.steps {
            scores[cell] *= 1.0 + PLANNED * reach;
        }
        let Some(cell) = scores.best(free, random) else { break };
        free.remove(cell);
        volley.push(cell);
        for (worth, spot) in worth.iter_mut().zip(&position.spots) {
            if spot.berth.cells.contains(cell) {
                *worth *= if spot.berth.cells.intersects(position.open) { STRUCK_KEEPS } else { HIDDEN_KEEPS };
            }
        }
    }
    volley
}
