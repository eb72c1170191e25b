//! From arguments to the model's values.

use wasm_bindgen::JsValue;

use super::argument::Argument;
use super::failure::{Failure, Outcome};
use super::weapons;
use crate::app::language::Language;
use crate::engine::{Aiming, Level};
use crate::model::limits::{LONGEST_SHIP, MOST_SHIPS};
use crate::model::{
    Alphabet, Answer, Cell, FitError, Fleet, Game, Intel, Preset, Rules, RulesSetup, Shot, Side,
};

/// A hunt may repeat cells, and so be longer than the board has cells. This bounds the excess of all hunts together.
const MOST_EXCESS_SHOTS: u64 = 1_000_000;

pub fn rules(value: JsValue) -> Outcome<Rules> {
    rules_in(&Argument::new("rules", value))
}

pub fn rules_in(argument: &Argument) -> Outcome<Rules> {
    let rules = if argument.is_object() {
        custom_rules(argument)
    } else {
        preset(argument)
    };
    rules.map_err(|failure| failure.with_code("rules"))
}

fn preset(argument: &Argument) -> Outcome<Rules> {
    argument
        .text()
        .map_err(|_| argument.must_be("a preset's name or an object"))?;
    let presets: Vec<_> = Preset::ALL
        .iter()
        .map(|&preset| (preset.name(), preset))
        .collect();
    Ok(argument.one_of(&presets)?.rules())
}

fn custom_rules(rules: &Argument) -> Outcome<Rules> {
    let mut setup = RulesSetup {
        rows: size(&rules.field("rows")?)?,
        cols: size(&rules.field("cols")?)?,
        ships: rules.field("ships")?.list(size)?,
        touching: rules.field("touching")?.boolean()?,
        turn: rules.field("turn")?.choice()?,
        named: rules.field("named")?.choice()?,
        ..RulesSetup::default()
    };
    if let Some(letters) = rules.optional("letters")? {
        setup.letters = letters.choice()?;
    }
    if let Some(first_number) = rules.optional("firstNumber")? {
        setup.first_number = size(&first_number)?;
    }
    if let Some(stock) = rules.optional("weapons")? {
        setup.weapons = weapons::read_stock(&stock)?;
    }
    if let Some(islands) = rules.optional("islands")? {
        setup.islands = cells(&Rules::new(setup.clone())?, &islands)?
            .into_iter()
            .collect();
    }
    Ok(Rules::new(setup)?)
}

/// A number too large or small to hold becomes one that the rules refuse, so that they name their own limit.
fn size(argument: &Argument) -> Outcome<u8> {
    let number = argument
        .integer()
        .ok_or_else(|| argument.must_be("a whole number"))?;
    Ok(number.try_into().unwrap_or(u8::MAX))
}

/// Takes a language tag such as `ru` or `ru-RU`.
pub fn alphabet(lang: &Argument) -> Outcome<Alphabet> {
    let tag = lang.text()?;
    if let Some(language) = tag.split('-').next().and_then(Language::from_code) {
        return Ok(language.alphabet());
    }
    let codes: Vec<String> = Language::all()
        .map(|language| format!("\"{}\"", language.code()))
        .collect();
    Err(lang.must_be(&format!("one of {}", codes.join(", "))))
}

pub fn level_and_seed(options: &Argument) -> Outcome<(Level, u32)> {
    let levels: Vec<_> = Level::ALL
        .iter()
        .map(|&level| (level.name(), level))
        .collect();
    Ok((
        options.field("level")?.one_of(&levels)?,
        options.field("seed")?.within(0..=u32::MAX)?,
    ))
}

/// What `chooseShots` and `chooseStrike` are both given.
pub struct Question {
    pub intel: Intel,
    level: Level,
    seed: u32,
    count: usize,
    past: Vec<Fleet>,
}

