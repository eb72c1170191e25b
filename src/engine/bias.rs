//! The habits of the campaign's captains. Each is honest, and each can be found out and exploited.

use super::glance::PerShipCells;
use crate::model::{Cell, CellSet, Direction, FitError, Fleet, Intel, Rules};
use crate::random::Random;

/// A captain takes the fleet most to their liking out of so many shuffles.
const SHUFFLES: u64 = 200;

/// How a captain differs from others of the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bias {
    /// Lays ships across, never down.
    Across,
    /// Hides along the edges of the board.
    Coast,
    /// Keeps ships close together.
    Huddle,
    /// Searches from the middle outwards.
    Middle,
    /// Searches from the top downwards.
    Sweep,
}

impl Bias {
    /// A legal fleet.
    pub fn hide(self, rules: &Rules, seed: u32) -> Result<Fleet, FitError> {
        let shuffles = if matches!(self, Bias::Middle | Bias::Sweep) {
            1
        } else {
            SHUFFLES
        };
        let fleets =
            (0..shuffles).map(|shuffle| Fleet::shuffled(rules, u64::from(seed) << 8 | shuffle));
        let fleets = fleets.collect::<Result<Vec<_>, _>>()?;
        fleets
            .into_iter()
            .min_by_key(|fleet| self.dislike(rules, fleet))
            .ok_or(FitError::NotFound)
    }

    /// The next shots, if this is a way of searching and no hit or echo is waiting to be followed up.
    pub fn search(self, intel: &Intel, count: usize, seed: u32) -> Option<Vec<Cell>> {
        let (rules, glance) = (intel.rules(), PerShipCells::of(intel));
        let distance = |cell: Cell| match self {
            Bias::Middle => Some(2 * from_middle(rules, cell)),
            Bias::Sweep => Some(3 * usize::from(cell.row)),
            _ => None,
        };
        let mut random = Random::new(u64::from(seed) << 8 | intel.shots().len() as u64);
        let (mut volley, mut crowded) = (Vec::new(), intel.misses().sides());
        while volley.len() < count && glance.trails.is_empty() {
            let cells = glance.possible.iter().filter(|cell| !volley.contains(cell));
            let rank = |&cell: &Cell| {
                (
                    crowded.contains(cell),
                    distance(cell).map(|far| far + random.below(4)),
                )
            };
            let Some(cell) = cells.min_by_key(rank) else {
                break;
            };
            distance(cell)?;
            volley.push(cell);
            crowded |= CellSet::from(cell).sides();
        }
        Some(volley).filter(|volley| !volley.is_empty())
    }

    fn dislike(self, rules: &Rules, fleet: &Fleet) -> usize {
        let cells = fleet.cells();
        match self {
            Bias::Across => fleet
                .places()
                .iter()
                .filter(|place| place.direction() == Direction::Down)
                .count(),
            Bias::Coast => (cells - coast(rules)).len(),
            Bias::Huddle => {
                let apart = |one: Cell, other: Cell| {
                    usize::from(one.row.abs_diff(other.row) + one.col.abs_diff(other.col))
                };
                cells
                    .iter()
                    .flat_map(|one| cells.iter().map(move |other| apart(one, other)))
                    .sum()
            }
            Bias::Middle | Bias::Sweep => 0,
        }
    }
}

/// The outermost cells of the board.
pub fn coast(rules: &Rules) -> CellSet {
    let is_outermost = |cell: &Cell| {
        [0, rules.rows() - 1].contains(&cell.row) || [0, rules.cols() - 1].contains(&cell.col)
    };
    rules.board().iter().filter(is_outermost).collect()
}

/// In half cells, as a king moves.
fn from_middle(rules: &Rules, cell: Cell) -> usize {
    usize::from(
        (2 * cell.row)
            .abs_diff(rules.rows() - 1)
            .max((2 * cell.col).abs_diff(rules.cols() - 1)),
    )
}
