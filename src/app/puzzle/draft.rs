//! A puzzle that is being typed in, and the reading of its numbers.

use crate::engine::puzzle::{Given, Line, MalformedPuzzle, Piece, Puzzle, Size};
use crate::model::limits::LONGEST_SIDE;
use crate::model::{Cell, CellSet};

/// No more of a text box is kept than this. The longest list that makes sense has half as many characters.
const LONGEST_TEXT: usize = 120;

/// The text boxes of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    Ships,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The number of rows, and of columns.
    sides: [u8; 2],
    /// What is typed in each [`Field`].
    texts: [String; 3],
    /// The given cells. Those that a smaller size has left off the board come back with a larger one.
    given: Vec<Given>,
}

/// The reason why a draft is not yet a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftProblem {
    /// The rows or the columns need this many counts.
    Counts(Field, u8),
    TooLarge(Line),
    Ships,
    /// The rows, the columns and the ships add up to these different totals.
    Totals([u32; 3]),
}

impl Default for Draft {
    fn default() -> Draft {
        Draft {
            sides: [10, 10],
            texts: [String::new(), String::new(), usual_ships([10, 10])],
            given: Vec::new(),
        }
    }
}

impl Draft {
    pub fn sides(&self) -> [u8; 2] {
        self.sides
    }

    pub fn text(&self, field: Field) -> &str {
        &self.texts[field as usize]
    }

    pub fn set_text(&mut self, field: Field, text: &str) {
        let kept = text.chars().filter(|character| !character.is_control());
        self.texts[field as usize] = kept.take(LONGEST_TEXT).collect();
    }

    /// Changes the size, unless it is past the limits. A fleet that the player has not changed follows it.
    pub fn resize(&mut self, sides: [u8; 2]) {
        if !sides.iter().all(|side| Puzzle::SIDES.contains(side)) {
            return;
        }
        if self.text(Field::Ships) == usual_ships(self.sides) {
            self.set_text(Field::Ships, &usual_ships(sides));
        }
        self.sides = sides;
    }

    /// Puts a piece on a cell, or takes it off if it is there already.
    pub fn toggle(&mut self, cell: Cell, piece: Piece) {
        let given = Given { cell, piece };
        let was_there = self.given.contains(&given);
        self.given.retain(|other| other.cell != cell);
        if !was_there && self.board().contains(cell) {
            self.given.push(given);
        }
    }

    fn board(&self) -> CellSet {
        CellSet::rectangle(self.sides[0], self.sides[1])
    }

    fn given_on_board(&self) -> Vec<Given> {
        let mut given = self.given.clone();
        given.retain(|given| self.board().contains(given.cell));
        given
    }

    /// Returns the numbers in a box, or `None` if it holds anything else.
    ///
    /// Spaces or punctuation part them. Without any, and always for the ships, each digit is a number.
    pub fn numbers(&self, field: Field) -> Option<Vec<u8>> {
        let text = self.text(field).trim();
        let by_digit =
            field == Field::Ships || text.chars().all(|character| digit(character).is_some());
        let mut numbers: Vec<u8> = Vec::new();
        let mut is_in_number = false;
        for character in text.chars() {
            match (digit(character), numbers.last_mut()) {
                (Some(digit), Some(last)) if is_in_number => {
                    *last = last.saturating_mul(10).saturating_add(digit)
                }
                (Some(digit), _) => numbers.push(digit),
                (None, _) if character.is_whitespace() || ",.;，、".contains(character) => {}
                (None, _) => return None,
            }
            is_in_number = !by_digit && digit(character).is_some();
        }
        Some(numbers)
    }

    /// Returns a puzzle with the draft's size and given cells, to be drawn while the rest is unfinished.
    pub fn preview(&self) -> Puzzle {
        let [rows, cols] = self.sides.map(|side| vec![0; side.into()]);
        let with_ships =
            |ships| Puzzle::new(rows.clone(), cols.clone(), ships, self.given_on_board());
        with_ships(self.numbers(Field::Ships).unwrap_or_default())
            .or_else(|_| with_ships(vec![1]))
            .expect("a draft keeps to the limits of size, and gives no cell twice")
    }

    pub fn to_puzzle(&self) -> Result<Puzzle, DraftProblem> {
        let counts = |field: Field| {
            let side = self.sides[field as usize];
            match self.numbers(field) {
                Some(counts) if counts.len() == usize::from(side) => Ok(counts),
                _ => Err(DraftProblem::Counts(field, side)),
            }
        };
        let ships = self.numbers(Field::Ships).unwrap_or_default();
        let puzzle = match Puzzle::new(
            counts(Field::Rows)?,
            counts(Field::Cols)?,
            ships,
            self.given_on_board(),
        ) {
            Ok(puzzle) => puzzle,
            Err(MalformedPuzzle::Count(line)) => return Err(DraftProblem::TooLarge(line)),
            Err(_) => return Err(DraftProblem::Ships),
        };
        if !puzzle.totals_agree() {
            return Err(DraftProblem::Totals(puzzle.totals()));
        }
        Ok(puzzle)
    }

    /// Writes a line for each side, one for the given cells, and one for each box.
    pub fn write(&self) -> String {
        let [rows, cols] = self.sides;
        let [row_counts, col_counts, ships] = &self.texts;
        let given = Given::write_all(&self.given);
        format!("{rows}\n{cols}\n{given}\n{row_counts}\n{col_counts}\n{ships}")
    }

    pub fn read(text: &str) -> Option<Draft> {
        let mut lines = text.split('\n');
        let mut draft = Draft::default();
        let sides = [lines.next()?.parse().ok()?, lines.next()?.parse().ok()?];
        draft.resize([LONGEST_SIDE; 2]);
        for given in Given::read_all(lines.next()?)? {
            draft.toggle(given.cell, given.piece);
        }
        draft.resize(sides);
        for field in [Field::Rows, Field::Cols, Field::Ships] {
            draft.set_text(field, lines.next()?);
        }
        Some(draft)
    }
}

/// Reads a digit, also in the wide form that a Chinese keyboard types.
fn digit(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '０'..='９' => Some((character as u32 - '０' as u32) as u8),
        _ => None,
    }
}

fn usual_ships(sides: [u8; 2]) -> String {
    let size = match sides[0].min(sides[1]) {
        ..=7 => Size::Six,
        8..=11 => Size::Ten,
        _ => Size::Twelve,
    };
    let lengths: Vec<String> = size.fleet().iter().map(u8::to_string).collect();
    lengths.join(" ")
}
