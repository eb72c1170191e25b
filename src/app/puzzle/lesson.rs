//! The first puzzle, which teaches one rule or control at a time by asking for the marks that follow from it.

use super::highlight::Highlight;
use crate::app::language::{Msg, msg};
use crate::engine::puzzle::{Line, Mark, Marks, Puzzle, Subject};
use crate::model::Cell;

const PUZZLE: &str = "403120-312121-00l05w22w25w42s-322111";

/// One thing to learn.
pub struct Stage {
    text: Msg<0>,
    subject: Subject,
    /// The marks that the player is asked to make.
    marks: Marks,
}

pub fn puzzle() -> Puzzle {
    PUZZLE.parse().expect("the lesson is well formed")
}

fn stages() -> [Stage; 7] {
    let row = |index| Subject::Line(Line::row(index));
    let column = |index| Subject::Line(Line::column(index));
    let cell = |row, col| Subject::Cell(Cell::new(row, col));
    [
        Stage::new(
            msg::TEACH_COUNT,
            row(1),
            Mark::Water,
            &[(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (1, 5)],
        ),
        Stage::new(
            msg::TEACH_DRAG,
            row(5),
            Mark::Water,
            &[(5, 0), (5, 1), (5, 2), (5, 3), (5, 4), (5, 5)],
        ),
        Stage::new(msg::TEACH_PIECE, cell(0, 0), Mark::Ship, &[(0, 1)]),
        Stage::new(
            msg::TEACH_FULL,
            column(1),
            Mark::Water,
            &[(2, 1), (3, 1), (4, 1)],
        ),
        Stage::new(
            msg::TEACH_TOUCHING,
            cell(4, 2),
            Mark::Water,
            &[(3, 2), (3, 3), (4, 3)],
        ),
        Stage::new(msg::TEACH_NEEDS, column(2), Mark::Ship, &[(0, 2)]),
        Stage::new(msg::TEACH_FLEET, Subject::Length(3), Mark::Water, &[(0, 3)]),
    ]
}

/// Returns the first stage whose marks the player has not all made, or `None` once they are on their own.
pub fn next_stage(marks: Marks) -> Option<Stage> {
    stages()
        .into_iter()
        .find(|stage| marks.with(stage.marks) != marks)
}

impl Stage {
    /// Returns what to tell the player. The way to a ship leads through water, which looks like a mistake for a moment.
    pub fn instruction(&self, marks: Marks) -> Msg<0> {
        if (self.marks.ship & marks.water).is_empty() {
            self.text
        } else {
            msg::TEACH_AGAIN
        }
    }

    /// Makes a stage that asks for one mark on these cells, each given by its row and its column.
    fn new(text: Msg<0>, subject: Subject, mark: Mark, cells: &[(u8, u8)]) -> Stage {
        let mut marks = Marks::default();
        for &(row, col) in cells {
            marks.set(Cell::new(row, col).into(), mark);
        }
        Stage {
            text,
            subject,
            marks,
        }
    }

    /// Points at the cells that are still to be marked.
    pub fn highlight(&self, marks: Marks) -> Highlight {
        Highlight {
            subject: Some(self.subject),
            suggested: self.marks.within(self.marks.differences(marks)),
            ..Highlight::default()
        }
    }
}
