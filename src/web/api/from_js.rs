//! Converts JavaScript arguments into the values of the model and the engine.

use wasm_bindgen::JsValue;

use super::argument::Argument;
use super::error::{ApiError, ErrorCode, Result};
use super::weapons;
use crate::app::language::Language;
use crate::engine::{Aiming, Level};
use crate::model::limits::{LONGEST_SHIP, MOST_SHIPS};
use crate::model::{
    Alphabet, Answer, Cell, FitError, Fleet, Game, Intel, Preset, Rules, RulesSetup, Shot, Side,
};

/// A past game may repeat cells, and so have more shots than the board has cells. This limits that
/// excess, summed over all the games.
const MAX_EXCESS_SHOTS: u64 = 1_000_000;

/// Converts the parameter named `rules`.
pub fn rules(value: JsValue) -> Result<Rules> {
    rules_from_argument(&Argument::new("rules", value))
}

/// Converts a preset's name or a custom rules object. Every error gets the code `rules`.
pub fn rules_from_argument(argument: &Argument) -> Result<Rules> {
    let rules = if argument.is_object() {
        custom_rules(argument)
    } else {
        preset(argument)
    };
    rules.map_err(|error| error.with_code(ErrorCode::Rules))
}

fn preset(argument: &Argument) -> Result<Rules> {
    if argument.string().is_err() {
        return Err(argument.must_be("a preset's name or an object"));
    }
    Ok(argument.one_of(Preset::ALL, Preset::name)?.rules())
}

fn custom_rules(rules: &Argument) -> Result<Rules> {
    let mut setup = RulesSetup {
        rows: rule_number(&rules.field("rows")?)?,
        cols: rule_number(&rules.field("cols")?)?,
        ships: rules.field("ships")?.array(rule_number)?,
        touching: rules.field("touching")?.boolean()?,
        turn: rules.field("turn")?.variant()?,
        named: rules.field("named")?.variant()?,
        ..RulesSetup::default()
    };
    if let Some(letters) = rules.optional_field("letters")? {
        setup.letters = letters.variant()?;
    }
    if let Some(first_number) = rules.optional_field("firstNumber")? {
        setup.first_number = rule_number(&first_number)?;
    }
    if let Some(stock) = rules.optional_field("weapons")? {
        setup.weapons = weapons::stock_from_js(&stock)?;
    }
    if let Some(islands) = rules.optional_field("islands")? {
        let rules_without_islands = Rules::new(setup.clone())?;
        setup.islands = cells(&rules_without_islands, &islands)?
            .into_iter()
            .collect();
    }
    Ok(Rules::new(setup)?)
}

/// Converts a number in the rules. One that does not fit a `u8` becomes 255, so that `Rules::new`
/// rejects it with a message that gives the real limit.
fn rule_number(argument: &Argument) -> Result<u8> {
    let number = argument
        .integer()
        .ok_or_else(|| argument.must_be("a whole number"))?;
    Ok(number.try_into().unwrap_or(u8::MAX))
}

/// Returns the alphabet of a language tag such as `ru` or `ru-RU`.
pub fn alphabet(lang: &Argument) -> Result<Alphabet> {
    let tag = lang.string()?;
    if let Some(language) = tag.split('-').next().and_then(Language::from_code) {
        return Ok(language.alphabet());
    }
    let codes: Vec<&str> = Language::all().map(|language| language.code()).collect();
    Err(lang.must_be_one_of(&codes))
}

pub fn level_and_seed(options: &Argument) -> Result<(Level, u32)> {
    let level = options.field("level")?.one_of(Level::ALL, Level::name)?;
    let seed = options.field("seed")?.integer_in(0..=u32::MAX)?;
    Ok((level, seed))
}

/// The arguments that `chooseShots` and `chooseStrike` have in common.
pub struct ShotRequest {
    pub intel: Intel,
    level: Level,
    seed: u32,
    shot_count: usize,
    past_fleets: Vec<Fleet>,
}

impl ShotRequest {
    pub fn new(rules: JsValue, shots: JsValue, options: &Argument) -> Result<ShotRequest> {
        let rules = self::rules(rules)?;
        let (level, seed) = level_and_seed(options)?;
        let past_fleets = match options.optional_field("past")? {
            Some(fleets) => fleets.array_of_arrays(|item| fleet(&rules, item))?,
            None => Vec::new(),
        };
        let cells_on_largest_board = u32::from(*Rules::SIDE.end()).pow(2);
        let shot_count = match options.optional_field("count")? {
            Some(count) => count.integer_in(1..=cells_on_largest_board)? as usize,
            None => 1,
        };
        let mut intel = intel(&rules, shots)?;
        if let Some(soundings) = options.optional_field("soundings")? {
            intel = weapons::add_soundings(intel, &soundings)?;
        }
        Ok(ShotRequest {
            intel,
            level,
            seed,
            shot_count,
            past_fleets,
        })
    }

    /// Returns the options in the form that the engine takes.
    pub fn aiming(&self) -> Aiming<'_> {
        Aiming {
            count: self.shot_count,
            past: &self.past_fleets,
            ..Aiming::new(self.level, self.seed)
        }
    }
}

pub fn side(argument: &Argument) -> Result<Side> {
    match argument.integer_in(0..=1)? {
        0 => Ok(Side::First),
        _ => Ok(Side::Second),
    }
}

