//! Builds the list of ships that stands beside a board.

use super::{Bindings, CELL_SIZE, Drawing, ElementRef, ShipStyle};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Class;
use crate::model::{Intel, Naming, Rules};

/// A fleet with more ships or more cells than these is too large to list ship by ship on a phone.
const MOST_SHIPS_LISTED: usize = 10;
const MOST_CELLS_LISTED: usize = 30;
/// Ships with badges need larger pictures, so fewer of them fit.
const MOST_BADGED_SHIPS_LISTED: usize = 6;
/// In a large fleet's list, a ship longer than this has its length written on it.
const LONGEST_UNLABELLED_SHIP: u8 = 4;

/// What a fleet list says about one ship.
struct ListedShip {
    /// The ship's index in the rules.
    index: usize,
    look: ShipStyle,
    name: String,
    /// The ship's length and condition, in words.
    description: String,
}

/// Returns a row for each ship or, in a large fleet, for each length. `condition` gives a ship's style and its label.
pub fn fleet_list(
    words: &Words,
    rules: &Rules,
    condition: impl Fn(usize) -> (ShipStyle, Msg<0>),
) -> Vec<Bindings> {
    let lengths = rules.ships();
    let mut ships = Vec::new();
    for (index, length) in lengths.iter().enumerate() {
        let (look, label) = condition(index);
        ships.push(ListedShip {
            index,
            look,
            name: words.ship(rules, index),
            description: words.say(msg::SHIP_STATE, [length, &words.get(label)]),
        });
    }
    if !is_large_fleet(rules) {
        return ships
            .iter()
            .map(|ship| ship_row(words, rules, ship))
            .collect();
    }
    let mut rows = Vec::new();
    for (index, length) in lengths.iter().enumerate() {
        let is_first_of_its_length = !lengths[..index].contains(length);
        if is_first_of_its_length {
            let group: Vec<&ListedShip> = ships
                .iter()
                .filter(|ship| lengths[ship.index] == *length)
                .collect();
            rows.push(group_row(words, rules, &group));
        }
    }
    rows
}

/// Returns the rows for the fleet that this shooter fires at, with each ship shown as afloat or sunk.
pub fn target_fleet_list(words: &Words, intel: &Intel) -> Vec<Bindings> {
    fleet_list(words, intel.rules(), |ship| {
        if intel.is_sunk(ship) {
            (ShipStyle::Sunk, msg::SUNK)
        } else {
            (ShipStyle::Afloat, msg::AFLOAT)
        }
    })
}

fn is_large_fleet(rules: &Rules) -> bool {
    let most_ships = if rules.named() == Naming::Hit {
        MOST_BADGED_SHIPS_LISTED
    } else {
        MOST_SHIPS_LISTED
    };
    let cells: usize = rules.ships().iter().copied().map(usize::from).sum();
    rules.ships().len() > most_ships || cells > MOST_CELLS_LISTED
}

fn ship_row(words: &Words, rules: &Rules, ship: &ListedShip) -> Bindings {
    let mut row = row_with_picture(rules, ship.index, ship.look);
    row.text(Class::Badge, &words.badge(rules, ship.index));
    row.text(Class::Name, &ship.name);
    row.text(Class::State, &ship.description);
    row
}

/// Returns one row for ships of equal length. It counts them as `×5`, or as `3/5` when only some are afloat.
fn group_row(words: &Words, rules: &Rules, group: &[&ListedShip]) -> Bindings {
    let count_with = |look| group.iter().filter(|ship| ship.look == look).count();
    let look = [ShipStyle::Next, ShipStyle::Waiting, ShipStyle::Afloat]
        .into_iter()
        .find(|&look| count_with(look) > 0)
        .unwrap_or(ShipStyle::Sunk);
    let total = group.len();
    let afloat = count_with(ShipStyle::Afloat);
    let length = rules.ships()[group[0].index];

    let mut row = row_with_picture(rules, group[0].index, look);
    let size = if total > 9 { "many" } else { "few" };
    row.attribute(ElementRef::Root, "data-group", size);
    if length > LONGEST_UNLABELLED_SHIP {
        row.text(Class::Badge, &length.to_string());
    }
    if total > 1 {
        let count = if afloat == 0 || afloat == total {
            format!("×{total}")
        } else {
            format!("{afloat}/{total}")
        };
        row.text(Class::Count, &count);
    }
    row.text(Class::State, &describe_group(words, group));
    row
}

/// Describes a group for screen readers. Ships with the same name and condition are said once, with their number.
fn describe_group(words: &Words, group: &[&ListedShip]) -> String {
    let texts: Vec<String> = group
        .iter()
        .map(|ship| format!("{}, {}", ship.name, ship.description))
        .collect();
    let mut items = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        if !texts[..index].contains(text) {
            let count = texts.iter().filter(|&other| other == text).count();
            items.push(format!("{count} × {text}"));
        }
    }
    words.list(&items)
}

fn row_with_picture(rules: &Rules, ship: usize, look: ShipStyle) -> Bindings {
    ship_picture_row(rules.ships()[ship], Drawing::of(rules, ship), look)
}

/// Returns a row of a fleet list that has only its picture.
pub fn ship_picture_row(length: u8, drawing: Drawing, look: ShipStyle) -> Bindings {
    let view_box = format!("0 0 {} {CELL_SIZE}", u32::from(length) * CELL_SIZE);
    let mut row = Bindings::default();
    row.attribute(ElementRef::Root, "data-look", look.as_ref());
    row.attribute(ElementRef::Root, "data-length", &length.to_string());
    row.attribute(Class::Picture, "viewBox", &view_box);
    row.attribute(Class::Drawing, "href", drawing.as_ref());
    row
}
