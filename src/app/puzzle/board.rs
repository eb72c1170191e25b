//! Draws a puzzle: its grid with the ships joined up, the counts beside it, and the list of its fleet.

use super::play::line_value;
use super::sentences::{Narrator, piece_name, state_name};
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::screen::{
    Bindings, Board, BoardCell, BoardName, BoardShip, CellClass, CellState, Drawing, ElementRef,
    Screen, ShipStyle, ship_picture_row,
};
use crate::engine::puzzle::{Hint, Line, Mark, Marks, Piece, Puzzle, Step, Subject};
use crate::model::limits::{LONGEST_SHIP, MOST_SHIPS};
use crate::model::{Cell, CellSet, Place};

/// The board has this many slots for drawn ships whatever is on it, so that the page never has to build it again.
const SHIP_SLOTS: usize = MOST_SHIPS + 4;

/// What a hint or the lesson points at.
#[derive(Default)]
pub struct Highlight {
    /// The count, cell or ships that the reason is about.
    pub subject: Option<Subject>,
    /// The cells that the reason rests on.
    pub basis: CellSet,
    /// The marks that the player should make.
    pub suggested: Marks,
    /// Marks that are only imagined, each with the text that its cells show.
    pub imagined: Vec<(Marks, String)>,
    /// The cells at which a rule is broken.
    pub wrong: CellSet,
}

impl Highlight {
    pub fn of_hint(hint: &Hint, choice: Option<usize>) -> Highlight {
        let mut highlight = Highlight::default();
        match hint {
            Hint::Step(step) => return Highlight::of_step(step, choice),
            Hint::Mistakes(cells) => highlight.wrong = *cells,
            Hint::Searched(marks) | Hint::Choice(marks) => highlight.suggested = *marks,
        }
        highlight
    }

    /// Shows a step, with the way or the case that is chosen. A what-if always shows one of its chains.
    pub fn of_step(step: &Step, choice: Option<usize>) -> Highlight {
        let mut highlight = Highlight::default();
        let Some(case) = step.cases.get(choice.unwrap_or(0)) else {
            highlight.subject = Some(step.subject);
            highlight.basis = step.basis;
            highlight.suggested = step.proves;
            if let Some(&way) = choice.and_then(|index| step.ways.get(index)) {
                highlight.imagined.push((Marks::ship(way), String::new()));
            }
            return highlight;
        };
        highlight.subject = Some(case.conflict.subject);
        highlight.wrong = case.conflict.cells;
        if step.cases.len() == 1 {
            highlight.basis = step.basis - case.conflict.cells;
        }
        highlight
            .imagined
            .push((step.proves.opposite(), "?".into()));
        for (link, number) in case.chain.iter().zip(1u32..) {
            highlight.imagined.push((link.proves, number.to_string()));
        }
        highlight
    }
}

/// Shows the section that all the puzzle's views share.
pub fn draw_frame(title: &str, screen: &mut Screen) {
    screen.default_focus = Id::PuzzleTitle;
    screen.bindings.show(Id::Puzzle);
    screen.bindings.text(Id::PuzzleTitle, title);
}

pub struct PuzzleBoard<'a> {
    pub highlight: Highlight,
    puzzle: &'a Puzzle,
    marks: Marks,
    words: &'a Words,
    narrator: Narrator<'a>,
    finished: Vec<Place>,
}

