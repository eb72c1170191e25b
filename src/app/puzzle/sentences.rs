//! Puts a puzzle's cells, counts and steps into words.

use super::broken_rule::BrokenRule;
use super::names::{piece_name, state_name};
use crate::app::language::{Msg, Words, msg};
use crate::engine::puzzle::{
    Conflict, ConflictKind, Hint, Line, Mark, Marks, Piece, Puzzle, Step, Subject, Technique,
    run_through,
};
use crate::model::{Cell, CellSet, Notation, Preset};

/// Says things about one puzzle.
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
    pub fn cells(&self, mut cells: CellSet) -> String {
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

    /// Gives the reason of a hint for these marks. It points at the board only if the hint `is_drawn` there.
    pub fn hint(&self, hint: &Hint, marks: Marks, is_drawn: bool) -> String {
        match hint {
            Hint::Mistakes(wrong) => self.mistakes(marks, *wrong),
            Hint::Step(step) => self.step(step, is_drawn),
            Hint::Searched(found) => self.words.say(msg::WHY_SEARCHED, [&self.cells(found.ship)]),
            Hint::Choice(found) => self.words.say(msg::WHY_CHOICE, [&self.cells(found.ship)]),
        }
    }

    /// Names the wrong marks, and any rule that they plainly break.
    fn mistakes(&self, marks: Marks, wrong: CellSet) -> String {
        let mut sentences = vec![self.about(msg::MISTAKES_AT, wrong)];
        if let Some(rule) = BrokenRule::first(self.puzzle, marks, wrong) {
            sentences.push(self.broken_rule(rule));
        }
        self.words.sentences(&sentences)
    }

    fn broken_rule(&self, rule: BrokenRule) -> String {
        let words = self.words;
        let subject = self.subject(rule.subject());
        match rule {
            BrokenRule::TooMany(line) => {
                words.say(msg::BROKEN_TOO_MANY, [&subject, &self.puzzle.count(line)])
            }
            BrokenRule::TooFew(line) => {
                words.say(msg::BROKEN_TOO_FEW, [&subject, &self.puzzle.count(line)])
            }
            BrokenRule::Touching(_) => words.say(msg::WHY_CORNERS, [&subject]),
            BrokenRule::SpoiltPiece(cell) => self.shape_of_piece(cell),
            BrokenRule::ExtraShip(length) => words.say(msg::BROKEN_EXTRA_SHIP, [&length]),
        }
    }

    /// Says what the shape of the given piece at this cell demands.
    fn shape_of_piece(&self, cell: Cell) -> String {
        let words = self.words;
        let name = self.notation.name(cell);
        match self.puzzle.piece(cell) {
            Some(Piece::Single) => words.say(msg::WHY_SINGLE, [&name]),
            Some(Piece::Middle) => words.get(msg::MIDDLE_PIECE_ABOUT),
            Some(Piece::Water) | None => String::new(),
            Some(end) => words.say(msg::WHY_END, [&name, &words.get(piece_name(end))]),
        }
    }

    /// Explains a step of any technique. It points at the board only if the step `is_drawn` there.
    pub fn step(&self, step: &Step, is_drawn: bool) -> String {
        if step.technique == Technique::WhatIf {
            self.what_if(step, is_drawn)
        } else {
            self.deduction(step)
        }
    }

    /// Gives the reason and the conclusion of a step that is not a what-if.
    pub fn deduction(&self, step: &Step) -> String {
        let Marks { water, ship } = step.proves;
        // A case supposes its marks, and concludes nothing.
        if step.technique == Technique::Case {
            return self.reason(step);
        }
        let mut sentences = vec![self.reason(step)];
        if step.ways.len() > 1 {
            sentences.push(self.about(msg::WAYS_SHIP, ship));
            sentences.push(self.about(msg::WAYS_WATER, water));
        } else if ship.is_empty() {
            sentences.push(self.about(msg::SO_WATER, water));
        } else {
            sentences.push(self.about(msg::SO_SHIP, ship));
            sentences.push(self.about(msg::AND_WATER, water));
        }
        self.words.sentences(&sentences)
    }

    fn reason(&self, step: &Step) -> String {
        let words = self.words;
        let subject = self.subject(step.subject);
        let basis = self.cells(step.basis);
        let number = step.number;
        match (step.technique, step.subject) {
            (Technique::LineFull, _) if number == 0 => words.say(msg::WHY_LINE_EMPTY, [&subject]),
            (Technique::LineFull, _) => words.say(msg::WHY_LINE_FULL, [&subject, &number]),
            (Technique::GivenPiece, Subject::Cell(cell)) => self.shape_of_piece(cell),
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
                let ships = self.puzzle.ship_count(length);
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
                sentences.extend(case.chain.iter().map(|link| self.deduction(link)));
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

    /// Says which rule a what-if would break.
    pub fn conflict(&self, conflict: Conflict) -> String {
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
}
