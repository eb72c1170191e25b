//! Lets a counter that knows nothing of sonar count only the layouts with a ship in every echo.
//!
//! By inclusion and exclusion: all layouts, less those that leave one echo empty, plus those that leave two, and so on.

use super::tally::Tally;
use crate::engine::position::Position;
use crate::model::{CellSet, Stock};

/// `count` is given a position without echoes, and how many such counts share its budget.
pub fn count(
    position: &Position,
    count: &dyn Fn(&Position, usize) -> Option<Tally>,
) -> Option<Tally> {
    if position.echoes.is_empty() {
        return count(position, 1);
    }
    let echoes = telling(&position.echoes);
    let terms = (echoes.len() <= Stock::MOST.into()).then(|| 1usize << echoes.len())?;
    let mut tally = Tally::new(position, true);
    for term in 0..terms {
        let left_empty = echoes
            .iter()
            .enumerate()
            .filter(|(echo, _)| term >> echo & 1 == 1);
        let empty = left_empty.fold(CellSet::EMPTY, |cells, (_, &echo)| cells | echo);
        // Rounded counts would not cancel.
        let part = count(&position.avoiding(empty), terms).filter(Tally::is_exact)?;
        let sign = if term.count_ones() % 2 == 0 {
            1.0
        } else {
            -1.0
        };
        let spots = tally.by_spot.iter_mut().zip(&position.spots);
        let kept = spots.filter(|(_, spot)| !spot.berth.cells.intersects(empty));
        kept.zip(part.by_spot)
            .for_each(|((sum, _), ways)| *sum += sign * ways);
        tally.total += sign * part.total;
    }
    Some(tally)
}

/// An echo that contains another says nothing more.
fn telling(echoes: &[CellSet]) -> Vec<CellSet> {
    let mut kept: Vec<CellSet> = Vec::new();
    for &echo in echoes {
        if !kept.iter().any(|other| other.is_subset(echo)) {
            kept.retain(|&other| !echo.is_subset(other));
            kept.push(echo);
        }
    }
    kept
}
