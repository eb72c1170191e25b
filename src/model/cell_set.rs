use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::Cell;
use super::limits::{LINES, LONGEST_SIDE, STRIDE};
use crate::random::Random;

/// A set of cells within 15×15. `|`, `&` and `-` are union, intersection and difference.
///
/// Rows are sixteen bits wide. The spare column keeps a sideways shift from reaching the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CellSet(pub(crate) [u64; 4]);

const LARGEST_BOARD: CellSet = CellSet::rectangle(LONGEST_SIDE, LONGEST_SIDE);

impl CellSet {
    /// No cells.
    pub const EMPTY: CellSet = CellSet([0; 4]);

    pub(crate) const fn rectangle(rows: u8, cols: u8) -> CellSet {
        let mut words = [0; 4];
        let mut row = 0;
        while row < rows as usize {
            words[row / 4] |= ((1 << cols) - 1) << (row % 4 * LINES);
            row += 1;
        }
        CellSet(words)
    }

    /// Whether the cell is one of these.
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

    /// How many cells there are.
    #[inline]
    pub fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// Whether the two sets share a cell.
    #[inline(always)]
    pub fn intersects(self, other: CellSet) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every one of these is in `other`.
    #[inline(always)]
    pub fn is_subset(self, other: CellSet) -> bool {
        (self - other).is_empty()
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(Cell::from_index(
            word * 64 + self.0[word].trailing_zeros() as usize,
        ))
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            let word = &mut self.0[cell.index() / 64];
            *word &= *word - 1;
            Some(cell)
        })
    }

    /// One of the cells, unless there are none.
    pub(crate) fn pick(self, random: &mut Random) -> Option<Cell> {
        self.iter().nth(random.below(self.len()))
    }

    /// These cells and all that touch them, at a side or a corner.
    pub(crate) fn grown(self) -> CellSet {
        let wide = self | self.beside();
        wide | wide.above_and_below()
    }

    /// The cells that touch one of these at a corner.
    pub(crate) fn diagonals(self) -> CellSet {
        self.beside().above_and_below()
    }

    /// The cells that share a side with one of these.
    pub(crate) fn sides(self) -> CellSet {
        self.beside() | self.above_and_below()
    }

    fn beside(self) -> CellSet {
        (self.forward(1) | self.back(1)) & LARGEST_BOARD
    }

    fn above_and_below(self) -> CellSet {
        (self.forward(STRIDE.into()) | self.back(STRIDE.into())) & LARGEST_BOARD
    }

    /// Every cell moved on by `bits`, from 1 to 63.
    #[inline(always)]
    pub(crate) fn forward(self, bits: u32) -> CellSet {
        let ([a, b, c, d], rest) = (self.0, 64 - bits);
        CellSet([
            a << bits,
            b << bits | a >> rest,
            c << bits | b >> rest,
            d << bits | c >> rest,
        ])
    }

    /// Every cell moved back by `bits`, from 1 to 63.
    #[inline(always)]
    pub(crate) fn back(self, bits: u32) -> CellSet {
        let ([a, b, c, d], rest) = (self.0, 64 - bits);
        CellSet([
            a >> bits | b << rest,
            b >> bits | c << rest,
            c >> bits | d << rest,
            d >> bits,
        ])
    }

    #[inline(always)]
    fn combine(self, other: CellSet, words: impl Fn(u64, u64) -> u64) -> CellSet {
        let (a, b) = (self.0, other.0);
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
