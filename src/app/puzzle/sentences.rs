//! Puts a puzzle's cells, counts and steps into words.

use super::Kind;
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{Bindings, ElementRef};
use crate::engine::puzzle::{
    Conflict, ConflictKind, Grade, Hint, Line, Mark, Marks, Piece, Puzzle, Step, Subject,
    Technique, run_through,
};
use crate::model::{Cell, CellSet, Notation, Preset};

/// Writes a time as `4:07`, or from an hour on as `1:04:07`.
pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1_000;
    if seconds < 3_600 {
        return format!("{}:{:02}", seconds / 60, seconds % 60);
    }
    format!(
        "{}:{:02}:{:02}",
        seconds / 3_600,
        seconds / 60 % 60,
        seconds % 60
    )
}

pub fn kind_name(kind: Kind, words: &Words) -> String {
    let side = kind.size.side();
    format!("{side}×{side} · {}", words.get(grade_name(kind.grade)))
}

pub fn grade_name(grade: Grade) -> Msg<0> {
    match grade {
        Grade::Easy => msg::GRADE_EASY,
        Grade::Medium => msg::GRADE_MEDIUM,
        Grade::Hard => msg::GRADE_HARD,
        Grade::Expert => msg::GRADE_EXPERT,
    }
}

pub fn piece_name(piece: Piece) -> Msg<0> {
    match piece {
        Piece::Water => msg::CELL_WATER,
        Piece::Single => msg::PIECE_SINGLE,
        Piece::Middle => msg::PIECE_MIDDLE,
        Piece::Top => msg::PIECE_TOP,
        Piece::Bottom => msg::PIECE_BOTTOM,
        Piece::Left => msg::PIECE_LEFT,
        Piece::Right => msg::PIECE_RIGHT,
    }
}

pub fn state_name(mark: Mark) -> Msg<0> {
    match mark {
        Mark::Unknown => msg::CELL_OPEN,
        Mark::Water => msg::CELL_WATER,
        Mark::Ship => msg::CELL_SHIP,
    }
}

pub struct Narrator<'a> {
    puzzle: &'a Puzzle,
    words: &'a Words,
    /// A puzzle is lettered and numbered as the classic board is.
    pub notation: Notation,
}

