//! The lists beside a board: the fleet and the log.

use super::{Drawing, Part, Parts, ShipLook};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Class;
use crate::model::{Answer, Intel, Naming, Rules, Shot, Volley};

/// A fleet of more ships or more cells than these is too large to list ship by ship on a phone.
const MOST_SHIPS_LISTED: usize = 10;
const MOST_CELLS_LISTED: usize = 30;
/// Badges need larger pictures.
const MOST_BADGED_SHIPS_LISTED: usize = 6;
/// A longer ship in a large fleet's list has its length written on it.
const LONGEST_TOLD_BY_EYE: u8 = 4;

/// One ship of a fleet list.
struct Entry {
    ship: usize,
    look: ShipLook,
    name: String,
    state: String,
}

/// The rows of a fleet list: one for each ship or, in a large fleet, for each length. `look` gives each ship's look,
/// and words for it.
pub fn fleet_list(
    words: &Words,
    rules: &Rules,
    look: impl Fn(usize) -> (ShipLook, Msg<0>),
) -> Vec<Parts> {
    let lengths = rules.ships();
    let entry = |ship: usize| {
        let (look, said) = look(ship);
        let state = words.say(msg::SHIP_STATE, [&lengths[ship], &words.get(said)]);
        Entry {
            ship,
            look,
            name: words.ship(rules, ship),
            state,
        }
    };
    let ships = 0..lengths.len();
    if !is_large(rules) {
        return ships
            .map(|ship| ship_row(words, rules, &entry(ship)))
            .collect();
    }
    let twins = |first: usize| {
        ships
            .clone()
            .filter(move |&ship| lengths[ship] == lengths[first])
    };
    let firsts = ships
        .clone()
        .filter(|&ship| twins(ship).next() == Some(ship));
    firsts
        .map(|first| group_row(words, rules, &twins(first).map(entry).collect::<Vec<_>>()))
        .collect()
}

fn is_large(rules: &Rules) -> bool {
    let most_ships = if rules.named() == Naming::Hit {
        MOST_BADGED_SHIPS_LISTED
    } else {
        MOST_SHIPS_LISTED
    };
    let cells: usize = rules.ships().iter().copied().map(usize::from).sum();
    rules.ships().len() > most_ships || cells > MOST_CELLS_LISTED
}

fn ship_row(words: &Words, rules: &Rules, entry: &Entry) -> Parts {
    let mut row = pictured(rules, entry.ship, entry.look);
    row.text(Class::Badge, &words.badge(rules, entry.ship));
    row.text(Class::Name, &entry.name);
    row.text(Class::State, &entry.state);
    row
}

/// Ships of one length, counted as `×5` while they are alike and as `3/5` when only some are afloat.
fn group_row(words: &Words, rules: &Rules, group: &[Entry]) -> Parts {
    let count = |look| group.iter().filter(|entry| entry.look == look).count();
    let look = [ShipLook::Next, ShipLook::Waiting, ShipLook::Afloat]
        .into_iter()
        .find(|&look| count(look) > 0);
    let (afloat, all, first) = (count(ShipLook::Afloat), group.len(), group[0].ship);

    let mut row = pictured(rules, first, look.unwrap_or(ShipLook::Sunk));
    row.attribute(
        Part::Root,
        "data-group",
        if all > 9 { "many" } else { "few" },
    );
    if rules.ships()[first] > LONGEST_TOLD_BY_EYE {
        row.text(Class::Badge, &rules.ships()[first].to_string());
    }
    if all > 1 {
        row.text(
            Class::Count,
            &if afloat % all == 0 {
                format!("×{all}")
            } else {
                format!("{afloat}/{all}")
            },
        );
    }
    row.text(Class::State, &group_in_words(words, group));
    row
}

/// For those who cannot see it. Ships of one name and state are said once, with their number.
fn group_in_words(words: &Words, group: &[Entry]) -> String {
    let said: Vec<String> = group
        .iter()
        .map(|entry| format!("{}, {}", entry.name, entry.state))
        .collect();
    let firsts = said
        .iter()
        .enumerate()
        .filter(|&(position, text)| !said[..position].contains(text));
    let counted = firsts.map(|(_, text)| {
        format!(
            "{} × {text}",
            said.iter().filter(|&other| other == text).count()
        )
    });
    words.list(&counted.collect::<Vec<_>>())
}

fn pictured(rules: &Rules, ship: usize, look: ShipLook) -> Parts {
    let (mut row, length) = (Parts::default(), rules.ships()[ship]);
    row.attribute(Part::Root, "data-look", look.as_ref());
    row.attribute(Part::Root, "data-length", &length.to_string());
    row.attribute(
        Class::Picture,
        "viewBox",
        &format!("0 0 {} 40", u32::from(length) * 40),
    );
    row.attribute(Class::Drawing, "href", Drawing::of(rules, ship).as_ref());
    row
}

/// The fleet list of whoever this shooter fires at.
pub fn hunted_fleet_list(words: &Words, intel: &Intel) -> Vec<Parts> {
    fleet_list(words, intel.rules(), |ship| {
        if intel.is_sunk(ship) {
            (ShipLook::Sunk, msg::SUNK)
        } else {
            (ShipLook::Afloat, msg::AFLOAT)
        }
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
    row.attribute(Part::Root, "data-result", result);
    row.text(Class::Who, who);
    row.text(Class::Where, &words.cell(rules, cell));
    row.text(Class::What, &words.answer(rules, answer));
    row
}

/// The row of a log for a volley's weapon, if it has one.
pub fn strike_row(words: &Words, rules: &Rules, who: &str, volley: &Volley) -> Option<Parts> {
    let (mut row, strike) = (Parts::default(), volley.strike?);
    let heard = volley
        .echo
        .map(|found| words.get(if found { msg::CELL_ECHO } else { msg::SILENCE }));
    row.attribute(
        Part::Root,
        "data-result",
        if volley.echo == Some(true) {
            "echo"
        } else {
            "miss"
        },
    );
    row.text(Class::Who, who);
    row.text(Class::Where, &words.cell(rules, strike.cell(rules)));
    row.text(
        Class::What,
        &words.list(&[words.weapon(strike.weapon()), heard.unwrap_or_default()]),
    );
    Some(row)
}
