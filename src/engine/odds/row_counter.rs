//! Dynamic programming over rows: counts the layouts of one [`Partition`], and how many of them use each candidate.

use std::ops::Range;

use super::partition::{Partition, RowBits};
use super::row_ways::RowWays;
use super::subset_tables::SubsetTables;
use crate::engine::position::Position;
use crate::model::limits::LINE_TABLE_SIZE;

// Scratch tables, one for each boundary between rows. Each counts the horizontal ships on one side of the boundary.
/// The tables for the rows above each boundary, with the last listed ship left out.
const ABOVE: usize = 0;
/// The tables for the rows below each boundary, with the last listed ship left out.
const BELOW: usize = LINE_TABLE_SIZE;
/// The tables for the rows above each boundary, with the last listed ship at one candidate.
const ABOVE_ONE: usize = 2 * LINE_TABLE_SIZE;
/// The tables for the rows below each boundary, with the last listed ship at one candidate.
const BELOW_ONE: usize = 3 * LINE_TABLE_SIZE;
/// The tables for the rows above each boundary, summed over that ship's candidates above it.
const ABOVE_ANY: usize = 4 * LINE_TABLE_SIZE;
/// The tables for the rows below each boundary, summed over that ship's candidates below it.
const BELOW_ANY: usize = 5 * LINE_TABLE_SIZE;
/// The number of scratch tables.
const SCRATCH: usize = 6 * LINE_TABLE_SIZE;

/// Returns the number of layouts, and the number that use each candidate.
pub fn count(position: &Position, partition: &Partition) -> (f64, Vec<f64>) {
    let mut counter = RowCounter::new(position, partition);
    let total = counter.place_listed(0, 0, [0; LINE_TABLE_SIZE]);
    counter.credit_horizontal();
    (total, counter.by_candidate)
}

struct RowCounter<'a> {
    position: &'a Position<'a>,
    partition: &'a Partition,
    by_candidate: Vec<f64>,
    /// The scratch tables, and then two for each cached row: the ways to lay each subset in it, and in all the other
    /// rows.
    tables: SubsetTables,
    /// For a row and the cells taken in it, the first of its two tables, or 0 if it is not cached.
    cache_index: Box<[u32]>,
    /// The cached rows, in the order of their tables.
    cached_rows: Vec<RowWays>,
}

