//! One way to divide the ships into those that are listed and those that are counted row by row.

use crate::engine::position::Position;
use crate::model::limits::{LINES, MOST_SHIPS};
use crate::model::{Cell, Direction};

/// For each row, some of its cells as bits.
pub type Rows = [u16; LINES];

/// A spot as seen along the rows.
#[derive(Clone, Copy)]
pub struct Bar {
    pub spot: usize,
    pub first_row: usize,
    pub height: usize,
    pub bits: u16,
}

impl Bar {
    #[inline(always)]
    pub fn left(self) -> usize {
        self.bits.trailing_zeros() as usize
    }
}

/// One choice of which ships stand.
pub struct Split {
    /// The spots of each wreck in doubt and each standing ship.
    pub listed: Vec<Vec<Bar>>,
    /// For each row, the spots in it from left to right, each with the bit of its lying ship.
    pub lying: Vec<Vec<(usize, Bar)>>,
    /// The bits of all the lying ships.
    pub all: usize,
    /// In how many orders the lying ships of the same squads are counted.
    pub orders: f64,
    pub hits: Rows,
    pub width: usize,
}

impl Split {
    pub fn new(position: &Position, along: Direction, ships: &[usize], standing: usize) -> Split {
        let rules = &position.atlas.rules;
        let seen = |cell: Cell| {
            let (row, col) = (usize::from(cell.row), usize::from(cell.col));
            if along == Direction::Across {
                (row, col)
            } else {
                (col, row)
            }
        };
        let bars = |squad: usize, wanted: &dyn Fn(&Bar) -> bool| {
            let bar = |spot: usize| {
                let place = position.spots[spot].berth.place;
                let ((first_row, left), (last_row, right)) =
                    (seen(place.start()), seen(place.end()));
                Bar {
                    spot,
                    first_row,
                    height: last_row + 1 - first_row,
                    bits: (2 << right) - (1 << left),
                }
            };
            position.squads[squad]
                .spots()
                .map(bar)
                .filter(wanted)
                .collect::<Vec<_>>()
        };
        let (height, width) = seen(Cell::new(rules.rows(), rules.cols()));
        let lying = vec![Vec::new(); height];
        let mut split = Split {
            listed: Vec::new(),
            lying,
            all: 0,
            orders: 1.0,
            hits: [0; LINES],
            width,
        };
        for (row, col) in position.open.iter().map(seen) {
            split.hits[row] |= 1 << col;
        }
        for squad in (0..position.squads.len()).filter(|&squad| position.squads[squad].sunk) {
            split.listed.push(bars(squad, &|_| true));
        }
        let mut alike = [0.0; MOST_SHIPS];
        for (ship, &squad) in ships.iter().enumerate() {
            if standing >> ship & 1 == 1 {
                split.listed.push(bars(squad, &|bar| bar.height > 1));
                continue;
            }
            for bar in bars(squad, &|bar| bar.height == 1) {
                let row = &mut split.lying[bar.first_row];
                let after = row.partition_point(|(_, other)| other.left() <= bar.left());
                row.insert(after, (split.all + 1, bar));
            }
            split.all = split.all * 2 + 1;
            alike[squad] += 1.0;
            split.orders *= alike[squad];
        }
        split
    }
}
