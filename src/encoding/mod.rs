//! Short text encodings of rules, fleets and shots, safe in a URL. Saves and links rely on them, so they never change.
//!
//! A function that is named after a thing encodes it. Its `read_` twin decodes it, and refuses a text that is invalid.

mod game;
mod intel;
pub mod intel_as_text;
mod rules;

pub use game::{fleet, game, order, places, read_fleet, read_game, read_order, read_places};
pub use intel::{answer, read_answer, read_intel, shots_with_soundings};
pub use rules::{RulesProblem, read_rules, rules};

use sha2::{Digest, Sha256};

use crate::model::{Cell, CellSet, Rules};

/// Returns the SHA-256 of a text in lower-case hexadecimal, as `sha256sum` prints it.
pub fn sha256(text: &str) -> String {
    base16ct::lower::encode_string(&Sha256::digest(text))
}

/// Returns a short hash, by which a text can be recognised without being stored.
pub fn fingerprint(text: &str) -> String {
    sha256(text)[..16].into()
}

/// Reads a decimal number. One above 255 gives 255, so that it is refused for its size and not as unreadable.
pub fn read_small_number(text: &str) -> Option<u8> {
    if text.is_empty() {
        return None;
    }
    let mut number: u8 = 0;
    for character in text.chars() {
        let digit = character.to_digit(10)? as u8;
        number = number.saturating_mul(10).saturating_add(digit);
    }
    Some(number)
}

/// Writes each cell as two hexadecimal digits: its row, then its column.
pub fn cells(cells: &[Cell]) -> String {
    cells
        .iter()
        .flat_map(|cell| [cell.row, cell.col])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

pub fn read_cells(rules: &Rules, text: &str) -> Option<Vec<Cell>> {
    let (pairs, remainder) = text.as_bytes().as_chunks();
    if !remainder.is_empty() {
        return None;
    }
    let mut cells = Vec::new();
    for &[row, col] in pairs {
        let cell = Cell::new(read_hex_digit(row.into())?, read_hex_digit(col.into())?);
        if !rules.contains(cell) {
            return None;
        }
        cells.push(cell);
    }
    Some(cells)
}

/// Writes a set as [`cells`] does.
pub fn cell_set(set: CellSet) -> String {
    cells(&set.iter().collect::<Vec<_>>())
}

pub fn read_cell_set(rules: &Rules, text: &str) -> Option<CellSet> {
    Some(read_cells(rules, text)?.into_iter().collect())
}

fn read_hex_digit(character: char) -> Option<u8> {
    Some(character.to_digit(16)? as u8)
}

/// Joins the items with dots.
pub fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(".")
}

/// Splits a text at a separator. Unlike [`str::split`], it gives no pieces for an empty text.
pub fn split(text: &str, separator: char) -> Vec<&str> {
    if text.is_empty() {
        Vec::new()
    } else {
        text.split(separator).collect()
    }
}
