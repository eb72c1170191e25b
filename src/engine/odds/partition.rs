//! A partition of the ships for the row counter, into those that are enumerated and those that are counted row by row.

use crate::engine::position::Position;
use crate::model::limits::{LINE_TABLE_SIZE, MOST_SHIPS};
use crate::model::{Cell, Direction};

/// A set of cells, as one bit mask for each row.
pub type RowBits = [u16; LINE_TABLE_SIZE];

/// A candidate as the rows that it crosses, and the bits that it takes in each of them.
#[derive(Clone, Copy)]
pub struct RowMask {
    pub candidate: usize,
    pub first_row: usize,
    pub height: usize,
    pub bits: u16,
}

impl RowMask {
    /// Returns its first column.
    #[inline(always)]
    pub fn left(self) -> usize {
        self.bits.trailing_zeros() as usize
    }
}

/// One choice of which ships are vertical.
pub struct Partition {
    /// The candidates of each ship to enumerate: the wrecks whose place is in doubt, and the vertical ships.
    pub listed: Vec<Vec<RowMask>>,
    /// For each row, the horizontal candidates in it from left to right, each with the bit of its ship.
    pub horizontal: Vec<Vec<(usize, RowMask)>>,
    /// The bits of all the horizontal ships.
    pub all_horizontal: usize,
    /// The number of times that each layout is counted, because horizontal ships of one group can swap places.
    pub permutations: f64,
    /// The open hits.
    pub hits: RowBits,
    pub width: usize,
}

impl Partition {
    /// Builds the partition in which rows run `along` this direction. `ships` has the group of each ship afloat, and
    /// `vertical` has a bit for each of those that is vertical.
    pub fn new(
        position: &Position,
        along: Direction,
        ships: &[usize],
        vertical: usize,
    ) -> Partition {
        let rules = &position.all_placements.rules;
        let oriented = |cell: Cell| {
            let row = usize::from(cell.row);
            let col = usize::from(cell.col);
            if along == Direction::Across {
                (row, col)
            } else {
                (col, row)
            }
        };
        let masks = |group: usize, wanted: &dyn Fn(&RowMask) -> bool| {
            let mask = |candidate: usize| {
                let place = position.candidates[candidate].placement.place;
                let (first_row, left) = oriented(place.start());
                let (last_row, right) = oriented(place.end());
                RowMask {
                    candidate,
                    first_row,
                    height: last_row + 1 - first_row,
                    bits: (2 << right) - (1 << left),
                }
            };
            position.groups[group]
                .candidates()
                .map(mask)
                .filter(wanted)
                .collect::<Vec<_>>()
        };
        let (height, width) = oriented(Cell::new(rules.rows(), rules.cols()));
        let horizontal = vec![Vec::new(); height];
        let mut partition = Partition {
            listed: Vec::new(),
            horizontal,
            all_horizontal: 0,
            permutations: 1.0,
            hits: [0; LINE_TABLE_SIZE],
            width,
        };
        for (row, col) in position.open_hits.iter().map(oriented) {
            partition.hits[row] |= 1 << col;
        }
        for group in (0..position.groups.len()).filter(|&group| position.groups[group].sunk) {
            partition.listed.push(masks(group, &|_| true));
        }
        let mut alike = [0.0; MOST_SHIPS];
        for (ship, &group) in ships.iter().enumerate() {
            if vertical >> ship & 1 == 1 {
                partition.listed.push(masks(group, &|mask| mask.height > 1));
                continue;
            }
            for mask in masks(group, &|mask| mask.height == 1) {
                let row = &mut partition.horizontal[mask.first_row];
                let after = row.partition_point(|(_, other)| other.left() <= mask.left());
                row.insert(after, (partition.all_horizontal + 1, mask));
            }
            partition.all_horizontal = partition.all_horizontal * 2 + 1;
            alike[group] += 1.0;
            partition.permutations *= alike[group];
        }
        partition
    }
}
