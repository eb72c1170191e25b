//! Counts the layouts of one [`Split`], and how many of them use each spot.

use std::ops::Range;

use super::lane::Lane;
use super::split::{Rows, Split};
use super::subsets::Tables;
use crate::engine::position::Position;
use crate::model::limits::LINES;

// Scratch tables, one for each boundary between rows. Each counts the lying ships on one side of the boundary.
/// Above it and below it, with the last listed ship left out.
const ABOVE: usize = 0;
const BELOW: usize = LINES;
/// Above it and below it, with that ship at one spot.
const ABOVE_ONE: usize = 2 * LINES;
const BELOW_ONE: usize = 3 * LINES;
/// Above it and below it, summed over that ship's spots on that side.
const ABOVE_ANY: usize = 4 * LINES;
const BELOW_ANY: usize = 5 * LINES;
const SCRATCH: usize = 6 * LINES;

/// The total, and the count for each spot.
pub fn count(position: &Position, split: &Split) -> (f64, Vec<f64>) {
    let mut counter = Counter::new(position, split);
    let total = counter.list(0, 0, [0; LINES]);
    counter.credit_lying();
    (total, counter.by_spot)
}

struct Counter<'a> {
    position: &'a Position<'a>,
    split: &'a Split,
    by_spot: Vec<f64>,
    /// After the scratch, two for each row met: the ways to lay each subset in it, and in all the other rows.
    tables: Tables,
    /// For a row and the cells taken in it, the first of its two tables, or 0 if it has not been met.
    known: Box<[u32]>,
    met: Vec<Lane>,
}

impl<'a> Counter<'a> {
    fn new(position: &'a Position, split: &'a Split) -> Counter<'a> {
        let mut tables = Tables::new(split.all);
        tables.grow(SCRATCH);
        let known = vec![0; split.lying.len() << split.width].into_boxed_slice();
        Counter {
            position,
            split,
            by_spot: vec![0.0; position.spots.len()],
            tables,
            known,
            met: Vec::new(),
        }
    }

    /// The layouts in which the listed ships before `ship` have `taken` these cells, the latest at spot `previous`.
    fn list(&mut self, ship: usize, previous: usize, taken: Rows) -> f64 {
        let (split, spots) = (self.split, &self.position.spots);
        let Some(bars) = split.listed.get(ship) else {
            // With nothing to list, a bar of no height stands in.
            self.join_rows(&taken);
            let total = self.lay_around(0..0, &taken);
            self.credit_rows(&taken);
            return total;
        };
        let (last, mut total) = (ship + 1 == split.listed.len(), 0.0);
        if last {
            self.join_rows(&taken);
        }
        for bar in bars {
            if ship > 0 && bar.spot <= previous && spots[bar.spot].squad == spots[previous].squad {
                continue;
            }
            let (mut now, mut clash, rows) = (taken, 0, bar.first_row..bar.first_row + bar.height);
            for row in &mut now[rows.clone()] {
                clash |= *row & bar.bits;
                *row |= bar.bits;
            }
            if clash == 0 {
                let ways = if last {
                    self.lay_around(rows, &now)
                } else {
                    self.list(ship + 1, bar.spot, now)
                };
                self.by_spot[bar.spot] += ways;
                total += ways;
            }
        }
        if last && total > 0.0 {
            self.credit_rows(&taken);
        }
        total
    }

    /// The work that all spots of the last listed ship share.
    fn join_rows(&mut self, taken: &Rows) {
        let height = self.split.lying.len();
        self.tables.clear(SCRATCH);
        *self.tables.at(ABOVE, 0) = 1.0;
        *self.tables.at(BELOW + height, 0) = 1.0;
        for (down, up) in (0..height).zip((0..height).rev()) {
            let (upper, lower) = (self.table(down, taken), self.table(up, taken));
            self.tables.join(ABOVE + down + 1, ABOVE + down, upper);
            self.tables.join(BELOW + up, BELOW + up + 1, lower);
        }
    }

    /// The ways to lay the lying ships when the last listed ship has changed these rows, and no others.
    fn lay_around(&mut self, rows: Range<usize>, taken: &Rows) -> f64 {
        let (mut above, mut below) = (ABOVE + rows.start, BELOW + rows.end);
        for row in rows.clone() {
            let inside = self.table(row, taken);
            self.tables.set_joined(ABOVE_ONE + row + 1, above, inside);
            above = ABOVE_ONE + row + 1;
        }
        let total = self.tables.whole(above, below, self.split.all);
        if total > 0.0 {
            // `ABOVE` at the top edge is the table of an empty part, so joining it only adds.
            self.tables.join(ABOVE_ANY + rows.end, above, ABOVE);
            for row in rows.clone().rev() {
                let above = if row == rows.start {
                    ABOVE + row
                } else {
                    ABOVE_ONE + row
                };
                let inside = self.table(row, taken);
                self.tables.join(inside + 1, above, below);
                self.tables.set_joined(BELOW_ONE + row, below, inside);
                below = BELOW_ONE + row;
            }
            self.tables.join(BELOW_ANY + rows.start, below, ABOVE);
        }
        total
    }

    /// Credits the rows that the last listed ship left unchanged, by lying wholly above or below them.
    fn credit_rows(&mut self, taken: &Rows) {
        let height = self.split.lying.len();
        for (down, up) in (0..height).zip((0..height).rev()) {
            let (upper, lower) = (self.table(down, taken), self.table(up, taken));
            self.tables
                .join(upper + 1, ABOVE_ANY + down, BELOW + down + 1);
            self.tables
                .join(ABOVE_ANY + down + 1, ABOVE_ANY + down, upper);
            self.tables.join(lower + 1, BELOW_ANY + up + 1, ABOVE + up);
            self.tables.join(BELOW_ANY + up, BELOW_ANY + up + 1, lower);
        }
    }

    #[inline(always)]
    fn table(&mut self, row: usize, taken: &Rows) -> usize {
        let key = row << self.split.width | usize::from(taken[row]);
        if self.known[key] == 0 {
            self.known[key] = self.meet(row, taken[row]) as u32;
        }
        self.known[key] as usize
    }

    fn meet(&mut self, row: usize, taken: u16) -> usize {
        let inside = self.tables.grow(2);
        let lane = Lane::new(self.split, row, taken);
        for (set, &ways) in lane.ways().iter().enumerate() {
            *self.tables.at(inside, set) = ways;
        }
        self.met.push(lane);
        inside
    }

    /// Each way to fill a row is in as many layouts as there are ways to lay the other ships outside it.
    fn credit_lying(&mut self) {
        let all = self.split.all;
        for (index, lane) in self.met.iter().enumerate() {
            let outside = &mut |set| *self.tables.at(SCRATCH + 2 * index + 1, all - set);
            lane.credit(outside, &mut self.by_spot);
        }
    }
}
