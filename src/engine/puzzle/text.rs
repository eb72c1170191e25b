//! A puzzle as a short text, for links and saves: `rows-columns-given-ships`, as in `403120-312121-00l42s-322111`.
//!
//! Each count and length is one hexadecimal digit. A given cell is its row, its column and the first letter of its
//! piece. The ships come last, so that a link that has been cut short cannot pass for a puzzle with fewer given cells.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use super::{Given, MalformedPuzzle, Piece, Puzzle};
use crate::model::Cell;

impl Piece {
    /// Returns the letter that stands for the piece in a text.
    fn letter(self) -> char {
        self.as_ref().as_bytes()[0].into()
    }
}

impl Given {
    /// Reads given cells, such as `00l42s`.
    pub fn read_all(text: &str) -> Option<Vec<Given>> {
        let mut given = Vec::new();
        for (cell, letter) in read_cell_codes(text)? {
            let piece = *Piece::VARIANTS
                .iter()
                .find(|piece| piece.letter() == letter)?;
            given.push(Given { cell, piece });
        }
        Some(given)
    }

    /// Writes given cells as [`Given::read_all`] reads them.
    pub fn write_all(given: &[Given]) -> String {
        let mut text = String::new();
        for given in given {
            write_cell_code(&mut text, given.cell, given.piece.letter());
        }
        text
    }
}

/// Appends a cell's row and column, and a letter that says something about it.
pub fn write_cell_code(text: &mut String, cell: Cell, letter: char) {
    *text += &write_digits(&[cell.row, cell.col]);
    text.push(letter);
}

/// Reads all that [`write_cell_code`] has appended.
pub fn read_cell_codes(text: &str) -> Option<Vec<(Cell, char)>> {
    let (codes, []) = text.as_bytes().as_chunks() else {
        return None;
    };
    let mut cells = Vec::new();
    for &[row, col, letter] in codes {
        cells.push((Cell::new(read_digit(row)?, read_digit(col)?), letter.into()));
    }
    Some(cells)
}

fn write_digits(numbers: &[u8]) -> String {
    let digits = numbers
        .iter()
        .map(|&number| char::from_digit(number.into(), 16));
    digits.flatten().collect()
}

fn read_digit(byte: u8) -> Option<u8> {
    Some(char::from(byte).to_digit(16)? as u8)
}

fn read_digits(text: &str) -> Result<Vec<u8>, MalformedPuzzle> {
    let mut numbers = Vec::new();
    for byte in text.bytes() {
        numbers.push(read_digit(byte).ok_or(MalformedPuzzle::Text)?);
    }
    Ok(numbers)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}-{}-",
            write_digits(self.rows()),
            write_digits(self.cols())
        )?;
        if !self.given().is_empty() {
            write!(out, "{}-", Given::write_all(self.given()))?;
        }
        out.write_str(&write_digits(self.ships()))
    }
}

impl FromStr for Puzzle {
    type Err = MalformedPuzzle;

    fn from_str(text: &str) -> Result<Puzzle, MalformedPuzzle> {
        let (rows, rest) = text.split_once('-').ok_or(MalformedPuzzle::Text)?;
        let (cols, rest) = rest.split_once('-').ok_or(MalformedPuzzle::Text)?;
        let (given, ships) = rest.split_once('-').unwrap_or(("", rest));
        let given = Given::read_all(given).ok_or(MalformedPuzzle::Text)?;
        Puzzle::new(
            read_digits(rows)?,
            read_digits(cols)?,
            read_digits(ships)?,
            given,
        )
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> String {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = MalformedPuzzle;

    fn try_from(text: String) -> Result<Puzzle, MalformedPuzzle> {
        text.parse()
    }
}
