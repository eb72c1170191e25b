//! The API's functions. Each takes untyped values, since wasm-bindgen would quietly coerce typed ones.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::failure::{Failure, Outcome};
use super::read::Question;
use super::{read, weapons, write};
use crate::engine::{self, Hiding};
use crate::model::Notation;

/// Reads a typed cell such as "B5". `lang` is "en", "fr", "ru" or "zh", and picks the alphabet.
#[wasm_bindgen(js_name = parseCell, unchecked_return_type = "Cell")]
pub fn parse_cell(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] lang: JsValue,
) -> Outcome<JsValue> {
    let notation = Notation::new(
        &read::rules(rules)?,
        read::alphabet(&Argument::new("lang", lang))?,
    );
    let cell = notation.parse(&Argument::new("text", text).text()?);
    cell.map(write::cell)
        .map_err(|error| Failure::unreadable_cell(error, notation))
}

/// The name of a cell, such as "B5", which `parseCell` reads back.
#[wasm_bindgen(js_name = cellName)]
pub fn cell_name(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell")] cell: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] lang: JsValue,
) -> Outcome<String> {
    let rules = read::rules(rules)?;
    let cell = read::cell(&rules, &Argument::new("cell", cell))?;
    Ok(Notation::new(&rules, read::alphabet(&Argument::new("lang", lang))?).name(cell))
}

/// A preset's rules, or custom ones, with every field filled in.
#[wasm_bindgen(js_name = fullRules, unchecked_return_type = "FullRules")]
pub fn full_rules(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
) -> Outcome<JsValue> {
    Ok(write::rules(&read::rules(rules)?))
}

/// Each ship that these shots sank, with the cells that are certain to be its own.
#[wasm_bindgen(unchecked_return_type = "Wreck[]")]
pub fn wrecks(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
) -> Outcome<JsValue> {
    Ok(write::wrecks(&read::intel(&read::rules(rules)?, shots)?))
}

/// A legal fleet. Up to "hard" it is a plain shuffle.
#[wasm_bindgen(js_name = placeFleet, unchecked_return_type = "Fleet")]
pub fn place_fleet(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PlaceOptions")] options: JsValue,
) -> Outcome<JsValue> {
    let (rules, options) = (read::rules(rules)?, Argument::new("options", options));
    let (level, seed) = read::level_and_seed(&options)?;
    let mut hunted = Vec::new();
    if let Some(games) = options.optional("hunted")? {
        hunted = read::hunts(&rules, &games)?;
    }
    let hiding = Hiding {
        hunted: &hunted,
        ..Hiding::new(level, seed)
    };
    Ok(write::fleet(&engine::place_fleet(&rules, &hiding)?))
}

/// Up to `count` cells to fire at next, or none once every ship is sunk. `shots` are in the order fired.
#[wasm_bindgen(js_name = chooseShots, unchecked_return_type = "Cell[]")]
pub fn choose_shots(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ShotOptions")] options: JsValue,
) -> Outcome<JsValue> {
    let question = Question::new(rules, shots, &Argument::new("options", options))?;
    Ok(write::cells(engine::choose_shots(
        &question.intel,
        &question.aiming(),
    )?))
}

/// The weapon of `options.stock` to use in place of this turn's shots, if now is the time for one.
#[wasm_bindgen(js_name = chooseStrike, unchecked_return_type = "Strike | undefined")]
pub fn choose_strike(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
    #[wasm_bindgen(unchecked_param_type = "StrikeOptions")] options: JsValue,
) -> Outcome<JsValue> {
    let options = Argument::new("options", options);
    let question = Question::new(rules, shots, &options)?;
    let intel = question
        .intel
        .clone()
        .with_stock(weapons::read_stock(&options.field("stock")?)?);
    Ok(engine::choose_strike(&intel, &question.aiming())?
        .map_or(JsValue::UNDEFINED, weapons::write_strike))
}

/// Each cell's chance of holding a ship, with every legal layout equally likely.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Sounding[]")] soundings: JsValue,
) -> Outcome<JsValue> {
    let intel = read::intel(&read::rules(rules)?, shots)?;
    Ok(write::odds(&engine::odds(&weapons::with_soundings(
        intel,
        Argument::new("soundings", soundings).given(),
    )?)?))
}

/// Judges one side's hunt, finished or not. Outside a salvo each volley has one shot. All figures are in shots.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[][]")] volleys: JsValue,
) -> Outcome<JsValue> {
    let rules = read::rules(rules)?;
    Ok(write::review(&engine::review(
        &rules,
        &read::volleys(&rules, volleys)?,
    )?))
}
