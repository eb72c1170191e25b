//! The biases of the campaign's captains. No bias cheats, and a player can notice and exploit each one.

use super::per_ship_cells::PerShipCells;
use crate::model::{Cell, CellSet, Direction, FitError, Fleet, Intel, Rules};
use crate::random::Random;

/// The number of shuffled fleets from which a captain picks the one that best suits their bias.
const SHUFFLES: u64 = 200;

/// The way in which a captain differs from other players of the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bias {
    /// Lays ships across, never down.
    Across,
    /// Hides along the edges of the board.
    Edges,
    /// Keeps ships close together.
    Huddle,
    /// Searches from the middle outwards.
    Middle,
    /// Searches from the top downwards.
    TopDown,
}

impl Bias {
    /// Returns a legal fleet that shows this bias.
    pub fn hide(self, rules: &Rules, seed: u32) -> Result<Fleet, FitError> {
        let shuffles = if matches!(self, Bias::Middle | Bias::TopDown) {
            1
        } else {
            SHUFFLES
        };
        let fleets =
            (0..shuffles).map(|shuffle| Fleet::shuffled(rules, u64::from(seed) << 8 | shuffle));
        let fleets = fleets.collect::<Result<Vec<_>, _>>()?;
        fleets
            .into_iter()
            .min_by_key(|fleet| self.penalty(rules, fleet))
            .ok_or(FitError::NotFound)
    }

    /// Returns the next shots. Returns `None` if this bias is not about searching, or if a hit or an echo is waiting to
    /// be followed up.
    pub fn search(self, intel: &Intel, count: usize, seed: u32) -> Option<Vec<Cell>> {
        let distance: fn(&Rules, Cell) -> usize = match self {
            Bias::Middle => |rules, cell| 2 * distance_from_middle(rules, cell),
            Bias::TopDown => |_, cell| 3 * usize::from(cell.row),
            Bias::Across | Bias::Edges | Bias::Huddle => return None,
        };
        let per_ship = PerShipCells::of(intel);
        if !per_ship.follow_ups.is_empty() {
            return None;
        }
        let mut random = Random::new(u64::from(seed) << 8 | intel.shots().len() as u64);
        let mut volley = Vec::new();
        let mut beside_shots = intel.misses().sides();
        while volley.len() < count {
            let cells = per_ship
                .possible
                .iter()
                .filter(|cell| !volley.contains(cell));
            let rank = |&cell: &Cell| {
                (
                    beside_shots.contains(cell),
                    distance(intel.rules(), cell) + random.below(4),
                )
            };
            let Some(cell) = cells.min_by_key(rank) else {
                break;
            };

            volley.push(cell);
            beside_shots |= CellSet::from(cell).sides();
        }
        if volley.is_empty() {
            return None;
        }
        Some(volley)
    }

    /// Measures how badly a fleet suits this bias. Lower is better.
    fn penalty(self, rules: &Rules, fleet: &Fleet) -> usize {
        let cells = fleet.cells();
        match self {
            Bias::Across => fleet
                .places()
                .iter()
                .filter(|place| place.direction() == Direction::Down)
                .count(),
            Bias::Edges => (cells - edge_cells(rules)).len(),
            Bias::Huddle => {
                let apart = |one: Cell, other: Cell| {
                    usize::from(one.row.abs_diff(other.row) + one.col.abs_diff(other.col))
                };
                cells
                    .iter()
                    .flat_map(|one| cells.iter().map(move |other| apart(one, other)))
                    .sum()
            }
            Bias::Middle | Bias::TopDown => 0,
        }
    }
}

/// Returns the outermost cells of the board.
pub fn edge_cells(rules: &Rules) -> CellSet {
    let is_outermost = |cell: &Cell| {
        [0, rules.rows() - 1].contains(&cell.row) || [0, rules.cols() - 1].contains(&cell.col)
    };
    rules.board().iter().filter(is_outermost).collect()
}

/// Returns the Chebyshev distance from the middle of the board, in half cells.
fn distance_from_middle(rules: &Rules, cell: Cell) -> usize {
    usize::from(
        (2 * cell.row)
            .abs_diff(rules.rows() - 1)
            .max((2 * cell.col).abs_diff(rules.cols() - 1)),
    )
}