pub fn cells(rules: &Rules, argument: &Argument) -> Result<Vec<Cell>> {
    argument.array(|item| cell(rules, item))
}

/// Converts the option `hunted`, which lists the opponent's shots in each earlier game.
pub fn past_shots(rules: &Rules, argument: &Argument) -> Result<Vec<Vec<Cell>>> {
    let cell_count = rules.board().len() as u32;
    // The lengths are checked first, so that an oversized argument is rejected before any cell is read.
    let lengths = argument.array(|game| Ok(game.array_length().unwrap_or(0)))?;
    let excess_shots: u64 = lengths
        .iter()
        .map(|length| u64::from(length.saturating_sub(cell_count)))
        .sum();
    if excess_shots > MAX_EXCESS_SHOTS {
        return Err(argument.must_be(format_args!("games of at most {cell_count} shots each")));
    }
    argument.array_of_arrays(|game| cells(rules, game))
}

pub fn cell(rules: &Rules, argument: &Argument) -> Result<Cell> {
    let Some((row, col)) = integer_pair(argument) else {
        return Err(argument.must_be("a cell: [row, col], in whole numbers"));
    };
    if let Ok(row) = row.try_into()
        && let Ok(col) = col.try_into()
    {
        let cell = Cell::new(row, col);
        if rules.contains(cell) {
            return Ok(cell);
        }
    }
    let last_row = rules.rows() - 1;
    let last_col = rules.cols() - 1;
    let error = argument.must_be(format_args!(
        "on the board, from [0, 0] to [{last_row}, {last_col}]"
    ));
    Err(error.with_code(ErrorCode::OffBoard))
}

pub fn integer_pair(argument: &Argument) -> Option<(i64, i64)> {
    if argument.array_length() != Some(2) {
        return None;
    }
    Some((argument.item(0).integer()?, argument.item(1).integer()?))
}

pub fn fleet(rules: &Rules, argument: &Argument) -> Result<Fleet> {
    let ship =
        |ship: &Argument| ship.array_of_at_most(LONGEST_SHIP.into(), |item| cell(rules, item));
    let ships = argument
        .array_of_at_most(MOST_SHIPS as u32, ship)
        .map_err(|error| error.with_code(ErrorCode::Fleet))?;
    Fleet::from_cells(rules, &ships)
        .map_err(|error| ApiError::new(ErrorCode::Fleet, error).with_path(argument))
}

/// Converts the fleet of a new game. If it is illegal because no fleet can fit these rules, the error
/// blames the rules. That check is slow, and a legal fleet makes it unnecessary.
fn starting_fleet(rules: &Rules, argument: &Argument) -> Result<Fleet> {
    let result = fleet(rules, argument);
    if result.is_err()
        && let Err(FitError::CannotFit) = rules.check_fit()
    {
        return Err(FitError::CannotFit.into());
    }
    result
}

/// Starts a game in which both sides have a fleet.
pub fn two_player_game(rules: Rules, fleets: &Argument, first: &Argument) -> Result<Game> {
    if fleets.array_length() != Some(2) {
        return Err(fleets.must_be("an array of two fleets"));
    }
    let fleets = [
        starting_fleet(&rules, &fleets.item(0))?,
        starting_fleet(&rules, &fleets.item(1))?,
    ];
    Game::new(rules, fleets, side(first)?).map_err(|error| ApiError::new(ErrorCode::Fleet, error))
}

/// Starts a game in which side 0 fires at this fleet, and has none of its own.
pub fn solo_game(rules: Rules, fleet: &Argument) -> Result<Game> {
    let fleet = starting_fleet(&rules, fleet)?;
    Game::solo(rules, fleet).map_err(|error| ApiError::new(ErrorCode::Fleet, error))
}

/// Converts the parameter named `shots` into what the shooter knows about the opponent's board.
pub fn intel(rules: &Rules, shots: JsValue) -> Result<Intel> {
    let shots = Argument::new("shots", shots).array(|item| shot(rules, item))?;
    Ok(Intel::new(rules, &shots)?)
}

/// Converts the parameter named `volleys`. Neither the number of volleys nor the shots in one may
/// exceed the number of cells on the board.
pub fn volleys(rules: &Rules, volleys: JsValue) -> Result<Vec<Vec<Shot>>> {
    let cell_count = rules.board().len() as u32;
    let volley = |volley: &Argument| volley.array_of_at_most(cell_count, |item| shot(rules, item));
    Argument::new("volleys", volleys).array_of_at_most(cell_count, volley)
}

fn shot(rules: &Rules, shot: &Argument) -> Result<Shot> {
    let cell = cell(rules, &shot.field("cell")?)?;
    let result = shot.field("result")?;
    let ship = shot.field("ship")?;
    let last_ship = rules.ships().len() as u32 - 1;
    let ship_index = |ship: Argument| ship.integer_in(0..=last_ship).map(|index| index as usize);
    let answer = match result.string().as_deref() {
        Ok("miss") => match ship.non_null() {
            Some(ship) => return Err(ship.must_be("left out of a miss")),
            None => Answer::Miss,
        },
        Ok("hit") => match ship.non_null() {
            Some(ship) => Answer::Hit(Some(ship_index(ship)?)),
            None => Answer::Hit(None),
        },
        Ok("sunk") => Answer::Sunk(ship_index(ship)?),
        _ => return Err(result.must_be_one_of(&["miss", "hit", "sunk"])),
    };
    Ok(Shot { cell, answer })
}
