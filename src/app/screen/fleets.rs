//! Which drawing each ship has, and the lists of ships beside the boards.

use super::Parts;
use crate::app::language::{Msg, Words, msg};
use crate::model::{Intel, Rules};

pub fn drawing(rules: &Rules, ship: usize) -> &'static str {
    let threes_before = rules.ships()[..ship].iter().filter(|&&length| length == 3).count();
    match rules.ships()[ship] {
        1 => "#boat",
        2 => "#destroyer",
        3 if threes_before % 2 == 0 => "#cruiser",
        3 => "#submarine",
        4 => "#battleship",
        5 => "#carrier",
        6 => "#dreadnought",
        7 => "#tanker",
        _ => "#freighter",
    }
}

/// The rows of a fleet list. `look` gives each ship's look, and words for it.
pub fn fleet_list(words: &Words, rules: &Rules, look: &dyn Fn(usize) -> (&'static str, Msg<0>)) -> Vec<Parts> {
    let row = |(ship, &length): (usize, &u8)| {
        let (mut row, (look, said)) = (Parts::default(), look(ship));
        row.attribute(Parts::ROOT, "data-look", look);
        row.attribute(Parts::ROOT, "data-length", &length.to_string());
        row.attribute("picture", "viewBox", &format!("0 0 {} 40", u32::from(length) * 40));
        row.attribute("drawing", "href", drawing(rules, ship));
        row.text("badge", &words.badge(rules, ship));
        row.text("name", &words.ship(rules, ship));
        row.text("state", &words.say(msg::SHIP_STATE, [&length, &words.get(said)]));
        row
    };
    rules.ships().iter().enumerate().map(row).collect()
}

/// The fleet list of whoever this shooter fires at.
pub fn hunted_fleet_list(words: &Words, intel: &Intel) -> Vec<Parts> {
    fleet_list(words, intel.rules(), &|ship| {
        if intel.is_sunk(ship) { ("sunk", msg::SUNK) } else { ("afloat", msg::AFLOAT) }
    })
}
