//! Hitting sets: small sets of cells that contain a cell of every placement of some ship.
//!
//! For a ship of two cells, the smallest is a minimum vertex cover, found by bipartite matching. For a longer ship they
//! are evenly spaced diagonals.

use crate::engine::position::{Position, ShipGroup};
use crate::model::limits::{CELL_TABLE_SIZE, LONGEST_SIDE};
use crate::model::{Cell, CellSet};

/// A hitting set may miss a candidate whose chance is below this share of the average.
const UNLIKELY: f64 = 0.3;

/// Returns the hitting sets worth trying for the shortest ship that is likely to be still hidden.
pub fn for_shortest_ship(position: &Position, chances: &[f64]) -> Vec<CellSet> {
    let hidden = |group: &ShipGroup| chances[group.hidden.clone()].iter().sum::<f64>();
    let Some(group) = position
        .groups
        .iter()
        .rfind(|group| group.length > 1 && hidden(group) > 0.3)
    else {
        return Vec::new();
    };
    // Take every `step`-th diagonal, both ways. For a ship of two cells, both give the colours of a chessboard.
    let step = usize::from(group.length);
    let mut hitting_sets = vec![CellSet::EMPTY; 2 * step];
    for cell in position.unfired.iter() {
        hitting_sets[usize::from(cell.row + cell.col) % step].insert(cell);
        hitting_sets[usize::from(cell.row + LONGEST_SIDE - cell.col) % step + step].insert(cell);
    }
    if step > 2 {
        return hitting_sets;
    }
    let floor = UNLIKELY * hidden(group) / group.hidden.len() as f64;
    let mut matching = Matching {
        partners: [CellSet::EMPTY; CELL_TABLE_SIZE],
        mates: [None; CELL_TABLE_SIZE],
        seen: CellSet::EMPTY,
    };
    for candidate in group
        .hidden
        .clone()
        .filter(|&candidate| chances[candidate] > floor)
    {
        let place = position.candidates[candidate].placement.place;
        matching.partners[place.start().index()].insert(place.end());
        matching.partners[place.end().index()].insert(place.start());
    }
    for cell in hitting_sets[0].iter() {
        matching.seen = CellSet::EMPTY;
        matching.augment(cell);
    }
    vec![
        matching.minimum_cover(hitting_sets[0], hitting_sets[1]),
        matching.minimum_cover(hitting_sets[1], hitting_sets[0]),
    ]
}

/// A maximum matching between the two colours of the chessboard, in which each edge is a two-cell candidate. By Kőnig's
/// theorem, the smallest hitting set has one cell of each matched pair.
struct Matching {
    /// For each cell, the cells with which it forms a candidate.
    partners: [CellSet; CELL_TABLE_SIZE],
    /// For each cell, the cell with which it is matched.
    mates: [Option<Cell>; CELL_TABLE_SIZE],
    seen: CellSet,
}

impl Matching {
    /// Looks for an augmenting path from the cell, and returns whether it found one.
    fn augment(&mut self, cell: Cell) -> bool {
        self.seen.insert(cell);
        for partner in self.partners[cell.index()].iter() {
            if !self.seen.contains(partner) {
                self.seen.insert(partner);
                if self.mates[partner.index()].is_none_or(|mate| self.augment(mate)) {
                    self.mates[cell.index()] = Some(partner);
                    self.mates[partner.index()] = Some(cell);
                    return true;
                }
            }
        }
        false
    }

    /// Returns a minimum vertex cover. It keeps to `colour`, except in regions where the `other` colour needs fewer
    /// cells.
    fn minimum_cover(&mut self, colour: CellSet, other: CellSet) -> CellSet {
        self.seen = CellSet::EMPTY;
        for cell in colour.iter() {
            if self.mates[cell.index()].is_none() {
                // No more pairs can be made, so this only marks the cells that it reaches.
                self.augment(cell);
            }
        }
        (colour - self.seen) | (other & self.seen)
    }
}
