//! Draws a puzzle: its grid with the ships joined up, the counts beside it, and the list of its fleet.

use super::broken_rule::BrokenRule;
use super::highlight::{Highlight, Imagined};
use super::names::{piece_name, state_name};
use super::sentences::Narrator;
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::screen::{
    Bindings, Board, BoardCell, BoardName, BoardShip, CellClass, CellState, Drawing, ElementRef,
    Screen, ShipStyle, ship_picture_row,
};
use crate::engine::puzzle::{Line, Mark, Marks, Piece, Puzzle, Subject};
use crate::model::limits::{LONGEST_SHIP, LONGEST_SIDE, MOST_SHIPS};
use crate::model::{Cell, CellSet, Place};

/// The board has this many slots for drawn ships whatever is on it, so that the page never has to build it again.
const SHIP_SLOTS: usize = MOST_SHIPS + 4;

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
        let (row_counts, row_tallies) = self.counts(self.puzzle.rows(), Line::row, takes_marks);
        let (column_counts, column_tallies) =
            self.counts(self.puzzle.cols(), Line::column, takes_marks);
        let mut grid = self.grid();
        for (cell, drawn) in self.puzzle.board().iter().zip(&mut grid.cells) {
            drawn.label = self.words.list(&[
                std::mem::take(&mut drawn.label),
                row_tallies[usize::from(cell.row)].clone(),
                column_tallies[usize::from(cell.col)].clone(),
            ]);
        }
        screen.boards.push(grid);
        screen.bindings.rows(Id::RowCounts, row_counts);
        screen.bindings.rows(Id::ColumnCounts, column_counts);
        screen.bindings.rows(Id::PuzzleFleet, self.fleet_rows());
        screen
            .bindings
            .flag(Id::PuzzleBoard, "data-paintable", takes_marks);
    }

    /// Returns the button of each row or of each column, and the sentence that gives its tally.
    fn counts(
        &self,
        counts: &[u8],
        line_at: fn(u8) -> Line,
        takes_marks: bool,
    ) -> (Vec<Bindings>, Vec<String>) {
        let mut buttons = Vec::new();
        let mut tallies = Vec::new();
        for index in 0..counts.len() as u8 {
            let line = line_at(index);
            let tally = self.narrator.tally(line, self.marks);
            buttons.push(self.count_row(line, &tally, takes_marks));
            tallies.push(tally);
        }
        (buttons, tallies)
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
        let mut imagined = None;
        for &(marks, why) in &highlight.imagined {
            if marks.cells().contains(cell) {
                ghost = marks.get(cell);
                imagined = Some(why);
            }
        }
        // The lesson may point at a cell that has the other mark, which must stay in sight.
        match (mark, ghost) {
            (Mark::Unknown, Mark::Water) => classes.push(CellClass::GhostWater),
            (Mark::Unknown, Mark::Ship) => classes.push(CellClass::GhostShip),
            _ => {}
        }
        if imagined == Some(Imagined::Supposed) {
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
            text: imagined.map(Imagined::text).unwrap_or_default(),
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
        let state = if BrokenRule::of_line(self.puzzle, self.marks, line).is_some() {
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

    fn is_exceeded(&self, length: u8) -> bool {
        self.puzzle.has_too_many(length, &self.finished)
    }

    fn fleet_rows(&self) -> Vec<Bindings> {
        let mut unlisted = self.finished.clone();
        let mut rows = Vec::new();
        for &length in self.puzzle.ships() {
            let found = unlisted.iter().position(|ship| ship.length() == length);
            let (look, state) = if self.is_exceeded(length) {
                (ShipStyle::Afloat, msg::SHIP_TOO_MANY)
            } else if let Some(index) = found {
                unlisted.swap_remove(index);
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

/// Writes the value of a count's button, such as `r3` or `c0`.
fn line_value(line: Line) -> String {
    let letter = if line.is_row() { 'r' } else { 'c' };
    format!("{letter}{}", line.index())
}

/// Reads the value of a count's button.
pub fn read_line(value: &str) -> Option<Line> {
    let (letter, index) = value.split_at_checked(1)?;
    let index = index.parse().ok().filter(|&index| index < LONGEST_SIDE)?;
    match letter {
        "r" => Some(Line::row(index)),
        "c" => Some(Line::column(index)),
        _ => None,
    }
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
