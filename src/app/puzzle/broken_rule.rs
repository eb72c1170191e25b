//! Finds a rule that the player's wrong marks break in plain sight, so that a hint can give it as its reason.

use crate::engine::puzzle::{Line, Marks, Puzzle, Subject};
use crate::model::{Cell, CellSet};

/// A rule that is broken without any deduction.
#[derive(Clone, Copy)]
pub enum BrokenRule {
    /// The line has more ship cells than its count.
    TooMany(Line),
    /// The line has so much water that it cannot reach its count.
    TooFew(Line),
    /// A wrong ship cell touches this one at a corner.
    Touching(Cell),
    /// The piece that is given at this cell cannot have its shape.
    SpoiltPiece(Cell),
    /// More ships of this length are finished than the fleet has.
    ExtraShip(u8),
}

impl BrokenRule {
    /// Returns the plainest rule that these marks break, if any. Right marks break none, so the `wrong` ones are to
    /// blame for it.
    pub fn first(puzzle: &Puzzle, marks: Marks, wrong: CellSet) -> Option<BrokenRule> {
        for line in puzzle.lines() {
            if let Some(rule) = BrokenRule::of_line(puzzle, marks, line) {
                return Some(rule);
            }
        }
        let touched = marks.ship & (marks.ship & wrong).diagonals();
        if let Some(cell) = touched.first() {
            return Some(BrokenRule::Touching(cell));
        }
        let clashing = puzzle.clashing_cells(marks);
        for given in puzzle.given() {
            if clashing.contains(given.cell) {
                return Some(BrokenRule::SpoiltPiece(given.cell));
            }
        }
        let finished = puzzle.finished_ships(marks);
        let mut lengths = finished.iter().map(|ship| ship.length());
        let extra = lengths.find(|&length| puzzle.has_too_many(length, &finished))?;
        Some(BrokenRule::ExtraShip(extra))
    }

    /// Returns how the marks keep a line from having its count, if they do.
    pub fn of_line(puzzle: &Puzzle, marks: Marks, line: Line) -> Option<BrokenRule> {
        let count = usize::from(puzzle.count(line));
        let cells = puzzle.cells(line);
        if (cells & marks.ship).len() > count {
            Some(BrokenRule::TooMany(line))
        } else if (cells - marks.water).len() < count {
            Some(BrokenRule::TooFew(line))
        } else {
            None
        }
    }

    /// Returns the count, the cell or the ships to point at.
    pub fn subject(self) -> Subject {
        match self {
            BrokenRule::TooMany(line) | BrokenRule::TooFew(line) => Subject::Line(line),
            BrokenRule::Touching(cell) | BrokenRule::SpoiltPiece(cell) => Subject::Cell(cell),
            BrokenRule::ExtraShip(length) => Subject::Length(length),
        }
    }
}
