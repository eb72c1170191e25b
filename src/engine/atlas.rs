//! Every place that a ship can take under some rules, worked out once.

use std::ops::Range;
use std::rc::Rc;

use super::memo::Memo;
use crate::model::limits::{LENGTHS, LONGEST_SHIP, STRIDE};
use crate::model::{CellSet, Place, Rules};

/// The grid points at the bottom right, top right, bottom left and top left of a rectangle, sixteen to a row.
pub type Corners = [u8; 4];

/// A place, with its cells ready for set arithmetic.
#[derive(Clone, Copy)]
pub struct Berth {
    pub place: Place,
    pub cells: CellSet,
    /// What it denies to other ships: its cells, and their ring where ships may not touch.
    pub claimed: CellSet,
    /// Its cells and all that touch them.
    pub near: CellSet,
    /// Its position in [`Atlas::berths`].
    pub number: usize,
    /// The corners of its cells, and of its `near` cells.
    pub corners: [Corners; 2],
    /// The [`Cell::index`](crate::model::Cell) of each cell, padded to the longest ship.
    indexes: [u8; LONGEST_SHIP as usize],
    length: u8,
}

impl Berth {
    fn new(rules: &Rules, place: Place, number: usize) -> Berth {
        let cells = place.cells();
        let mut indexes = [0; LONGEST_SHIP as usize];
        for (index, cell) in indexes.iter_mut().zip(place.iter()) {
            *index = cell.index() as u8;
        }
        let (start, end) = (place.start(), place.end());
        let corners = [0, 1].map(|margin| {
            let (top, left) = (
                start.row.saturating_sub(margin) * STRIDE,
                start.col.saturating_sub(margin),
            );
            let (bottom, right) = (
                (end.row + 1 + margin).min(rules.rows()) * STRIDE,
                (end.col + 1 + margin).min(rules.cols()),
            );
            [bottom + right, top + right, bottom + left, top + left]
        });
        let (claimed, near) = (rules.claimed_by(cells), cells.grown() & rules.board());
        Berth {
            place,
            cells,
            claimed,
            near,
            number,
            corners,
            indexes,
            length: place.length(),
        }
    }

    #[inline(always)]
    pub fn indexes(&self) -> &[u8] {
        &self.indexes[..usize::from(self.length)]
    }
}

pub struct Atlas {
    pub rules: Rules,
    /// Sorted by length, for the lengths in the fleet.
    pub berths: Vec<Berth>,
    /// Where the berths of each length end.
    ends: [usize; LENGTHS],
}

impl Atlas {
    pub fn of(rules: &Rules) -> Rc<Atlas> {
        thread_local!(static LATEST: Memo<Atlas> = const { Memo::new() });
        LATEST.with(|latest| latest.get(|atlas| atlas.rules == *rules, || Atlas::new(rules)))
    }

    fn new(rules: &Rules) -> Atlas {
        let (mut berths, mut ends) = (Vec::new(), [0; LENGTHS]);
        for length in Rules::SHIP_LENGTH {
            if rules.ships().contains(&length) {
                for place in rules.places(length) {
                    berths.push(Berth::new(rules, place, berths.len()));
                }
            }
            ends[usize::from(length)] = berths.len();
        }
        Atlas {
            rules: rules.clone(),
            berths,
            ends,
        }
    }

    /// The berth of a place, unless these rules have none there.
    pub fn find(&self, place: Place) -> Option<&Berth> {
        self.berths[self.of_length(place.length())]
            .iter()
            .find(|berth| berth.place == place)
    }

    /// The numbers of the berths of one length.
    pub fn of_length(&self, length: u8) -> Range<usize> {
        self.ends[usize::from(length) - 1]..self.ends[usize::from(length)]
    }
}

pub fn touching_pairs(berths: &[&Berth]) -> usize {
    (0..berths.len())
        .map(|ship| neighbours(berths[ship], &berths[..ship]))
        .sum()
}

#[inline(always)]
pub fn neighbours(berth: &Berth, others: &[&Berth]) -> usize {
    let mut count = 0;
    for other in others {
        count += usize::from(berth.near.intersects(other.cells));
    }
    count
}
