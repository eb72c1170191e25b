//! Encodes fleets, orders and whole games.

use super::{cells, list, read_cells, read_hex_digit, split};
use crate::model::{Edge, Fleet, Game, Order, Place, Rules, Side, Strike};

/// The compass letter of each edge, in the order of [`Edge::ALL`].
const EDGE_LETTERS: [char; 4] = ['w', 'e', 'n', 's'];

fn place(place: &Place) -> String {
    cells(&[place.start(), place.end()])
}

/// Writes the two ends of each ship, with dots between ships. A ship that is not placed leaves a gap.
pub fn places(places: &[Option<Place>]) -> String {
    list(places.iter().map(|slot| match slot {
        Some(placed) => place(placed),
        None => String::new(),
    }))
}

pub fn read_places(rules: &Rules, text: &str) -> Option<Vec<Option<Place>>> {
    let mut places = Vec::new();
    for ends in text.split('.') {
        match read_cells(rules, ends)?[..] {
            [] => places.push(None),
            [start, end] => places.push(Some(Place::between(start, end)?)),
            _ => return None,
        }
    }
    if places.len() != rules.ships().len() {
        return None;
    }
    Some(places)
}

/// Writes a fleet as [`places`] does.
pub fn fleet(fleet: &Fleet) -> String {
    list(fleet.places().iter().map(place))
}

pub fn read_fleet(rules: &Rules, text: &str) -> Option<Fleet> {
    let places = read_places(rules, text)?.into_iter().flatten().collect();
    Fleet::new(rules, places).ok()
}

/// Writes a volley's cells, or `o44` for a bomb, `s44` for sonar, and `tw4` for a torpedo from the west along row 4.
pub fn order(order: &Order) -> String {
    match order {
        Order::Shots(shots) => cells(shots),
        Order::Strike(Strike::Bomb(cell)) => format!("o{}", cells(&[*cell])),
        Order::Strike(Strike::Sonar(cell)) => format!("s{}", cells(&[*cell])),
        Order::Strike(Strike::Torpedo(edge, line)) => {
            format!("t{}{line:x}", EDGE_LETTERS[*edge as usize])
        }
    }
}

pub fn read_order(rules: &Rules, text: &str) -> Option<Order> {
    let characters: Vec<char> = text.chars().collect();
    let read_centre = || read_cells(rules, &text[1..])?.pop();
    let strike = match characters[..] {
        ['o', _, _] => Strike::Bomb(read_centre()?),
        ['s', _, _] => Strike::Sonar(read_centre()?),
        ['t', letter, line] => {
            let edge_index = EDGE_LETTERS.iter().position(|&known| known == letter)?;
            Strike::Torpedo(Edge::ALL[edge_index], read_hex_digit(line)?)
        }
        _ => return read_cells(rules, text).map(Order::Shots),
    };
    Some(Order::Strike(strike))
}

/// Writes who fired first, each side's fleet and the volleys, with `_` between them. A solo game has no first fleet.
pub fn game(game: &Game) -> String {
    let fleet_of = |side| game.fleet(side).map(fleet).unwrap_or_default();
    let volleys = list(game.volleys().iter().map(|volley| order(&volley.order())));
    format!(
        "{}_{}_{}_{volleys}",
        game.first().as_ref(),
        fleet_of(Side::First),
        fleet_of(Side::Second)
    )
}

/// Reads a game by playing it again, so that every shot is checked.
pub fn read_game(rules: &Rules, is_solo: bool, text: &str) -> Option<Game> {
    let [fires_first, first_fleet, second_fleet, volleys] = split(text, '_')[..] else {
        return None;
    };
    let second_fleet = read_fleet(&rules.for_fleet(Side::Second), second_fleet)?;
    let mut game = if is_solo {
        if fires_first != "0" || !first_fleet.is_empty() {
            return None;
        }
        Game::solo(rules.clone(), second_fleet).ok()?
    } else {
        let first_fleet = read_fleet(&rules.for_fleet(Side::First), first_fleet)?;
        let fires_first: Side = fires_first.parse().ok()?;
        Game::new(rules.clone(), [first_fleet, second_fleet], fires_first).ok()?
    };
    for volley in split(volleys, '.') {
        game.carry_out(&read_order(rules, volley)?).ok()?;
    }
    Some(game)
}
