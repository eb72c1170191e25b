//! Short spellings of rules, fleets and shots, safe in a URL. Saves and links rely on them, so they never change.

use crate::app::Named;
use crate::app::game::{Date, Origin, RulesProblem, Score, Seats};
use crate::model::{
    Answer, Cell, Fleet, Game, Intel, Letters, Naming, Place, Preset, Rules, RulesSetup, Shot, Side, Turn,
};

named!(Turn { Single: "single", Again: "again", Salvo: "salvo" });
named!(Naming { Sunk: "sunk", Hit: "hit" });
named!(Letters { Columns: "columns", Rows: "rows" });
named!(Side { First: "0", Second: "1" });

/// A preset's name, or `8x12-4.3.3.2-apart-again-sunk`, with `-rows-0` after it for unusual labels.
pub fn rules(rules: &Rules) -> String {
    if let Some(preset) = Preset::of(rules) {
        return preset.name().into();
    }
    let RulesSetup { rows, cols, ships, touching, turn, named, letters, first_number } = rules.setup();
    let (ships, touching) = (list(ships.iter().map(u8::to_string)), if *touching { "touch" } else { "apart" });
    let text = format!("{rows}x{cols}-{ships}-{touching}-{}-{}", turn.name(), named.name());
    match (letters, first_number) {
        (Letters::Columns, 1) => text,
        _ => format!("{text}-{}-{first_number}", letters.name()),
    }
}

pub fn read_rules(text: &str) -> Result<Rules, RulesProblem> {
    match Preset::from_name(text) {
        Some(preset) => Ok(preset.rules()),
        None => Rules::new(read_custom_rules(text).ok_or(RulesProblem::Unreadable)?).map_err(RulesProblem::Limit),
    }
}

fn read_custom_rules(text: &str) -> Option<RulesSetup> {
    let mut fields = split(text, '-');
    if fields.len() == 5 {
        fields.extend(["columns", "1"]);
    }
    let [size, ships, touching @ ("touch" | "apart"), turn, named, letters, first_number] = fields[..] else {
        return None;
    };
    let (rows, cols) = size.split_once('x')?;
    Some(RulesSetup {
        rows: read_size(rows)?,
        cols: read_size(cols)?,
        ships: split(ships, '.').into_iter().map(read_size).collect::<Option<_>>()?,
        touching: touching == "touch",
        turn: Turn::from_name(turn)?,
        named: Naming::from_name(named)?,
        letters: Letters::from_name(letters)?,
        first_number: read_size(first_number)?,
    })
}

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

/// Who went first, the two fleets and the volleys.
pub fn game(game: &Game) -> String {
    let [one, other] = [Side::First, Side::Second].map(|side| game.fleet(side).map(fleet).unwrap_or_default());
    let volleys = game.volleys().iter().map(|volley| volley.shots.iter().map(|shot| cells(&[shot.cell])).collect());
    format!("{}_{one}_{other}_{}", game.first().name(), list(volleys))
}

/// Plays the game again, so every shot is checked.
pub fn read_game(rules: &Rules, seats: &Seats, text: &str) -> Option<Game> {
    let [first, one, other, volleys] = split(text, '_')[..] else { return None };
    let hidden = read_fleet(rules, other)?;
    let game = match (seats.are_solo(), first, one) {
        (true, "0", "") => Game::solo(rules.clone(), hidden),
        (true, ..) => return None,
        _ => Game::new(rules.clone(), [read_fleet(rules, one)?, hidden], Side::from_name(first)?),
    };
    let mut game = game.ok()?;
    for volley in split(volleys, '.') {
        game.fire(&read_cells(rules, volley)?).ok()?;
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

/// Each shot's cell and its answer.
pub fn intel(intel: &Intel) -> String {
    list(intel.shots().iter().map(|shot| cells(&[shot.cell]) + &answer(shot.answer)))
}

pub fn read_intel(rules: &Rules, text: &str) -> Option<Intel> {
    let shot = |text: &str| {
        let (cell, answer) = text.split_at_checked(2)?;
        Some(Shot { cell: *read_cells(rules, cell)?.first()?, answer: read_answer(answer)? })
    };
    Intel::new(rules, &split(text, '.').into_iter().map(shot).collect::<Option<Vec<_>>>()?).ok()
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
        Origin::Daily(date) => format!("daily:{date}"),
        Origin::Challenge(to_beat) => format!("challenge:{}", score(to_beat)),
    }
}

pub fn read_origin(text: &str) -> Option<Origin> {
    match split(text, ':')[..] {
        ["chance"] => Some(Origin::Chance),
        ["friend"] => Some(Origin::Friend),
        ["seed"] => Some(Origin::Seed),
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