impl<'a> Narrator<'a> {
    pub fn new(puzzle: &'a Puzzle, words: &'a Words) -> Narrator<'a> {
        Narrator {
            puzzle,
            words,
            notation: words.notation(&Preset::Classic.rules()),
        }
    }

    /// Names a line as it stands at the start of a sentence.
    pub fn line(&self, line: Line) -> String {
        if line.is_row() {
            self.words
                .say(msg::PUZZLE_ROW, [&self.notation.row_label(line.index())])
        } else {
            self.words
                .say(msg::PUZZLE_COLUMN, [&self.notation.col_label(line.index())])
        }
    }

    /// Names cells, with three or more in a line as a range, such as `B2–E2, B4`.
    fn cells(&self, mut cells: CellSet) -> String {
        let mut names = Vec::new();
        while let Some(first) = cells.first() {
            let run = run_through(cells, first);
            let mut name = self.notation.name(first);
            if run.length() >= 3 {
                name = format!("{name}–{}", self.notation.name(run.end()));
                cells -= run.cells();
            }
            cells.remove(first);
            names.push(name);
        }
        self.words.list(&names)
    }

    /// Says a message about some cells, in the singular or the plural. For no cells it says nothing.
    fn about(&self, message: Msg<2>, cells: CellSet) -> String {
        if cells.is_empty() {
            return String::new();
        }
        self.words
            .say(message, [&self.cells(cells), &cells.len().min(2)])
    }

    fn subject(&self, subject: Subject) -> String {
        match subject {
            Subject::Line(line) => self.line(line),
            Subject::Cell(cell) => self.notation.name(cell),
            Subject::Length(length) => length.to_string(),
        }
    }

    /// Says how many of its ship cells a line has.
    pub fn tally(&self, line: Line, marks: Marks) -> String {
        let found = (self.puzzle.cells(line) & marks.ship).len();
        self.words.say(
            msg::LINE_TALLY,
            [&self.line(line), &found, &self.puzzle.count(line)],
        )
    }

    pub fn cannot_fill(&self, line: Line, marks: Marks) -> String {
        self.words.say(msg::CANNOT_FILL, [&self.tally(line, marks)])
    }

    pub fn given(&self, cell: Cell, piece: Piece) -> String {
        self.words.say(
            msg::IS_GIVEN,
            [
                &self.notation.name(cell),
                &self.words.get(piece_name(piece)),
            ],
        )
    }

    /// Tells a screen reader what a move has changed.
    pub fn changes(&self, before: Marks, after: Marks) -> String {
        let changed = before.differences(after);
        let mut items = Vec::new();
        for (cells, mark) in [
            (changed & after.ship, Mark::Ship),
            (changed & after.water, Mark::Water),
            (changed - after.cells(), Mark::Unknown),
        ] {
            if !cells.is_empty() {
                items.extend([self.cells(cells), self.words.get(state_name(mark))]);
            }
        }
        self.words.list(&items)
    }

    /// Gives a hint's reason. It points at the board only if the hint `is_drawn` there.
    pub fn hint(&self, hint: &Hint, is_drawn: bool) -> String {
        match hint {
            Hint::Mistakes(cells) => self.about(msg::MISTAKES_AT, *cells),
            Hint::Step(step) if step.technique == Technique::WhatIf => self.what_if(step, is_drawn),
            Hint::Step(step) => self.step(step),
            Hint::Searched(marks) => self.words.say(msg::WHY_SEARCHED, [&self.cells(marks.ship)]),
            Hint::Choice(marks) => self.words.say(msg::WHY_CHOICE, [&self.cells(marks.ship)]),
        }
    }

    fn step(&self, step: &Step) -> String {
        let Marks { water, ship } = step.proves;
        let conclusion = match step.technique {
            Technique::Case => [String::new(), String::new()],
            Technique::SharedCells | Technique::WaysToFill if step.number > 1 => [
                self.about(msg::WAYS_SHIP, ship),
                self.about(msg::WAYS_WATER, water),
            ],
            _ if ship.is_empty() => [self.about(msg::SO_WATER, water), String::new()],
            _ => [
                self.about(msg::SO_SHIP, ship),
                self.about(msg::AND_WATER, water),
            ],
        };
        let [first, second] = conclusion;
        self.words.sentences(&[self.reason(step), first, second])
    }

    fn reason(&self, step: &Step) -> String {
        let words = self.words;
        let subject = self.subject(step.subject);
        let basis = self.cells(step.basis);
        let number = step.number;
        match (step.technique, step.subject) {
            (Technique::LineFull, _) if number == 0 => words.say(msg::WHY_LINE_EMPTY, [&subject]),
            (Technique::LineFull, _) => words.say(msg::WHY_LINE_FULL, [&subject, &number]),
            (Technique::GivenPiece, Subject::Cell(cell)) => match self.puzzle.piece(cell) {
                Some(Piece::Single) | None => words.say(msg::WHY_SINGLE, [&subject]),
                Some(end) => words.say(msg::WHY_END, [&subject, &words.get(piece_name(end))]),
            },
            (Technique::Corners, _) => words.say(msg::WHY_CORNERS, [&basis]),
            (Technique::LineNeedsAll, _) => words.say(msg::WHY_NEEDS_ALL, [&subject, &number]),
            (Technique::MiddlePiece, _) if number == 0 => {
                words.say(msg::WHY_MIDDLE_ACROSS, [&subject])
            }
            (Technique::MiddlePiece, _) => words.say(msg::WHY_MIDDLE_DOWN, [&subject]),
            (Technique::FinishedShip, _) => words.say(msg::WHY_FINISHED, [&basis, &number]),
            (Technique::TooLong, _) => words.say(msg::WHY_TOO_LONG, [&subject, &number]),
            (Technique::MustGrow, _) => words.say(msg::WHY_MUST_GROW, [&basis, &number]),
            (Technique::NoShipFits, _) => {
                words.say(msg::WHY_NO_SHIP_FITS, [&self.cells(step.proves.water)])
            }
            (Technique::OnlyPlace, _) if number == 1 => {
                words.say(msg::WHY_ONLY_PLACE, [&subject, &basis])
            }
            (Technique::OnlyPlace, _) => {
                words.say(msg::WHY_ONLY_PLACES, [&number, &subject, &basis])
            }
            (Technique::SharedCells, Subject::Length(length)) => {
                let ships = self
                    .puzzle
                    .ships()
                    .iter()
                    .filter(|&&other| other == length)
                    .count();
                words.say(msg::WHY_SHARED_CELLS, [&ships.min(2), &length, &number])
            }
            (Technique::WaysToFill, _) => words.say(msg::WHY_WAYS_TO_FILL, [&subject, &number]),
            (Technique::Case, Subject::Length(_)) => {
                words.say(msg::CASE_OF_LENGTH, [&subject, &number, &basis])
            }
            (Technique::Case, _) => words.say(msg::CASE_OF_CELL, [&subject, &number, &basis]),
            _ => String::new(),
        }
    }

    fn what_if(&self, step: &Step, is_drawn: bool) -> String {
        let words = self.words;
        let (suppose, conclusion) = if step.proves.ship.is_empty() {
            (msg::SUPPOSE_SHIP, msg::SO_WATER)
        } else {
            (msg::SUPPOSE_WATER, msg::SO_SHIP)
        };
        let mut sentences = vec![words.say(suppose, [&self.subject(step.subject)])];
        if let [case] = &step.cases[..] {
            if !is_drawn {
                sentences.extend(case.chain.iter().map(|link| self.step(link)));
            } else if !case.chain.is_empty() {
                sentences.push(words.get(msg::FOLLOW_CHAIN));
            }
            sentences.push(self.conflict(case.conflict));
        } else {
            sentences.push(words.say(msg::EVERY_CASE_FAILS, [&step.cases.len()]));
        }
        sentences.push(self.about(conclusion, step.proves.cells()));
        words.sentences(&sentences)
    }

    fn conflict(&self, conflict: Conflict) -> String {
        let subject = self.subject(conflict.subject);
        let cells = self.cells(conflict.cells);
        let (message, value) = match conflict.kind {
            ConflictKind::TooMany => (msg::THEN_TOO_MANY, subject),
            ConflictKind::TooFew => (msg::THEN_TOO_FEW, subject),
            ConflictKind::Touching => (msg::THEN_TOUCHING, cells),
            ConflictKind::SpoiltPiece => (msg::THEN_SPOILT_PIECE, subject),
            ConflictKind::ExtraShip => (msg::THEN_EXTRA_SHIP, subject),
            ConflictKind::NoShip => (msg::THEN_NO_SHIP, cells),
            ConflictKind::NoRoom => (msg::THEN_NO_ROOM, subject),
            ConflictKind::NoWay => (msg::THEN_NO_WAY, subject),
        };
        self.words.say(message, [&value])
    }

    /// Draws a button for each of a step's ways or cases, and a sentence for each link of a what-if's chain.
    pub fn draw_details(&self, step: &Step, choice: Option<usize>, bindings: &mut Bindings) {
        let mut labels = Vec::new();
        let mut chosen = choice;
        if let Some(case) = step.cases.get(choice.unwrap_or(0)) {
            chosen = choice.or(Some(0));
            labels.extend(
                (1..=step.cases.len()).map(|number| self.words.say(msg::CASE_NUMBER, [&number])),
            );
            let links: Vec<String> = case.chain.iter().map(|link| self.step(link)).collect();
            bindings.lines(Id::PuzzleChain, &links);
            bindings.text(Id::PuzzleConflict, &self.conflict(case.conflict));
            bindings.show_if(Id::PuzzleDetails, !links.is_empty());
        } else if step.ways.len() > 1 {
            labels.extend(step.ways.iter().map(|&way| self.cells(way)));
            bindings.show(Id::PuzzleDetails);
            bindings.show(Id::PuzzleWaysTitle);
        }
        if labels.len() < 2 {
            return;
        }
        let mut buttons = Vec::new();
        for (index, label) in labels.iter().enumerate() {
            let mut button = Bindings::option(&index.to_string(), label);
            button.pressed(ElementRef::Root, chosen == Some(index));
            buttons.push(button);
        }
        bindings.rows(Id::PuzzleChoices, buttons);
    }
}
