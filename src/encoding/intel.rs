//! Encodes what a shooter has been told: the answers to shots, and what sonar heard.

use super::{cells, read_cells, read_small_number, split};
use crate::model::{Answer, Intel, Rules, Shot, Sounding};

/// Writes `m`, `h` or `s` for a miss, a hit or a sinking, and then the index of any ship that the answer names.
pub fn answer(answer: Answer) -> String {
    match answer {
        Answer::Miss => "m".into(),
        Answer::Hit(None) => "h".into(),
        Answer::Hit(Some(ship)) => format!("h{ship}"),
        Answer::Sunk(ship) => format!("s{ship}"),
    }
}

pub fn read_answer(text: &str) -> Option<Answer> {
    match text.split_at_checked(1)? {
        ("m", "") => Some(Answer::Miss),
        ("h", "") => Some(Answer::Hit(None)),
        ("h", ship) => Some(Answer::Hit(Some(read_small_number(ship)?.into()))),
        ("s", ship) => Some(Answer::Sunk(read_small_number(ship)?.into())),
        _ => None,
    }
}

/// Joins encoded shots with dots, and puts each use of sonar in its place among them, as its centre and `y` or `n`.
pub fn shots_with_soundings(mut entries: Vec<String>, soundings: &[Sounding]) -> String {
    for sounding in soundings.iter().rev() {
        let found = if sounding.found { "y" } else { "n" };
        entries.insert(sounding.after, cells(&[sounding.centre]) + found);
    }
    entries.join(".")
}

/// Reads what [`shots_with_soundings`] writes, where each shot is a cell and its answer.
pub fn read_intel(rules: &Rules, text: &str) -> Option<Intel> {
    let mut shots = Vec::new();
    let mut soundings = Vec::new();
    for entry in split(text, '.') {
        let (cell, result) = entry.split_at_checked(2)?;
        let cell = read_cells(rules, cell)?.pop()?;
        if result == "y" || result == "n" {
            soundings.push(Sounding::new(cell, shots.len(), result == "y"));
        } else {
            let answer = read_answer(result)?;
            shots.push(Shot { cell, answer });
        }
    }
    let intel = Intel::new(rules, &shots).ok()?;
    intel.with_soundings(&soundings).ok()
}
