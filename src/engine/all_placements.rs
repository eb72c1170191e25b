//! All placements: every place that a ship can take under some rules, computed once and cached.

use std::ops::Range;
use std::rc::Rc;

use super::memo::Memo;
use crate::model::limits::{LENGTH_TABLE_SIZE, LONGEST_SHIP, ROW_STRIDE};
use crate::model::{CellSet, Fleet, Place, Rules};

/// The grid points at the bottom right, top right, bottom left and top left of a rectangle, with sixteen points to a
/// row. They index the tables of prefix sums.
pub type Corners = [u8; 4];

/// A [`Place`] on a particular board, with its cells precomputed for fast set operations.
#[derive(Clone, Copy)]
pub struct Placement {
    pub place: Place,
    pub cells: CellSet,
    /// The cells that it denies to other ships: its own, and the ring around them if ships may not touch.
    pub claimed: CellSet,
    /// Its cells and every cell that touches them.
    pub with_ring: CellSet,
    /// Its index in [`AllPlacements::list`].
    pub number: usize,
    /// The corners of the rectangle of `cells`, and then those of `with_ring`.
    pub corners: [Corners; 2],
    /// The [`Cell::index`](crate::model::Cell) of each cell, padded to the longest ship.
    indexes: [u8; LONGEST_SHIP as usize],
    length: u8,
}

impl Placement {
    fn new(rules: &Rules, place: Place, number: usize) -> Placement {
        let cells = place.cells();
        let mut indexes = [0; LONGEST_SHIP as usize];
        for (index, cell) in indexes.iter_mut().zip(place.iter()) {
            *index = cell.index() as u8;
        }
        let start = place.start();
        let end = place.end();
        let corners = [0, 1].map(|margin| {
            let top = start.row.saturating_sub(margin) * ROW_STRIDE;
            let left = start.col.saturating_sub(margin);
            let bottom = (end.row + 1 + margin).min(rules.rows()) * ROW_STRIDE;
            let right = (end.col + 1 + margin).min(rules.cols());
            [bottom + right, top + right, bottom + left, top + left]
        });
        let claimed = rules.claimed_by(cells);
        let with_ring = cells.grown() & rules.board();
        Placement {
            place,
            cells,
            claimed,
            with_ring,
            number,
            corners,
            indexes,
            length: place.length(),
        }
    }

    /// Returns the index of each of its cells.
    #[inline(always)]
    pub fn indexes(&self) -> &[u8] {
        &self.indexes[..usize::from(self.length)]
    }
}

/// Every placement on the empty board, for each ship length in the fleet.
pub struct AllPlacements {
    pub rules: Rules,
    /// The placements, sorted by length.
    pub list: Vec<Placement>,
    /// For each length, the index in `list` just past its last placement.
    ends: [usize; LENGTH_TABLE_SIZE],
}

impl AllPlacements {
    /// Returns the placements for these rules. The latest result is cached.
    pub fn of(rules: &Rules) -> Rc<AllPlacements> {
        thread_local!(static LATEST: Memo<AllPlacements> = const { Memo::new() });
        LATEST.with(|latest| {
            latest.get(
                |all_placements| all_placements.rules == *rules,
                || AllPlacements::new(rules),
            )
        })
    }

    fn new(rules: &Rules) -> AllPlacements {
        let mut placements = Vec::new();
        let mut ends = [0; LENGTH_TABLE_SIZE];
        for length in Rules::SHIP_LENGTH {
            if rules.ships().contains(&length) {
                for place in rules.places(length) {
                    placements.push(Placement::new(rules, place, placements.len()));
                }
            }
            ends[usize::from(length)] = placements.len();
        }
        AllPlacements {
            rules: rules.clone(),
            list: placements,
            ends,
        }
    }

    /// Returns the placement at `place`, or `None` if these rules have none there.
    pub fn find(&self, place: Place) -> Option<&Placement> {
        self.list[self.of_length(place.length())]
            .iter()
            .find(|placement| placement.place == place)
    }

    /// Returns the placement of each ship of a fleet that is legal under these rules.
    pub fn of_fleet(&self, fleet: &Fleet) -> Vec<&Placement> {
        fleet
            .places()
            .iter()
            .filter_map(|&place| self.find(place))
            .collect()
    }

    /// Returns the indexes in `list` of the placements of one length.
    pub fn of_length(&self, length: u8) -> Range<usize> {
        self.ends[usize::from(length) - 1]..self.ends[usize::from(length)]
    }
}

/// Counts the pairs among these placements that touch each other.
pub fn touching_pairs(placements: &[&Placement]) -> usize {
    (0..placements.len())
        .map(|ship| neighbours(placements[ship], &placements[..ship]))
        .sum()
}

/// Counts the `others` that touch this placement.
#[inline(always)]
pub fn neighbours(placement: &Placement, others: &[&Placement]) -> usize {
    let mut count = 0;
    for other in others {
        count += usize::from(placement.with_ring.intersects(other.cells));
    }
    count
}
