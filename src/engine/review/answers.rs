//! The answers that a shot may get.

use super::outlook::Outlook;
use crate::model::{Answer, Cell, Naming};

/// An answer less likely than this is rounding, or too rare to matter.
const NEGLIGIBLE: f64 = 1e-9;

/// Each possible answer and its chance, given each spot's. One ship stands for all those that nothing tells apart.
pub fn possible(outlook: &Outlook, chances: &[f64], cell: Cell) -> Vec<(Answer, f64)> {
    let position = &outlook.position;
    let mut answers = vec![(Answer::Miss, 1.0)];
    for (spot, &chance) in position.spots.iter().zip(chances) {
        if chance > 0.0 && spot.berth.cells.contains(cell) {
            let ship = position.squads[spot.squad].ship;
            let answer = match (spot.berth.cells & position.unfired).len() {
                1 => Answer::Sunk(ship),
                _ => Answer::Hit((outlook.intel.rules().named() == Naming::Hit).then_some(ship)),
            };
            answers[0].1 -= chance;
            match answers.iter_mut().find(|(known, _)| *known == answer) {
                Some((_, sum)) => *sum += chance,
                None => answers.push((answer, chance)),
            }
        }
    }
    answers.retain(|&(_, chance)| chance > NEGLIGIBLE);
    let total: f64 = answers.iter().map(|(_, chance)| chance).sum();
    answers.iter_mut().for_each(|(_, chance)| *chance /= total);
    answers
}
