//! The lists beside a board: the fleet and the log.

use super::Parts;
use super::looks::{Drawing, ShipLook};
use crate::app::Named;
use crate::app::language::{Msg, Words, msg};
use crate::model::{Answer, Intel, Rules, Shot};

/// The rows of a fleet list. `look` gives each ship's look, and words for it.
pub fn fleet_list(words: &Words, rules: &Rules, look: impl Fn(usize) -> (ShipLook, Msg<0>)) -> Vec<Parts> {
    let row = |(ship, &length): (usize, &u8)| {
        let (mut row, (look, said)) = (Parts::default(), look(ship));
        row.attribute(Parts::ROOT, "data-look", look.name());
        row.attribute(Parts::ROOT, "data-length", &length.to_string());
        row.attribute("picture", "viewBox", &format!("0 0 {} 40", u32::from(length) * 40));
        row.attribute("drawing", "href", Drawing::of(rules, ship).name());
        row.text("badge", &words.badge(rules, ship));
        row.text("name", &words.ship(rules, ship));
        row.text("state", &words.say(msg::SHIP_STATE, [&length, &words.get(said)]));
        row
    };
    rules.ships().iter().enumerate().map(row).collect()
}

/// The fleet list of whoever this shooter fires at.
pub fn hunted_fleet_list(words: &Words, intel: &Intel) -> Vec<Parts> {
    fleet_list(words, intel.rules(), |ship| {
        if intel.is_sunk(ship) { (ShipLook::Sunk, msg::SUNK) } else { (ShipLook::Afloat, msg::AFLOAT) }
    })
}

/// A row of a log, with whoever or whichever shot it was.
pub fn log_row(words: &Words, rules: &Rules, who: &str, Shot { cell, answer }: Shot) -> Parts {
    let mut row = Parts::default();
    let result = match answer {
        Answer::Miss => "miss",
        Answer::Hit(_) => "hit",
        Answer::Sunk(_) => "sunk",
    };
    row.attribute(Parts::ROOT, "data-result", result);
    row.text("who", who);
    row.text("where", &words.cell(rules, cell));
    row.text("what", &words.answer(rules, answer));
    row
}
