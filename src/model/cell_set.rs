//! A bitboard: a set of cells held in 256 bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::Cell;
use super::limits::{LINE_TABLE_SIZE, LONGEST_SIDE, ROW_STRIDE};
use crate::random::Random;

/// A set of cells within 15×15. `|`, `&` and `-` are union, intersection and difference.
///
/// Rows are sixteen bits wide. The spare column keeps a sideways shift from reaching the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CellSet(pub(crate) [u64; 4]);

const LARGEST_BOARD: CellSet = CellSet::rectangle(LONGEST_SIDE, LONGEST_SIDE);

impl CellSet {
    /// The set with no cells.
    pub const EMPTY: CellSet = CellSet([0; 4]);

    /// Returns every cell of a board of this size.
    pub(crate) const fn rectangle(rows: u8, cols: u8) -> CellSet {
        let mut words = [0; 4];
        let mut row = 0;
        while row < rows as usize {
            words[row / 4] |= ((1 << cols) - 1) << (row % 4 * LINE_TABLE_SIZE);
            row += 1;
        }
        CellSet(words)
    }

    /// Returns whether the cell is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < LONGEST_SIDE
            && cell.col < LONGEST_SIDE
            && self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds a cell. One that lies beyond 15×15 is left out.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        if cell.row < LONGEST_SIDE && cell.col < LONGEST_SIDE {
            self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
        }
    }

    /// Takes a cell out, if it is there.
    pub fn remove(&mut self, cell: Cell) {
        *self -= CellSet::from(cell);
    }

    /// Returns the number of cells.
    #[inline]
    pub fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Returns whether the set has no cells.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// Returns whether the two sets share a cell.
    #[inline(always)]
    pub fn intersects(self, other: CellSet) -> bool {
        !(self & other).is_empty()
    }

    /// Returns whether every cell of this set is in `other`.
    #[inline(always)]
    pub fn is_subset(self, other: CellSet) -> bool {
        (self - other).is_empty()
    }

    /// Returns the first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(Cell::from_index(
            word * 64 + self.0[word].trailing_zeros() as usize,
        ))
    }

    /// Iterates over the cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            let word = &mut self.0[cell.index() / 64];
            *word &= *word - 1;
            Some(cell)
        })
    }

    /// Returns a random cell of the set, or `None` if it is empty. It draws a number either way.
    pub(crate) fn pick(self, random: &mut Random) -> Option<Cell> {
        self.iter().nth(random.below(self.len()))
    }

    /// Returns these cells and all that touch them, at a side or a corner.
    pub(crate) fn grown(self) -> CellSet {
        let wide = self | self.left_and_right();
        wide | wide.above_and_below()
    }

    /// Returns the cells that touch one of these at a corner.
    pub(crate) fn diagonals(self) -> CellSet {
        self.left_and_right().above_and_below()
    }

    /// Returns the cells that share a side with one of these.
    pub(crate) fn sides(self) -> CellSet {
        self.left_and_right() | self.above_and_below()
    }

    fn left_and_right(self) -> CellSet {
        (self.shifted_forward(1) | self.shifted_back(1)) & LARGEST_BOARD
    }

    fn above_and_below(self) -> CellSet {
        (self.shifted_forward(ROW_STRIDE.into()) | self.shifted_back(ROW_STRIDE.into()))
            & LARGEST_BOARD
    }

    /// Returns the set with every index raised by `bits`, which must be from 1 to 63.
    #[inline(always)]
    pub(crate) fn shifted_forward(self, bits: u32) -> CellSet {
        let [a, b, c, d] = self.0;
        let rest = 64 - bits;
        CellSet([
            a << bits,
            b << bits | a >> rest,
            c << bits | b >> rest,
            d << bits | c >> rest,
        ])
    }

    /// Returns the set with every index lowered by `bits`, which must be from 1 to 63.
    #[inline(always)]
    pub(crate) fn shifted_back(self, bits: u32) -> CellSet {
        let [a, b, c, d] = self.0;
        let rest = 64 - bits;
        CellSet([
            a >> bits | b << rest,
            b >> bits | c << rest,
            c >> bits | d << rest,
            d >> bits,
        ])
    }

    #[inline(always)]
    fn combine(self, other: CellSet, words: impl Fn(u64, u64) -> u64) -> CellSet {
        let a = self.0;
        let b = other.0;
        CellSet([
            words(a[0], b[0]),
            words(a[1], b[1]),
            words(a[2], b[2]),
            words(a[3], b[3]),
        ])
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $words:expr) => {
        impl $operator for CellSet {
            type Output = CellSet;

            #[inline(always)]
            fn $method(self, other: CellSet) -> CellSet {
                self.combine(other, $words)
            }
        }

        impl $assign for CellSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: CellSet) {
                *self = self.combine(other, $words);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> CellSet {
        CellSet::from_iter([cell])
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}