impl<'a> PuzzleBoard<'a> {
    pub fn new(puzzle: &'a Puzzle, marks: Marks, words: &'a Words) -> PuzzleBoard<'a> {
        let mut finished = puzzle.finished_ships(marks);
        finished.retain(|ship| ship.length() <= LONGEST_SHIP);
        finished.truncate(SHIP_SLOTS);
        PuzzleBoard {
            highlight: Highlight::default(),
            puzzle,
            marks,
            words,
            narrator: Narrator::new(puzzle, words),
            finished,
        }
    }

    /// Draws the grid, the counts and the fleet. Only on a board that `takes_marks` can the counts be pressed.
    pub fn draw(&self, takes_marks: bool, screen: &mut Screen) {
        let mut counts = [Vec::new(), Vec::new()];
        let mut tallies = [Vec::new(), Vec::new()];
        for line in self.puzzle.lines() {
            let tally = self.narrator.tally(line, self.marks);
            counts[usize::from(!line.is_row())].push(self.count_row(line, &tally, takes_marks));
            tallies[usize::from(!line.is_row())].push(tally);
        }
        let mut grid = self.grid();
        for (cell, drawn) in self.puzzle.board().iter().zip(&mut grid.cells) {
            let row = tallies[0][usize::from(cell.row)].clone();
            let column = tallies[1][usize::from(cell.col)].clone();
            drawn.label = self
                .words
                .list(&[std::mem::take(&mut drawn.label), row, column]);
        }
        screen.boards.push(grid);
        let [rows, cols] = counts;
        screen.bindings.rows(Id::RowCounts, rows);
        screen.bindings.rows(Id::ColumnCounts, cols);
        screen.bindings.rows(Id::PuzzleFleet, self.fleet_rows());
        screen
            .bindings
            .flag(Id::PuzzleBoard, "data-paintable", takes_marks);
    }

    pub fn grid(&self) -> Board {
        let mut whole = CellSet::EMPTY;
        let mut wrong = self.puzzle.clashing_cells(self.marks);
        let mut ships = vec![None; SHIP_SLOTS];
        for (slot, &place) in ships.iter_mut().zip(&self.finished) {
            if self.is_exceeded(place.length()) {
                wrong |= place.cells();
            }
            // A given single stays the circle that it was. A boat's bow would look like the end of a longer ship.
            if self.puzzle.piece(place.start()) == Some(Piece::Single) {
                continue;
            }
            whole |= place.cells();
            *slot = Some(BoardShip {
                place,
                drawing: Drawing::of_length(place.length()),
                look: ShipStyle::Afloat,
            });
        }
        // A hint names the wrong cells, so no others may look like them.
        if !self.highlight.wrong.is_empty() {
            wrong = self.highlight.wrong;
        }
        let notation = self.narrator.notation;
        let cells = self.puzzle.board().iter();
        Board {
            name: BoardName::Puzzle,
            row_labels: (0..self.puzzle.rows().len() as u8)
                .map(|row| notation.row_label(row))
                .collect(),
            col_labels: (0..self.puzzle.cols().len() as u8)
                .map(|col| notation.col_label(col))
                .collect(),
            cells: cells.map(|cell| self.cell(cell, whole, wrong)).collect(),
            ships,
            land: Default::default(),
        }
    }

    fn cell(&self, cell: Cell, whole: CellSet, wrong: CellSet) -> BoardCell {
        let words = self.words;
        let mark = self.marks.get(cell);
        let mut label = vec![self.narrator.notation.name(cell)];
        let mut classes = Vec::new();
        let mut text = String::new();
        if let Some(piece) = self.puzzle.piece(cell) {
            label.push(words.say(msg::CELL_GIVEN, [&words.get(piece_name(piece))]));
            classes.push(CellClass::Given);
            classes.extend(piece_class(piece));
        } else {
            label.push(words.get(state_name(mark)));
        }
        if whole.contains(cell) {
            classes.push(CellClass::Whole);
        } else if mark == Mark::Ship {
            classes.extend(self.joins(cell));
        }

        let highlight = &self.highlight;
        if highlight.basis.contains(cell) || highlight.subject == Some(Subject::Cell(cell)) {
            classes.push(CellClass::Why);
        }
        if wrong.contains(cell) {
            label.push(words.get(msg::CELL_WRONG));
            classes.push(CellClass::Clash);
        }
        let mut ghost = highlight.suggested.get(cell);
        if ghost != Mark::Unknown {
            label.push(words.get(msg::CELL_HINT));
            classes.push(CellClass::Suggested);
        }
        for (marks, number) in &highlight.imagined {
            if marks.cells().contains(cell) {
                ghost = marks.get(cell);
                text.clone_from(number);
            }
        }
        // The lesson may point at a cell that has the other mark, which must stay in sight.
        match (mark, ghost) {
            (Mark::Unknown, Mark::Water) => classes.push(CellClass::GhostWater),
            (Mark::Unknown, Mark::Ship) => classes.push(CellClass::GhostShip),
            _ => {}
        }
        if text == "?" {
            classes.push(CellClass::Suggested);
        }

        let state = match mark {
            Mark::Unknown => CellState::Unknown,
            Mark::Water => CellState::Water,
            Mark::Ship => CellState::Ship,
        };
        BoardCell {
            state,
            label: words.list(&label),
            text,
            classes,
        }
    }

    /// Returns a class for each side at which a ship cell meets another.
    fn joins(&self, cell: Cell) -> Vec<CellClass> {
        let mut classes = Vec::new();
        for (rows, cols, class) in [
            (-1, 0, CellClass::JoinsUp),
            (1, 0, CellClass::JoinsDown),
            (0, -1, CellClass::JoinsLeft),
            (0, 1, CellClass::JoinsRight),
        ] {
            if cell
                .offset(rows, cols)
                .is_some_and(|next| self.marks.ship.contains(next))
            {
                classes.push(class);
            }
        }
        classes
    }

    fn count_row(&self, line: Line, tally: &str, takes_marks: bool) -> Bindings {
        let count = usize::from(self.puzzle.count(line));
        let cells = self.puzzle.cells(line);
        let ships = (cells & self.marks.ship).len();
        let state = if ships > count || (cells - self.marks.water).len() < count {
            "broken"
        } else if ships < count {
            "open"
        } else if cells.is_subset(self.marks.cells()) {
            "done"
        } else {
            "met"
        };
        let mut row = count_button(&count.to_string(), takes_marks);
        row.attribute(ElementRef::Root, "value", &line_value(line));
        row.attribute(ElementRef::Root, "aria-label", tally);
        row.attribute(ElementRef::Root, "data-count", state);
        row.flag(
            ElementRef::Root,
            "data-why",
            self.highlight.subject == Some(Subject::Line(line)),
        );
        row
    }

    fn found(&self, length: u8) -> usize {
        self.finished
            .iter()
            .filter(|ship| ship.length() == length)
            .count()
    }

    fn is_exceeded(&self, length: u8) -> bool {
        self.found(length) > count_of(length, self.puzzle.ships())
    }

    pub fn fleet_rows(&self) -> Vec<Bindings> {
        let lengths = self.puzzle.ships();
        let mut rows = Vec::new();
        for (index, &length) in lengths.iter().enumerate() {
            let (look, state) = if self.is_exceeded(length) {
                (ShipStyle::Afloat, msg::SHIP_TOO_MANY)
            } else if count_of(length, &lengths[..index]) < self.found(length) {
                (ShipStyle::Sunk, msg::SHIP_FOUND)
            } else {
                (ShipStyle::Afloat, msg::SHIP_MISSING)
            };
            let mut row = ship_picture_row(length, Drawing::of_length(length), look);
            row.text(Class::Badge, &length.to_string());
            row.text(
                Class::State,
                &self
                    .words
                    .say(msg::SHIP_STATE, [&length, &self.words.get(state)]),
            );
            row.flag(ElementRef::Root, "data-exceeded", self.is_exceeded(length));
            row.flag(
                ElementRef::Root,
                "data-why",
                self.highlight.subject == Some(Subject::Length(length)),
            );
            rows.push(row);
        }
        rows
    }
}

pub fn count_button(text: &str, is_enabled: bool) -> Bindings {
    let mut row = Bindings::line(text);
    row.flag(ElementRef::Root, "disabled", !is_enabled);
    row
}

fn count_of(length: u8, lengths: &[u8]) -> usize {
    lengths.iter().filter(|&&other| other == length).count()
}

fn piece_class(piece: Piece) -> Option<CellClass> {
    match piece {
        Piece::Water | Piece::Middle => None,
        Piece::Single => Some(CellClass::PieceSingle),
        Piece::Top => Some(CellClass::PieceTop),
        Piece::Bottom => Some(CellClass::PieceBottom),
        Piece::Left => Some(CellClass::PieceLeft),
        Piece::Right => Some(CellClass::PieceRight),
    }
}
