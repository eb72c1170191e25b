//! One player's work on one puzzle: their marks with the history for Undo, their time, and whether they had hints.

use super::Source;
use crate::app::game::{Date, is_today_or_yesterday};
use crate::engine::puzzle::{Marks, Puzzle};

/// Undo goes back this many moves one by one, and then to the start.
pub const MOST_MOVES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleGame {
    pub source: Source,
    pub puzzle: Puzzle,
    /// The marks after each move, with the given cells among them. The first has only the given cells.
    pub positions: Vec<Marks>,
    /// The index of the position that is shown. Those after it have been undone.
    pub current: usize,
    /// The time spent on it so far.
    pub milliseconds: u64,
    /// Whether a hint, or the place of a mistake, has been shown.
    pub hinted: bool,
    /// The time of the last move or hint, in milliseconds since 1970. It is 0 until there has been one.
    pub played_at: u64,
    /// The day on which it was solved.
    pub solved: Option<Date>,
}

impl PuzzleGame {
    pub fn new(source: Source, puzzle: Puzzle) -> PuzzleGame {
        PuzzleGame {
            source,
            positions: vec![puzzle.given_marks()],
            puzzle,
            current: 0,
            milliseconds: 0,
            hinted: false,
            played_at: 0,
            solved: None,
        }
    }

    pub fn marks(&self) -> Marks {
        self.positions[self.current]
    }

    /// Returns whether the board has any marks besides the given ones.
    pub fn has_marks(&self) -> bool {
        self.marks() != self.positions[0]
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.positions.len()
    }

    /// Goes back one move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        self.current -= 1;
        true
    }

    /// Makes the next undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        if !self.can_redo() {
            return false;
        }
        self.current += 1;
        true
    }

    /// Makes one move to these marks, in which the given cells stay as they are. Returns whether anything changed.
    pub fn play(&mut self, marks: Marks) -> bool {
        let marks = marks.with(self.positions[0]).within(self.puzzle.board());
        if marks == self.marks() {
            return false;
        }
        self.positions.truncate(self.current + 1);
        self.positions.push(marks);
        if self.positions.len() > MOST_MOVES + 1 {
            self.positions.remove(1);
        }
        self.current = self.positions.len() - 1;
        true
    }

    /// Forgets the last move, which cannot then be redone.
    pub fn take_back(&mut self) {
        self.positions.truncate(self.current.max(1));
        self.current = self.positions.len() - 1;
    }

    /// Returns whether this is a daily puzzle that was solved on its day or the next.
    pub fn is_on_time(&self) -> bool {
        match (&self.source, self.solved) {
            (&Source::Daily(date), Some(solved)) => is_today_or_yesterday(date, solved),
            _ => false,
        }
    }

    /// Ends the game if the ships are right, whether or not all the water is marked. Returns whether it did.
    pub fn finish_if_solved(&mut self, today: Date) -> bool {
        let ship = self.marks().ship;
        if self.solved.is_some() || !self.puzzle.is_solved_by(ship) {
            return false;
        }
        let water = self.puzzle.board() - ship;
        self.positions = vec![self.positions[0], Marks { water, ship }];
        self.current = 1;
        self.solved = Some(today);
        true
    }
}