impl<'a> RowCounter<'a> {
    fn new(position: &'a Position, partition: &'a Partition) -> RowCounter<'a> {
        let mut tables = SubsetTables::new(partition.all_horizontal);
        tables.grow(SCRATCH);
        let cache_index = vec![0; partition.horizontal.len() << partition.width].into_boxed_slice();
        RowCounter {
            position,
            partition,
            by_candidate: vec![0.0; position.candidates.len()],
            tables,
            cache_index,
            cached_rows: Vec::new(),
        }
    }

    /// Counts the layouts in which the listed ships before `ship` have `taken` these cells. The latest of those ships
    /// is at the candidate `previous`.
    fn place_listed(&mut self, ship: usize, previous: usize, taken: RowBits) -> f64 {
        let partition = self.partition;
        let candidates = &self.position.candidates;
        let Some(masks) = partition.listed.get(ship) else {
            // With nothing to list, a ship that changes no rows stands in.
            self.combine_rows(&taken);
            let total = self.count_around(0..0, &taken);
            self.credit_rows(&taken);
            return total;
        };
        let last = ship + 1 == partition.listed.len();
        let mut total = 0.0;
        if last {
            self.combine_rows(&taken);
        }
        for mask in masks {
            if ship > 0
                && mask.candidate <= previous
                && candidates[mask.candidate].group == candidates[previous].group
            {
                continue;
            }
            let mut now = taken;
            let mut clash = 0;
            let rows = mask.first_row..mask.first_row + mask.height;
            for row in &mut now[rows.clone()] {
                clash |= *row & mask.bits;
                *row |= mask.bits;
            }
            if clash == 0 {
                let ways = if last {
                    self.count_around(rows, &now)
                } else {
                    self.place_listed(ship + 1, mask.candidate, now)
                };
                self.by_candidate[mask.candidate] += ways;
                total += ways;
            }
        }
        if last && total > 0.0 {
            self.credit_rows(&taken);
        }
        total
    }

    /// Fills the `ABOVE` and `BELOW` tables, which all candidates of the last listed ship share.
    fn combine_rows(&mut self, taken: &RowBits) {
        let height = self.partition.horizontal.len();
        self.tables.clear(SCRATCH);
        *self.tables.at(ABOVE, 0) = 1.0;
        *self.tables.at(BELOW + height, 0) = 1.0;
        for (down, up) in (0..height).zip((0..height).rev()) {
            let upper = self.table(down, taken);
            let lower = self.table(up, taken);
            self.tables
                .add_convolution(ABOVE + down + 1, ABOVE + down, upper);
            self.tables
                .add_convolution(BELOW + up, BELOW + up + 1, lower);
        }
    }

    /// Counts the ways to lay the horizontal ships when the last listed ship has changed these rows, and no others.
    fn count_around(&mut self, rows: Range<usize>, taken: &RowBits) -> f64 {
        let mut above = ABOVE + rows.start;
        let mut below = BELOW + rows.end;
        for row in rows.clone() {
            let inside = self.table(row, taken);
            self.tables
                .set_convolution(ABOVE_ONE + row + 1, above, inside);
            above = ABOVE_ONE + row + 1;
        }
        let total = self
            .tables
            .convolution_at(above, below, self.partition.all_horizontal);
        if total > 0.0 {
            // `ABOVE` at the top edge is the table of an empty part, so convolving with it only adds.
            self.tables
                .add_convolution(ABOVE_ANY + rows.end, above, ABOVE);
            for row in rows.clone().rev() {
                let above = if row == rows.start {
                    ABOVE + row
                } else {
                    ABOVE_ONE + row
                };
                let inside = self.table(row, taken);
                self.tables.add_convolution(inside + 1, above, below);
                self.tables.set_convolution(BELOW_ONE + row, below, inside);
                below = BELOW_ONE + row;
            }
            self.tables
                .add_convolution(BELOW_ANY + rows.start, below, ABOVE);
        }
        total
    }

    /// Credits the rows that the last listed ship left unchanged, because it lies wholly above or below them.
    fn credit_rows(&mut self, taken: &RowBits) {
        let height = self.partition.horizontal.len();
        for (down, up) in (0..height).zip((0..height).rev()) {
            let upper = self.table(down, taken);
            let lower = self.table(up, taken);
            self.tables
                .add_convolution(upper + 1, ABOVE_ANY + down, BELOW + down + 1);
            self.tables
                .add_convolution(ABOVE_ANY + down + 1, ABOVE_ANY + down, upper);
            self.tables
                .add_convolution(lower + 1, BELOW_ANY + up + 1, ABOVE + up);
            self.tables
                .add_convolution(BELOW_ANY + up, BELOW_ANY + up + 1, lower);
        }
    }

    /// Returns the first table of a row with these cells taken, computing it if it is not cached.
    #[inline(always)]
    fn table(&mut self, row: usize, taken: &RowBits) -> usize {
        let key = row << self.partition.width | usize::from(taken[row]);
        if self.cache_index[key] == 0 {
            self.cache_index[key] = self.cache_row(row, taken[row]) as u32;
        }
        self.cache_index[key] as usize
    }

    /// Computes and caches a row, and returns the number of its first table.
    fn cache_row(&mut self, row: usize, taken: u16) -> usize {
        let inside = self.tables.grow(2);
        let row_ways = RowWays::new(self.partition, row, taken);
        for (subset, &ways) in row_ways.ways().iter().enumerate() {
            *self.tables.at(inside, subset) = ways;
        }
        self.cached_rows.push(row_ways);
        inside
    }

    /// Credits the candidates of the horizontal ships. Each way to fill a row is in as many layouts as there are ways
    /// to lay the other ships outside it.
    fn credit_horizontal(&mut self) {
        let all_horizontal = self.partition.all_horizontal;
        for (index, row_ways) in self.cached_rows.iter().enumerate() {
            let outside = &mut |subset| {
                *self
                    .tables
                    .at(SCRATCH + 2 * index + 1, all_horizontal - subset)
            };
            row_ways.credit(outside, &mut self.by_candidate);
        }
    }
}
