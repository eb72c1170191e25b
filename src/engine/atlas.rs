//! Every place that a ship can take under some rules, worked out once.

use std::ops::Range;
use std::rc::Rc;

use super::memo::Memo;
use crate::model::{CellSet, Place, Rules};

/// A place, with its cells ready for set arithmetic.
#[derive(Clone, Copy)]
pub struct Berth {
    pub place: Place,
    pub cells: CellSet,
    /// What it denies to other ships: its cells, and their ring where ships may not touch.
    pub claimed: CellSet,
    /// The [`Cell::index`](crate::model::Cell) of each cell, padded to the longest ship.
    indexes: [u8; 8],
    length: u8,
}

impl Berth {
    fn new(rules: &Rules, place: Place) -> Berth {
        let cells = place.cells();
        let mut indexes = [0; 8];
        for (index, cell) in indexes.iter_mut().zip(place.iter()) {
            *index = cell.index() as u8;
        }
        Berth { place, cells, claimed: rules.claimed_by(cells), indexes, length: place.length() }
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
    ends: [usize; 9],
}

impl Atlas {
    pub fn of(rules: &Rules) -> Rc<Atlas> {
        thread_local!(static LATEST: Memo<Atlas> = const { Memo::new() });
        LATEST.with(|latest| latest.get(|atlas| atlas.rules == *rules, || Atlas::new(rules)))
    }

    fn new(rules: &Rules) -> Atlas {
        let (mut berths, mut ends) = (Vec::new(), [0; 9]);
        for length in Rules::SHIP_LENGTH {
            if rules.ships().contains(&length) {
                for place in rules.places(length) {
                    berths.push(Berth::new(rules, place));
                }
            }
            ends[usize::from(length)] = berths.len();
        }
        Atlas { rules: rules.clone(), berths, ends }
    }

    /// The numbers of the berths of one length.
    pub fn of_length(&self, length: u8) -> Range<usize> {
        self.ends[usize::from(length) - 1]..self.ends[usize::from(length)]
    }
}