impl Question {
    pub fn new(rules: JsValue, shots: JsValue, options: &Argument) -> Outcome<Question> {
        let (rules, (level, seed)) = (self::rules(rules)?, level_and_seed(options)?);
        let past = options
            .optional("past")?
            .map(|fleets| fleets.nested_list(|one| fleet(&rules, one)))
            .transpose()?;
        let most = u32::from(*Rules::SIDE.end()).pow(2);
        let count = options
            .optional("count")?
            .map_or(Ok(1), |count| count.within(1..=most))? as usize;
        let intel = weapons::with_soundings(intel(&rules, shots)?, options.optional("soundings")?)?;
        Ok(Question {
            intel,
            level,
            seed,
            count,
            past: past.unwrap_or_default(),
        })
    }

    pub fn aiming(&self) -> Aiming<'_> {
        Aiming {
            count: self.count,
            past: &self.past,
            ..Aiming::new(self.level, self.seed)
        }
    }
}

pub fn side(argument: &Argument) -> Outcome<Side> {
    Ok(if argument.within(0..=1)? == 0 {
        Side::First
    } else {
        Side::Second
    })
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

pub fn cell(rules: &Rules, argument: &Argument) -> Outcome<Cell> {
    let pair = || {
        argument.length().filter(|&length| length == 2)?;
        Some((argument.item(0).integer()?, argument.item(1).integer()?))
    };
    let (row, col) =
        pair().ok_or_else(|| argument.must_be("a cell: [row, col], in whole numbers"))?;
    let cell = row
        .try_into()
        .ok()
        .zip(col.try_into().ok())
        .map(|(row, col)| Cell::new(row, col));
    cell.filter(|&cell| rules.contains(cell)).ok_or_else(|| {
        let (row, col) = (rules.rows() - 1, rules.cols() - 1);
        argument
            .must_be(format_args!("on the board, from [0, 0] to [{row}, {col}]"))
            .with_code("off-board")
    })
}

pub fn fleet(rules: &Rules, argument: &Argument) -> Outcome<Fleet> {
    let ship =
        |ship: &Argument| ship.list_of_at_most(LONGEST_SHIP.into(), |item| cell(rules, item));
    let ships = argument
        .list_of_at_most(MOST_SHIPS as u32, ship)
        .map_err(|failure| failure.with_code("fleet"))?;
    Fleet::from_cells(rules, &ships)
        .map_err(|error| Failure::new("fleet", format_args!("{argument}: {error}")))
}

/// A legal fleet proves that the rules fit, so only a refused one is worth the search.
fn fleet_to_play(rules: &Rules, argument: &Argument) -> Outcome<Fleet> {
    fleet(rules, argument).map_err(|failure| match rules.check_fit() {
        Err(error @ FitError::CannotFit) => error.into(),
        _ => failure,
    })
}

/// A game of two, before its first shot.
pub fn game(rules: Rules, fleets: &Argument, first: &Argument) -> Outcome<Game> {
    fleets
        .length()
        .filter(|&length| length == 2)
        .ok_or_else(|| fleets.must_be("an array of two fleets"))?;
    let fleets = [
        fleet_to_play(&rules, &fleets.item(0))?,
        fleet_to_play(&rules, &fleets.item(1))?,
    ];
    Game::new(rules, fleets, side(first)?).map_err(|error| Failure::new("fleet", error))
}

pub fn solo_game(rules: Rules, hidden: &Argument) -> Outcome<Game> {
    let hidden = fleet_to_play(&rules, hidden)?;
    Game::solo(rules, hidden).map_err(|error| Failure::new("fleet", error))
}

pub fn intel(rules: &Rules, shots: JsValue) -> Outcome<Intel> {
    Ok(Intel::new(
        rules,
        &Argument::new("shots", shots).list(|item| shot(rules, item))?,
    )?)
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
    let ship = || {
        Ok::<_, Failure>(
            shot.field("ship")?
                .within(0..=rules.ships().len() as u32 - 1)? as usize,
        )
    };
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
