//! The probability distribution of the answers to a shot.

use super::analysis::Analysis;
use crate::model::{Answer, Cell};

/// An answer less likely than this is rounding, or too rare to matter.
const NEGLIGIBLE: f64 = 1e-9;

/// Returns each possible answer with its chance, given each candidate's chance. The first ship of a group stands for
/// all of its ships.
pub fn possible(analysis: &Analysis, chances: &[f64], cell: Cell) -> Vec<(Answer, f64)> {
    let position = &analysis.position;
    let mut answers = vec![(Answer::Miss, 1.0)];
    for (candidate, &chance) in position.candidates.iter().zip(chances) {
        if chance > 0.0 && candidate.placement.cells.contains(cell) {
            let ship = position.groups[candidate.group].ship;
            let answer = if (candidate.placement.cells & position.unfired).len() == 1 {
                Answer::Sunk(ship)
            } else {
                Answer::hit_on(ship, analysis.intel.rules().named())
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
    for (_, chance) in answers.iter_mut() {
        *chance /= total;
    }
    answers
}
