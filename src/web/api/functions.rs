//! The functions that the API exports. Their doc comments are copied into battleship.d.ts.
//!
//! Every parameter is a `JsValue`, because wasm-bindgen would silently coerce a wrong value to any
//! more specific type.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::{ApiError, Result};
use super::from_js::ShotRequest;
use super::{from_js, to_js, weapons};
use crate::engine::{self, Hiding};
use crate::model::Notation;

/// Parses the name of a cell, such as "B5". `lang` is the code of one of the game's languages, and picks the alphabet.
#[wasm_bindgen(js_name = parseCell, unchecked_return_type = "Cell")]
pub fn parse_cell(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] lang: JsValue,
) -> Result<JsValue> {
    let rules = from_js::rules(rules)?;
    let alphabet = from_js::alphabet(&Argument::new("lang", lang))?;
    let text = Argument::new("text", text).string()?;
    let notation = Notation::new(&rules, alphabet);
    match notation.parse(&text) {
        Ok(cell) => Ok(to_js::cell(cell)),
        Err(error) => Err(ApiError::from_parse_error(error, notation)),
    }
}

/// Returns the name of a cell, such as "B5", which `parseCell` reads back.
#[wasm_bindgen(js_name = cellName)]
pub fn cell_name(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell")] cell: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] lang: JsValue,
) -> Result<String> {
    let rules = from_js::rules(rules)?;
    let cell = from_js::cell(&rules, &Argument::new("cell", cell))?;
    let alphabet = from_js::alphabet(&Argument::new("lang", lang))?;
    Ok(Notation::new(&rules, alphabet).name(cell))
}

/// Returns a preset's rules, or custom ones, with every field filled in.
#[wasm_bindgen(js_name = fullRules, unchecked_return_type = "FullRules")]
pub fn full_rules(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
) -> Result<JsValue> {
    Ok(to_js::rules(&from_js::rules(rules)?))
}

/// Returns each ship that these shots sank, with the cells that are certain to be its own.
#[wasm_bindgen(unchecked_return_type = "Wreck[]")]
pub fn wrecks(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
) -> Result<JsValue> {
    let rules = from_js::rules(rules)?;
    let intel = from_js::intel(&rules, shots)?;
    Ok(to_js::wrecks(&intel))
}

/// Returns a legal fleet. At the levels up to "hard", it is placed at random.
#[wasm_bindgen(js_name = placeFleet, unchecked_return_type = "Fleet")]
pub fn place_fleet(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PlaceOptions")] options: JsValue,
) -> Result<JsValue> {
    let rules = from_js::rules(rules)?;
    let options = Argument::new("options", options);
    let (level, seed) = from_js::level_and_seed(&options)?;
    let hunted = match options.optional_field("hunted")? {
        Some(games) => from_js::past_shots(&rules, &games)?,
        None => Vec::new(),
    };
    let hiding = Hiding {
        hunted: &hunted,
        ..Hiding::new(level, seed)
    };
    Ok(to_js::fleet(&engine::place_fleet(&rules, &hiding)?))
}

/// Returns up to `count` cells to fire at next, or none once every ship is sunk. `shots` are in the order fired.
#[wasm_bindgen(js_name = chooseShots, unchecked_return_type = "Cell[]")]
pub fn choose_shots(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ShotOptions")] options: JsValue,
) -> Result<JsValue> {
    let request = ShotRequest::new(rules, shots, &Argument::new("options", options))?;
    let cells = engine::choose_shots(&request.intel, &request.aiming())?;
    Ok(to_js::cells(cells))
}

/// Returns a strike with a weapon from `options.stock`, to make in place of this turn's shots.
/// Returns `undefined` if it is better to fire shots.
#[wasm_bindgen(js_name = chooseStrike, unchecked_return_type = "Strike | undefined")]
pub fn choose_strike(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
    #[wasm_bindgen(unchecked_param_type = "StrikeOptions")] options: JsValue,
) -> Result<JsValue> {
    let options = Argument::new("options", options);
    let request = ShotRequest::new(rules, shots, &options)?;
    let stock = weapons::stock_from_js(&options.field("stock")?)?;
    let intel = request.intel.clone().with_stock(stock);
    match engine::choose_strike(&intel, &request.aiming())? {
        Some(strike) => Ok(weapons::strike_to_js(strike)),
        None => Ok(JsValue::UNDEFINED),
    }
}

/// Returns each cell's chance of holding a ship, with every legal layout equally likely.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Sounding[]")] soundings: JsValue,
) -> Result<JsValue> {
    let rules = from_js::rules(rules)?;
    let mut intel = from_js::intel(&rules, shots)?;
    if let Some(soundings) = Argument::new("soundings", soundings).non_null() {
        intel = weapons::add_soundings(intel, &soundings)?;
    }
    Ok(to_js::odds(&engine::odds(&intel)?))
}

/// Scores one side's shots in a game, finished or not. Unless the rules have salvos, each volley has one
/// shot. Scores, costs and luck are measured in shots.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[][]")] volleys: JsValue,
) -> Result<JsValue> {
    let rules = from_js::rules(rules)?;
    let volleys = from_js::volleys(&rules, volleys)?;
    Ok(to_js::review(&engine::review(&rules, &volleys)?))
}
