//! Builds the rows of a log of shots.

use super::{Bindings, ElementRef};
use crate::app::language::{Words, msg};
use crate::app::markup::Class;
use crate::model::{Answer, Rules, Shot, Volley};

/// Returns the row for one shot. `label` is its first column: the shooter's name or the shot's number.
pub fn log_row(words: &Words, rules: &Rules, label: &str, shot: Shot) -> Bindings {
    let result = match shot.answer {
        Answer::Miss => "miss",
        Answer::Hit(_) => "hit",
        Answer::Sunk(_) => "sunk",
    };
    row(
        result,
        label,
        &words.cell(rules, shot.cell),
        &words.answer(rules, shot.answer),
    )
}

/// Returns the row for a volley's weapon, if it used one.
pub fn strike_row(words: &Words, rules: &Rules, label: &str, volley: &Volley) -> Option<Bindings> {
    let strike = volley.strike?;
    let mut details = vec![words.weapon(strike.weapon())];
    match volley.echo {
        Some(true) => details.push(words.get(msg::CELL_ECHO)),
        Some(false) => details.push(words.get(msg::SILENCE)),
        None => {}
    }
    let result = if volley.echo == Some(true) {
        "echo"
    } else {
        "miss"
    };
    let cell = words.cell(rules, strike.cell(rules));
    Some(row(result, label, &cell, &words.list(&details)))
}

fn row(result: &str, label: &str, cell: &str, answer: &str) -> Bindings {
    let mut row = Bindings::default();
    row.attribute(ElementRef::Root, "data-result", result);
    row.text(Class::Who, label);
    row.text(Class::Where, cell);
    row.text(Class::What, answer);
    row
}
