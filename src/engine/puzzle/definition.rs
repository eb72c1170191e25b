//! A puzzle as it is set: the counts, the fleet and the given cells.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Line, Marks};
use crate::model::limits::{LONGEST_SHIP, LONGEST_SIDE, MOST_SHIPS};
use crate::model::{Cell, CellSet};

/// What a given cell shows.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Piece {
    /// No ship.
    Water,
    /// A whole ship of one cell.
    Single,
    /// A cell of a ship that is neither of its ends.
    Middle,
    /// The top end of a ship that runs down.
    Top,
    /// The bottom end of a ship that runs down.
    Bottom,
    /// The left end of a ship that runs across.
    Left,
    /// The right end of a ship that runs across.
    Right,
}

/// A cell whose content is shown from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Given {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub piece: Piece,
}

/// A well-formed puzzle. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    rows: Vec<u8>,
    cols: Vec<u8>,
    ships: Vec<u8>,
    given: Vec<Given>,
}

/// The reason why some numbers and cells are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MalformedPuzzle {
    /// There are too few or too many rows or columns.
    #[error("a puzzle has 5 to 15 rows and 5 to 15 columns")]
    Size,
    /// This line's count is more than its length.
    #[error("a count is larger than its row or column")]
    Count(Line),
    /// There are too few or too many ships, or one is too short or too long.
    #[error("a puzzle has 1 to 20 ships, each 1 to 8 cells long")]
    Ships,
    /// This given cell is off the board, or is given twice.
    #[error("the given cell [{}, {}] is off the board, or is given twice", .0.row, .0.col)]
    Given(Cell),
    /// The text is not in the form that a puzzle is written in.
    #[error("the text is not a puzzle")]
    Text,
}

impl Puzzle {
    /// The numbers of rows, and of columns, that a puzzle may have.
    pub(crate) const SIDES: RangeInclusive<u8> = 5..=LONGEST_SIDE;

    /// Checks the limits, and puts the ships and the given cells in their usual order.
    pub fn new(
        rows: Vec<u8>,
        cols: Vec<u8>,
        ships: Vec<u8>,
        given: Vec<Given>,
    ) -> Result<Puzzle, MalformedPuzzle> {
        let is_side = |count| u8::try_from(count).is_ok_and(|side| Puzzle::SIDES.contains(&side));
        if !is_side(rows.len()) || !is_side(cols.len()) {
            return Err(MalformedPuzzle::Size);
        }
        let longest_first = sorted_lengths(&ships);
        if longest_first.len() != ships.len() || !(1..=MOST_SHIPS).contains(&ships.len()) {
            return Err(MalformedPuzzle::Ships);
        }
        let mut puzzle = Puzzle {
            rows,
            cols,
            ships: longest_first,
            given: Vec::new(),
        };
        for line in puzzle.lines() {
            if puzzle.count(line) > puzzle.length(line) {
                return Err(MalformedPuzzle::Count(line));
            }
        }
        for given in given {
            if !puzzle.board().contains(given.cell) || puzzle.piece(given.cell).is_some() {
                return Err(MalformedPuzzle::Given(given.cell));
            }
            puzzle.give(given);
        }
        Ok(puzzle)
    }

    /// Returns the number of ship cells in each row, from the top.
    pub fn rows(&self) -> &[u8] {
        &self.rows
    }

    /// Returns the number of ship cells in each column, from the left.
    pub fn cols(&self) -> &[u8] {
        &self.cols
    }

    /// Returns the length of each ship, longest first.
    pub fn ships(&self) -> &[u8] {
        &self.ships
    }

    /// Returns how many ships of this length the fleet has.
    pub(crate) fn ship_count(&self, length: u8) -> usize {
        self.ships.iter().filter(|&&other| other == length).count()
    }

    /// Returns the given cells in reading order.
    pub fn given(&self) -> &[Given] {
        &self.given
    }

    /// Returns every cell of the board.
    pub fn board(&self) -> CellSet {
        CellSet::rectangle(self.rows.len() as u8, self.cols.len() as u8)
    }

    /// Iterates over the rows, and then the columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let rows = (0..self.rows.len() as u8).map(Line::row);
        rows.chain((0..self.cols.len() as u8).map(Line::column))
    }

    /// Returns how many ship cells a line of this board has.
    pub fn count(&self, line: Line) -> u8 {
        let counts = if line.is_row() {
            &self.rows
        } else {
            &self.cols
        };
        counts[usize::from(line.index())]
    }

    /// Returns how many cells a line has.
    pub fn length(&self, line: Line) -> u8 {
        let crossing = if line.is_row() {
            &self.cols
        } else {
            &self.rows
        };
        crossing.len() as u8
    }

    /// Returns the cells of a line.
    pub fn cells(&self, line: Line) -> CellSet {
        line.cells(super::line::span(0, self.length(line)))
    }

    /// Returns what this cell shows, if it is given.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let given = self.given.iter().find(|given| given.cell == cell)?;
        Some(given.piece)
    }

    /// Returns the marks of the given cells.
    pub fn given_marks(&self) -> Marks {
        let mut marks = Marks::default();
        for given in &self.given {
            if given.piece == Piece::Water {
                marks.water.insert(given.cell);
            } else {
                marks.ship.insert(given.cell);
            }
        }
        marks
    }

    /// Returns how many ship cells the rows, the columns and the fleet each add up to. They are equal in any puzzle
    /// that has a solution.
    pub fn totals(&self) -> [u32; 3] {
        [&self.rows, &self.cols, &self.ships].map(|list| list.iter().copied().map(u32::from).sum())
    }

    /// Returns whether the three [totals](Puzzle::totals) are equal.
    pub fn totals_agree(&self) -> bool {
        let [rows, cols, ships] = self.totals();
        rows == ships && cols == ships
    }

    /// Gives a cell of the board that is not yet given.
    pub(super) fn give(&mut self, given: Given) {
        let index = self.given.partition_point(|other| other.cell < given.cell);
        self.given.insert(index, given);
    }

    pub(super) fn take_back(&mut self, cell: Cell) {
        self.given.retain(|given| given.cell != cell);
    }
}

/// Returns the lengths from the longest down, without any that a ship cannot have.
pub fn sorted_lengths(lengths: &[u8]) -> Vec<u8> {
    let mut sorted = Vec::new();
    for length in (1..=LONGEST_SHIP).rev() {
        sorted.extend(lengths.iter().filter(|&&other| other == length));
    }
    sorted
}
