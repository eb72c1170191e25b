//! The solver's position: the settled cells, held both as sets and as a bit mask for each line.

use std::cell::OnceCell;

use super::line::{LINE_SLOTS, span};
use super::places::Places;
use super::{Given, Line, Marks, Piece, Puzzle};
use crate::model::CellSet;

/// One line of a [`Grid`]. Each mask has a bit for each position along it.
#[derive(Clone, Copy, Default)]
pub struct LineState {
    pub ship: u16,
    pub open: u16,
    /// The given middle pieces.
    pub middles: u16,
    /// How many more ship cells the line needs. It is negative if the line has too many.
    pub needed: i8,
    pub open_count: i8,
}

/// A set of lines, with a bit for each [`Line::slot`].
pub type LineSet = u32;

/// A puzzle and the cells that are settled so far.
#[derive(Clone)]
pub struct Grid<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: Marks,
    pub open: CellSet,
    /// The given ends and singles.
    pub ends: CellSet,
    /// The given middle pieces.
    pub middles: CellSet,
    /// The given pieces that may have been spoilt. One that is whole, with nothing open around it, is left out.
    pub unchecked_pieces: CellSet,
    pub lines: [LineState; LINE_SLOTS],
    pub all_lines: LineSet,
    /// The lines that have an open cell.
    pub open_lines: LineSet,
    /// The lines that have their count, or more.
    pub full_lines: LineSet,
    /// The lines that need every open cell, or more.
    pub tight_lines: LineSet,
    /// The lines that can no longer have their count.
    pub broken_lines: LineSet,
    /// This is worked out only when a technique asks for it, since the easy ones never do.
    places: OnceCell<Places>,
}

impl<'a> Grid<'a> {
    /// Begins with the given cells, and with these marks on the others.
    pub fn new(puzzle: &'a Puzzle, marks: Marks) -> Grid<'a> {
        let mut grid = Grid {
            puzzle,
            marks: Marks::default(),
            open: puzzle.board(),
            ends: CellSet::EMPTY,
            middles: CellSet::EMPTY,
            unchecked_pieces: CellSet::EMPTY,
            lines: [LineState::default(); LINE_SLOTS],
            all_lines: 0,
            open_lines: 0,
            full_lines: 0,
            tight_lines: 0,
            broken_lines: 0,
            places: OnceCell::new(),
        };
        for line in puzzle.lines() {
            let state = &mut grid.lines[line.slot()];
            state.open = span(0, puzzle.length(line));
            state.open_count = puzzle.length(line) as i8;
            state.needed = puzzle.count(line) as i8;
            grid.all_lines |= 1 << line.slot();
            grid.classify(line);
        }
        for &Given { cell, piece } in puzzle.given() {
            if piece == Piece::Middle {
                grid.middles.insert(cell);
                grid.lines[Line::row(cell.row).slot()].middles |= 1 << cell.col;
                grid.lines[Line::column(cell.col).slot()].middles |= 1 << cell.row;
            } else if piece != Piece::Water {
                grid.ends.insert(cell);
            }
        }
        grid.unchecked_pieces = grid.ends | grid.middles;
        grid.settle(puzzle.given_marks());
        grid.settle(marks);
        grid
    }

    #[inline(always)]
    pub fn line(&self, line: Line) -> LineState {
        self.lines[line.slot()]
    }

    /// Returns the cells that are not known to be water.
    #[inline(always)]
    pub fn may_be_ship(&self) -> CellSet {
        self.open | self.marks.ship
    }

    /// Returns where the missing ships can still lie.
    pub fn places(&self) -> &Places {
        self.places.get_or_init(|| Places::of(self))
    }

    /// Returns a copy in which those of these cells that are open are marked.
    pub fn with(&self, marks: Marks) -> Grid<'a> {
        let mut grid = self.clone();
        grid.settle(marks);
        grid
    }

    /// Marks those of these cells that are open.
    pub fn settle(&mut self, marks: Marks) {
        let marks = marks.within(self.open);
        for cell in marks.cells().iter() {
            let is_ship = marks.ship.contains(cell);
            self.settle_in_line(Line::row(cell.row), cell.col, is_ship);
            self.settle_in_line(Line::column(cell.col), cell.row, is_ship);
        }
        self.marks.water |= marks.water;
        self.marks.ship |= marks.ship;
        self.open -= marks.cells();
        self.places = OnceCell::new();
        self.check_closed_pieces();
    }

    fn check_closed_pieces(&mut self) {
        if self.unchecked_pieces.is_empty() {
            return;
        }
        for cell in (self.unchecked_pieces - self.open.grown()).iter() {
            if self.puzzle.piece(cell) == Some(Piece::of(self.marks.ship, cell)) {
                self.unchecked_pieces.remove(cell);
            }
        }
    }

    #[inline(always)]
    fn settle_in_line(&mut self, line: Line, position: u8, is_ship: bool) {
        let state = &mut self.lines[line.slot()];
        state.open &= !(1 << position);
        state.open_count -= 1;
        if is_ship {
            state.ship |= 1 << position;
            state.needed -= 1;
        }
        self.classify(line);
    }

    /// Brings the sets of lines up to date for one line. A line that is full, tight or broken stays so.
    #[inline(always)]
    fn classify(&mut self, line: Line) {
        let state = self.lines[line.slot()];
        let bit_if = |condition: bool| LineSet::from(condition) << line.slot();
        self.open_lines = self.open_lines & !bit_if(true) | bit_if(state.open != 0);
        self.full_lines |= bit_if(state.needed <= 0);
        self.tight_lines |= bit_if(state.needed >= state.open_count);
        self.broken_lines |= bit_if(state.needed < 0 || state.needed > state.open_count);
    }
}

/// Removes the first line from a set, and returns it.
#[inline(always)]
pub fn take_line(lines: &mut LineSet) -> Line {
    let line = Line(lines.trailing_zeros() as u8);
    *lines &= *lines - 1;
    line
}
