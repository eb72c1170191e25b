//! The first puzzle, which teaches one rule or control at a time by asking for the marks that follow from it.

use super::board::Highlight;
use crate::app::language::{Msg, msg};
use crate::engine::puzzle::{Line, Marks, Puzzle, Subject, read_cell_codes};
use crate::model::Cell;

const PUZZLE: &str = "403120-312121-00l05w22w25w42s-322111";

/// One thing to learn.
pub struct Stage {
    pub text: Msg<0>,
    subject: Subject,
    /// The cells to mark, each as its row, its column, and `s` for ship or `w` for water.
    cells: &'static str,
}

pub fn puzzle() -> Puzzle {
    PUZZLE.parse().expect("the lesson is well formed")
}

fn stages() -> [Stage; 7] {
    let stage = |text, subject, cells| Stage {
        text,
        subject,
        cells,
    };
    let row = |index| Subject::Line(Line::row(index));
    let column = |index| Subject::Line(Line::column(index));
    let cell = |row, col| Subject::Cell(Cell::new(row, col));
    [
        stage(msg::TEACH_COUNT, row(1), "10w11w12w13w14w15w"),
        stage(msg::TEACH_DRAG, row(5), "50w51w52w53w54w55w"),
        stage(msg::TEACH_PIECE, cell(0, 0), "01s"),
        stage(msg::TEACH_FULL, column(1), "21w31w41w"),
        stage(msg::TEACH_TOUCHING, cell(4, 2), "32w33w43w"),
        stage(msg::TEACH_NEEDS, column(2), "02s"),
        stage(msg::TEACH_FLEET, Subject::Length(3), "03w"),
    ]
}

/// Returns the first stage whose marks the player has not all made, or `None` once they are on their own.
pub fn next_stage(marks: Marks) -> Option<Stage> {
    stages()
        .into_iter()
        .find(|stage| marks.with(stage.marks()) != marks)
}

impl Stage {
    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        for (cell, letter) in read_cell_codes(self.cells).unwrap_or_default() {
            if letter == 's' {
                marks.ship.insert(cell);
            } else {
                marks.water.insert(cell);
            }
        }
        marks
    }

    /// Points at the cells that are still to be marked.
    pub fn highlight(&self, marks: Marks) -> Highlight {
        let wanted = self.marks();
        Highlight {
            subject: Some(self.subject),
            suggested: wanted.within(wanted.differences(marks)),
            ..Highlight::default()
        }
    }
}
