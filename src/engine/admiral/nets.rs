//! Nets: small sets of cells that a ship of some length cannot slip through.

use crate::engine::position::{Position, Squad};
use crate::model::limits::{INDEXES, LONGEST_SIDE};
use crate::model::{Cell, CellSet};

/// A net need not catch a spot that is this much less likely than the average one.
const UNLIKELY: f64 = 0.3;

/// The nets worth trying for the shortest ship that is likely to be still hidden.
pub fn for_shortest_ship(position: &Position, chances: &[f64]) -> Vec<CellSet> {
    let hidden = |squad: &Squad| chances[squad.hidden.clone()].iter().sum::<f64>();
    let Some(squad) = position
        .squads
        .iter()
        .rfind(|squad| squad.length > 1 && hidden(squad) > 0.3)
    else {
        return Vec::new();
    };
    // Every so many diagonals, falling and rising. For two cells these are the same: the colours of a chessboard.
    let step = usize::from(squad.length);
    let mut nets = vec![CellSet::EMPTY; 2 * step];
    for cell in position.unfired.iter() {
        nets[usize::from(cell.row + cell.col) % step].insert(cell);
        nets[usize::from(cell.row + LONGEST_SIDE - cell.col) % step + step].insert(cell);
    }
    if step > 2 {
        return nets;
    }
    let floor = UNLIKELY * hidden(squad) / squad.hidden.len() as f64;
    let mut pairing = Pairing {
        partners: [CellSet::EMPTY; INDEXES],
        mates: [None; INDEXES],
        seen: CellSet::EMPTY,
    };
    for spot in squad.hidden.clone().filter(|&spot| chances[spot] > floor) {
        let place = position.spots[spot].berth.place;
        pairing.partners[place.start().index()].insert(place.end());
        pairing.partners[place.end().index()].insert(place.start());
    }
    for cell in nets[0].iter() {
        pairing.seen = CellSet::EMPTY;
        pairing.augment(cell);
    }
    vec![
        pairing.smallest_net(nets[0], nets[1]),
        pairing.smallest_net(nets[1], nets[0]),
    ]
}

/// As many two-cell spots as fit side by side. By Kőnig's theorem, the smallest net has one cell of each.
struct Pairing {
    partners: [CellSet; INDEXES],
    mates: [Option<Cell>; INDEXES],
    seen: CellSet,
}

impl Pairing {
    /// Finds the cell a mate, moving other pairs along if need be.
    fn augment(&mut self, cell: Cell) -> bool {
        self.seen.insert(cell);
        for partner in self.partners[cell.index()].iter() {
            if !self.seen.contains(partner) {
                self.seen.insert(partner);
                if self.mates[partner.index()].is_none_or(|mate| self.augment(mate)) {
                    (self.mates[cell.index()], self.mates[partner.index()]) =
                        (Some(partner), Some(cell));
                    return true;
                }
            }
        }
        false
    }

    /// Keeps to one colour of the chessboard, except in the waters where the `other` takes fewer cells.
    fn smallest_net(&mut self, colour: CellSet, other: CellSet) -> CellSet {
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
