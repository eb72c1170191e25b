//! Inclusion-exclusion, which lets a counter that knows nothing of sonar count only the layouts with a ship in every
//! echo.
//!
//! It takes all layouts, subtracts those that leave one echo empty, adds those that leave two empty, and so on.

use super::layout_count::LayoutCount;
use crate::engine::position::Position;
use crate::model::{CellSet, Stock};

/// Counts the layouts that have a ship in every echo. It calls `count` with positions that have no echoes, and with the
/// number of calls that share the budget.
pub fn count(
    position: &Position,
    count: &dyn Fn(&Position, usize) -> Option<LayoutCount>,
) -> Option<LayoutCount> {
    if position.echoes.is_empty() {
        return count(position, 1);
    }
    let echoes = without_redundant(&position.echoes);
    if echoes.len() > Stock::MOST.into() {
        return None;
    }
    let terms = 1usize << echoes.len();
    let mut counted = LayoutCount::new(position, true);
    for term in 0..terms {
        let left_empty = echoes
            .iter()
            .enumerate()
            .filter(|(echo, _)| term >> echo & 1 == 1);
        let empty = left_empty.fold(CellSet::EMPTY, |cells, (_, &echo)| cells | echo);
        // Rounded counts would not cancel.
        let part = count(&position.avoiding(empty), terms).filter(LayoutCount::is_exact)?;
        let sign = if term.count_ones() % 2 == 0 {
            1.0
        } else {
            -1.0
        };
        let candidates = counted.by_candidate.iter_mut().zip(&position.candidates);
        let kept = candidates.filter(|(_, candidate)| !candidate.placement.cells.intersects(empty));
        for ((sum, _), ways) in kept.zip(part.by_candidate) {
            *sum += sign * ways;
        }
        counted.total += sign * part.total;
    }
    Some(counted)
}

/// Drops each echo that contains another, since it says nothing more.
fn without_redundant(echoes: &[CellSet]) -> Vec<CellSet> {
    let mut kept: Vec<CellSet> = Vec::new();
    for &echo in echoes {
        if !kept.iter().any(|other| other.is_subset(echo)) {
            kept.retain(|&other| !echo.is_subset(other));
            kept.push(echo);
        }
    }
    kept
}
