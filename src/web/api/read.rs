//! From arguments to the model's values.

use wasm_bindgen::JsValue;

use super::argument::Argument;
use super::failure::{Failure, Outcome};
use crate::engine::Level;
use crate::model::limits::{LONGEST_SHIP, MOST_SHIPS};
use crate::model::{
    Alphabet, Answer, Cell, Fleet, Intel, Letters, Naming, Preset, Rules, RulesSetup, Shot, Side, Turn,
};

/// A hunt may repeat cells, and so be longer than the board has cells. This bounds the excess of all hunts together.
const MOST_EXCESS_SHOTS: u64 = 1_000_000;

pub fn rules(value: JsValue) -> Outcome<Rules> {
    let argument = Argument::new("rules", value);
    let rules = if argument.is_object() { custom_rules(&argument) } else { preset(&argument) };
    rules.map_err(|failure| failure.with_code("rules"))
}

fn preset(argument: &Argument) -> Outcome<Rules> {
    argument.text().map_err(|_| argument.must_be("a preset's name or an object"))?;
    let presets: Vec<_> = Preset::ALL.iter().map(|&preset| (preset.name(), preset)).collect();
    Ok(argument.one_of(&presets)?.rules())
}

fn custom_rules(rules: &Argument) -> Outcome<Rules> {
    let turns = [("single", Turn::Single), ("again", Turn::Again), ("salvo", Turn::Salvo)];
    let mut setup = RulesSetup {
        rows: size(&rules.field("rows")?)?,
        cols: size(&rules.field("cols")?)?,
        ships: rules.field("ships")?.list(size)?,
        touching: rules.field("touching")?.boolean()?,
        turn: rules.field("turn")?.one_of(&turns)?,
        named: rules.field("named")?.one_of(&[("sunk", Naming::Sunk), ("hit", Naming::Hit)])?,
        ..RulesSetup::default()
    };
    if let Some(letters) = rules.optional("letters")? {
        setup.letters = letters.one_of(&[("columns", Letters::Columns), ("rows", Letters::Rows)])?;
    }
    if let Some(first_number) = rules.optional("firstNumber")? {
        setup.first_number = size(&first_number)?;
    }
    Ok(Rules::new(setup)?)
}

/// A number too large or small to hold becomes one that the rules refuse, so that they name their own limit.
fn size(argument: &Argument) -> Outcome<u8> {
    let number = argument.integer().ok_or_else(|| argument.must_be("a whole number"))?;
    Ok(number.try_into().unwrap_or(u8::MAX))
}

/// Takes a language tag such as `ru` or `ru-RU`.
pub fn alphabet(lang: &Argument) -> Outcome<Alphabet> {
    match lang.text()?.split('-').next() {
        Some("ru") => Ok(Alphabet::Cyrillic),
        Some("en" | "fr" | "zh") => Ok(Alphabet::Latin),
        _ => Err(lang.must_be(r#"one of "en", "fr", "ru", "zh""#)),
    }
}

pub fn level_and_seed(options: &Argument) -> Outcome<(Level, u32)> {
    let levels: Vec<_> = Level::ALL.iter().map(|&level| (level.name(), level)).collect();
    Ok((options.field("level")?.one_of(&levels)?, options.field("seed")?.within(0..=u32::MAX)?))
}

pub fn side(argument: &Argument) -> Outcome<Side> {
    Ok(if argument.within(0..=1)? == 0 { Side::First } else { Side::Second })
}

pub fn cells(rules: &Rules, argument: &Argument) -> Outcome<Vec<Cell>> {
    argument.list(|item| cell(rules, item))
}

/// The shots of earlier games.
pub fn hunts(rules: &Rules, argument: &Argument) -> Outcome<Vec<Vec<Cell>>> {
    let area = rules.board().len() as u32;
    let excesses = argument.list(|hunt| Ok(hunt.length().unwrap_or(0).saturating_sub(area)))?;
    if excesses.into_iter().map(u64::from).sum::<u64>() > MOST_EXCESS_SHOTS {
        return Err(argument.must_be(format_args!("games of at most {area} shots each")));
    }
    argument.nested_list(|hunt| cells(rules, hunt))
}

fn cell(rules: &Rules, argument: &Argument) -> Outcome<Cell> {
    let pair = || {
        argument.length().filter(|&length| length == 2)?;
        Some((argument.item(0).integer()?, argument.item(1).integer()?))
    };
    let (row, col) = pair().ok_or_else(|| argument.must_be("a cell: [row, col], in whole numbers"))?;
    let cell = row.try_into().ok().zip(col.try_into().ok()).map(|(row, col)| Cell::new(row, col));
    cell.filter(|&cell| rules.contains(cell)).ok_or_else(|| {
        let (row, col) = (rules.rows() - 1, rules.cols() - 1);
        argument.must_be(format_args!("on the board, from [0, 0] to [{row}, {col}]")).with_code("off-board")
    })
}

pub fn fleet(rules: &Rules, argument: &Argument) -> Outcome<Fleet> {
    let ship = |ship: &Argument| ship.list_of_at_most(LONGEST_SHIP.into(), |item| cell(rules, item));
    let ships = argument.list_of_at_most(MOST_SHIPS as u32, ship).map_err(|failure| failure.with_code("fleet"))?;
    Fleet::from_cells(rules, &ships).map_err(|error| Failure::new("fleet", format_args!("{argument}: {error}")))
}

pub fn intel(rules: &Rules, shots: JsValue) -> Outcome<Intel> {
    Ok(Intel::new(rules, &Argument::new("shots", shots).list(|item| shot(rules, item))?)?)
}

/// No hunt has more volleys than the board has cells, nor a volley more shots.
pub fn volleys(rules: &Rules, volleys: JsValue) -> Outcome<Vec<Vec<Shot>>> {
    let area = rules.board().len() as u32;
    let volley = |volley: &Argument| volley.list_of_at_most(area, |item| shot(rules, item));
    Argument::new("volleys", volleys).list_of_at_most(area, volley)
}

fn shot(rules: &Rules, shot: &Argument) -> Outcome<Shot> {
    let cell = cell(rules, &shot.field("cell")?)?;
    let result = shot.field("result")?;
    let ship = || Ok::<_, Failure>(shot.field("ship")?.within(0..=rules.ships().len() as u32 - 1)? as usize);
    let named = shot.optional("ship")?;
    let answer = match (result.text().unwrap_or_default().as_str(), named) {
        ("miss", None) => Answer::Miss,
        ("miss", Some(ship)) => return Err(ship.must_be("left out of a miss")),
        ("hit", None) => Answer::Hit(None),
        ("hit", Some(_)) => Answer::Hit(Some(ship()?)),
        ("sunk", _) => Answer::Sunk(ship()?),
        _ => return Err(result.must_be(r#"one of "miss", "hit", "sunk""#)),
    };
    Ok(Shot { cell, answer })
}
