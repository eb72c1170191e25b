//! Short spellings of rules, fleets and shots, safe in a URL. Saves and links rely on them, so they never change.

mod rules;

pub use rules::{read_rules, rules};

use crate::app::Named;
use crate::app::game::{Date, Mission, Origin, Score, Seats};
use crate::model::{Answer, Cell, Edge, Fleet, Game, Intel, Order, Place, Rules, Shot, Side, Sounding, Strike};

named!(Side { First: "0", Second: "1" });

/// For [`Edge::ALL`], as on a compass.
const EDGES: [char; 4] = ['w', 'e', 'n', 's'];

/// Reads digits. A huge number stays huge, so that it is refused for its size.
pub fn read_size(text: &str) -> Option<u8> {
    let add = |size: u8, digit: char| Some(size.saturating_mul(10).saturating_add(digit.to_digit(10)? as u8));
    text.chars().try_fold(0, add).filter(|_| !text.is_empty())
}

/// Two hexadecimal digits a cell: row, then column.
pub fn cells(cells: &[Cell]) -> String {
    let digits = cells.iter().flat_map(|cell| [cell.row, cell.col]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

pub fn read_cells(rules: &Rules, text: &str) -> Option<Vec<Cell>> {
    let (pairs, []) = text.as_bytes().as_chunks() else { return None };
    let digit = |byte: u8| Some(char::from(byte).to_digit(16)? as u8);
    let cell = |&[row, col]: &[u8; 2]| Some(Cell::new(digit(row)?, digit(col)?)).filter(|&cell| rules.contains(cell));
    pairs.iter().map(cell).collect()
}

/// Each ship's two ends. A ship that is not placed leaves a gap.
pub fn places(places: &[Option<Place>]) -> String {
    list(places.iter().map(|place| place.map_or(String::new(), |place| cells(&[place.start(), place.end()]))))
}

pub fn read_places(rules: &Rules, text: &str) -> Option<Vec<Option<Place>>> {
    let place = |ends| match read_cells(rules, ends)?[..] {
        [] => Some(None),
        [start, end] => Place::between(start, end).map(Some),
        _ => None,
    };
    text.split('.').map(place).collect::<Option<Vec<_>>>().filter(|places| places.len() == rules.ships().len())
}

pub fn fleet(fleet: &Fleet) -> String {
    list(fleet.places().iter().map(|place| cells(&[place.start(), place.end()])))
}

pub fn read_fleet(rules: &Rules, text: &str) -> Option<Fleet> {
    Fleet::new(rules, read_places(rules, text)?.into_iter().flatten().collect()).ok()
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
        ['t', edge, line] => {
            Strike::Torpedo(Edge::ALL[EDGES.iter().position(|&known| known == edge)?], line.to_digit(16)? as u8)
        }
        _ => return read_cells(rules, text).map(Order::Shots),
    }))
}

/// Who went first, the two fleets and the volleys.
pub fn game(game: &Game) -> String {
    let [one, other] = [Side::First, Side::Second].map(|side| game.fleet(side).map(fleet).unwrap_or_default());
    let volleys = game.volleys().iter().map(|volley| order(&volley.order()));
    format!("{}_{one}_{other}_{}", game.first().name(), list(volleys))
}

/// Plays the game again, so every shot is checked.
pub fn read_game(rules: &Rules, seats: &Seats, text: &str) -> Option<Game> {
    let [first, one, other, volleys] = split(text, '_')[..] else { return None };
    let fleet = |side, text| read_fleet(&rules.for_fleet(side), text);
    let hidden = fleet(Side::Second, other)?;
    let game = match (seats.are_solo(), first, one) {
        (true, "0", "") => Game::solo(rules.clone(), hidden),
        (true, ..) => return None,
        _ => Game::new(rules.clone(), [fleet(Side::First, one)?, hidden], Side::from_name(first)?),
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
    format!("{letter}{}", answer.ship().map(|ship| ship.to_string()).unwrap_or_default())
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

/// Each shot's cell and its answer, and among them the soundings.
pub fn intel(intel: &Intel) -> String {
    let shots = intel.shots().iter().map(|shot| cells(&[shot.cell]) + &answer(shot.answer));
    among_soundings(shots.collect(), intel.soundings())
}

/// A list of shots already spelled, with each sounding in its place: its centre, and `y` or `n`.
pub fn among_soundings(mut entries: Vec<String>, soundings: &[Sounding]) -> String {
    for sounding in soundings.iter().rev() {
        entries.insert(sounding.after, cells(&[sounding.centre]) + if sounding.found { "y" } else { "n" });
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
            _ => shots.push(Shot { cell, answer: read_answer(answer)? }),
        }
    }
    Intel::new(rules, &shots).and_then(|intel| intel.with_soundings(&soundings)).ok()
}

/// The shots, with `h` after them for help.
pub fn score(Score { shots, assisted }: Score) -> String {
    format!("{shots}{}", if assisted { "h" } else { "" })
}

pub fn read_score(text: &str) -> Option<Score> {
    let helped = text.strip_suffix('h');
    Some(Score { shots: read_size(helped.unwrap_or(text))?.into(), assisted: helped.is_some() })
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Chance => "chance".into(),
        Origin::Seed => "seed".into(),
        Origin::Friend => "friend".into(),
        Origin::Mission(mission) => format!("mission:{}", mission.number()),
        Origin::Daily(date) => format!("daily:{date}"),
        Origin::Challenge(to_beat) => format!("challenge:{}", score(to_beat)),
    }
}

pub fn read_origin(text: &str) -> Option<Origin> {
    match split(text, ':')[..] {
        ["chance"] => Some(Origin::Chance),
        ["friend"] => Some(Origin::Friend),
        ["seed"] => Some(Origin::Seed),
        ["mission", number] => Mission::parse(number).map(Origin::Mission),
        ["daily", date] => Date::parse(date).map(Origin::Daily),
        ["challenge", to_beat] => read_score(to_beat).map(Origin::Challenge),
        _ => None,
    }
}

/// The items with dots between them.
pub fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(".")
}

/// The pieces between separators: none for empty text.
pub fn split(text: &str, separator: char) -> Vec<&str> {
    if text.is_empty() { Vec::new() } else { text.split(separator).collect() }
}
