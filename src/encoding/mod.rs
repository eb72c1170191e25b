//! Short spellings of rules, fleets and shots, safe in a URL. Saves and links rely on them, so they never change.

mod rules;

pub use rules::{RulesProblem, read_rules, rules};

use sha2::{Digest, Sha256};

use crate::model::{
    Answer, Cell, Edge, Fleet, Game, Intel, Order, Place, Rules, Shot, Side, Sounding, Strike,
};

/// For [`Edge::ALL`], as on a compass.
const EDGES: [char; 4] = ['w', 'e', 'n', 's'];

/// Returns the SHA-256 of a text in lower-case hexadecimal, as `sha256sum` prints it.
pub fn sha256(text: &str) -> String {
    base16ct::lower::encode_string(&Sha256::digest(text))
}

/// Reads digits. A huge number stays huge, so that it is refused for its size.
pub fn read_size(text: &str) -> Option<u8> {
    let add = |size: u8, digit: char| {
        Some(
            size.saturating_mul(10)
                .saturating_add(digit.to_digit(10)? as u8),
        )
    };
    text.chars().try_fold(0, add).filter(|_| !text.is_empty())
}

/// Two hexadecimal digits a cell: row, then column.
pub fn cells(cells: &[Cell]) -> String {
    let digits = cells.iter().flat_map(|cell| [cell.row, cell.col]);
    digits
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

pub fn read_cells(rules: &Rules, text: &str) -> Option<Vec<Cell>> {
    let (pairs, []) = text.as_bytes().as_chunks() else {
        return None;
    };
    let digit = |byte: u8| Some(char::from(byte).to_digit(16)? as u8);
    let cell = |&[row, col]: &[u8; 2]| {
        Some(Cell::new(digit(row)?, digit(col)?)).filter(|&cell| rules.contains(cell))
    };
    pairs.iter().map(cell).collect()
}

/// Each ship's two ends. A ship that is not placed leaves a gap.
pub fn places(places: &[Option<Place>]) -> String {
    list(
        places
            .iter()
            .map(|place| place.map_or(String::new(), |place| cells(&[place.start(), place.end()]))),
    )
}

pub fn read_places(rules: &Rules, text: &str) -> Option<Vec<Option<Place>>> {
    let place = |ends| match read_cells(rules, ends)?[..] {
        [] => Some(None),
        [start, end] => Place::between(start, end).map(Some),
        _ => None,
    };
    text.split('.')
        .map(place)
        .collect::<Option<Vec<_>>>()
        .filter(|places| places.len() == rules.ships().len())
}

pub fn fleet(fleet: &Fleet) -> String {
    list(
        fleet
            .places()
            .iter()
            .map(|place| cells(&[place.start(), place.end()])),
    )
}

pub fn read_fleet(rules: &Rules, text: &str) -> Option<Fleet> {
    Fleet::new(
        rules,
        read_places(rules, text)?.into_iter().flatten().collect(),
    )
    .ok()
}

/// The cells of a volley. Or `o44` for a bomb, `s44` for sonar, and `tw4` for a torpedo from the west along row 4.
pub fn order(order: &Order) -> String {
    match *order {
        Order::Shots(ref shots) => cells(shots),
        Order::Strike(Strike::Bomb(cell)) => format!("o{}", cells(&[cell])),
        Order::Strike(Strike::Sonar(cell)) => format!("s{}", cells(&[cell])),
        Order::Strike(Strike::Torpedo(edge, line)) => format!("t{}{line:x}", EDGES[edge as usize]),
    }
}

pub fn read_order(rules: &Rules, text: &str) -> Option<Order> {
    let centre = || read_cells(rules, &text[1..])?.pop();
    Some(Order::Strike(match text.chars().collect::<Vec<_>>()[..] {
        ['o', _, _] => Strike::Bomb(centre()?),
        ['s', _, _] => Strike::Sonar(centre()?),
        ['t', edge, line] => Strike::Torpedo(
            Edge::ALL[EDGES.iter().position(|&known| known == edge)?],
            line.to_digit(16)? as u8,
        ),
        _ => return read_cells(rules, text).map(Order::Shots),
    }))
}

/// Who went first, the two fleets and the volleys.
pub fn game(game: &Game) -> String {
    let [one, other] =
        [Side::First, Side::Second].map(|side| game.fleet(side).map(fleet).unwrap_or_default());
    let volleys = game.volleys().iter().map(|volley| order(&volley.order()));
    format!("{}_{one}_{other}_{}", game.first().as_ref(), list(volleys))
}

/// Plays the game again, so every shot is checked.
pub fn read_game(rules: &Rules, is_solo: bool, text: &str) -> Option<Game> {
    let [first, one, other, volleys] = split(text, '_')[..] else {
        return None;
    };
    let fleet = |side, text| read_fleet(&rules.for_fleet(side), text);
    let hidden = fleet(Side::Second, other)?;
    let game = match (is_solo, first, one) {
        (true, "0", "") => Game::solo(rules.clone(), hidden),
        (true, ..) => return None,
        _ => Game::new(
            rules.clone(),
            [fleet(Side::First, one)?, hidden],
            first.parse::<Side>().ok()?,
        ),
    };
    let mut game = game.ok()?;
    for volley in split(volleys, '.') {
        game.carry_out(&read_order(rules, volley)?).ok()?;
    }
    Some(game)
}

/// `m`, `h` or `s`, then the ship that the answer names.
pub fn answer(answer: Answer) -> String {
    let letter = match answer {
        Answer::Miss => "m",
        Answer::Hit(_) => "h",
        Answer::Sunk(_) => "s",
    };
    format!(
        "{letter}{}",
        answer
            .ship()
            .map(|ship| ship.to_string())
            .unwrap_or_default()
    )
}

pub fn read_answer(text: &str) -> Option<Answer> {
    Some(match text.split_at_checked(1)? {
        ("m", "") => Answer::Miss,
        ("h", "") => Answer::Hit(None),
        ("h", ship) => Answer::Hit(Some(read_size(ship)?.into())),
        ("s", ship) => Answer::Sunk(read_size(ship)?.into()),
        _ => return None,
    })
}

/// A list of shots already encode, with each sounding in its place: its centre, and `y` or `n`.
pub fn among_soundings(mut entries: Vec<String>, soundings: &[Sounding]) -> String {
    for sounding in soundings.iter().rev() {
        entries.insert(
            sounding.after,
            cells(&[sounding.centre]) + if sounding.found { "y" } else { "n" },
        );
    }
    entries.join(".")
}

pub fn read_intel(rules: &Rules, text: &str) -> Option<Intel> {
    let (mut shots, mut soundings) = (Vec::new(), Vec::new());
    for entry in split(text, '.') {
        let (cell, answer) = entry.split_at_checked(2)?;
        let cell = read_cells(rules, cell)?.pop()?;
        match answer {
            "y" | "n" => soundings.push(Sounding::new(cell, shots.len(), answer == "y")),
            _ => shots.push(Shot {
                cell,
                answer: read_answer(answer)?,
            }),
        }
    }
    Intel::new(rules, &shots)
        .and_then(|intel| intel.with_soundings(&soundings))
        .ok()
}

/// The items with dots between them.
pub fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(".")
}

/// The pieces between separators: none for empty text.
pub fn split(text: &str, separator: char) -> Vec<&str> {
    if text.is_empty() {
        Vec::new()
    } else {
        text.split(separator).collect()
    }
}
