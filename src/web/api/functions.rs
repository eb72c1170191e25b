//! The API's functions. Each takes untyped values, since wasm-bindgen would quietly coerce typed ones.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::failure::{Failure, Outcome};
use super::{read, write};
use crate::engine::{self, Aiming, Hiding};
use crate::model::{Notation, Rules};

/// Reads a typed cell such as "B5". `lang` is "en", "fr", "ru" or "zh", and picks the alphabet.
#[wasm_bindgen(js_name = parseCell, unchecked_return_type = "Cell")]
pub fn parse_cell(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] lang: JsValue,
) -> Outcome<JsValue> {
    let notation = Notation::new(&read::rules(rules)?, read::alphabet(&Argument::new("lang", lang))?);
    let cell = notation.parse(&Argument::new("text", text).text()?);
    cell.map(write::cell).map_err(|error| Failure::unreadable_cell(error, notation))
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
    let hiding = Hiding { hunted: &hunted, ..Hiding::new(level, seed) };
    Ok(write::fleet(&engine::place_fleet(&rules, &hiding)?))
}

/// Up to `count` cells to fire at next, or none once every ship is sunk. `shots` are in the order fired.
#[wasm_bindgen(js_name = chooseShots, unchecked_return_type = "Cell[]")]
pub fn choose_shots(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ShotOptions")] options: JsValue,
) -> Outcome<JsValue> {
    let (rules, options) = (read::rules(rules)?, Argument::new("options", options));
    let (level, seed) = read::level_and_seed(&options)?;
    let mut past = Vec::new();
    if let Some(fleets) = options.optional("past")? {
        past = fleets.nested_list(|fleet| read::fleet(&rules, fleet))?;
    }
    let mut aiming = Aiming { past: &past, ..Aiming::new(level, seed) };
    if let Some(count) = options.optional("count")? {
        aiming.count = count.within(1..=u32::from(*Rules::SIDE.end()).pow(2))? as usize;
    }
    Ok(write::cells(engine::choose_shots(&read::intel(&rules, shots)?, &aiming)?))
}

/// Each cell's chance of holding a ship, with every legal layout equally likely.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[]")] shots: JsValue,
) -> Outcome<JsValue> {
    Ok(write::odds(&engine::odds(&read::intel(&read::rules(rules)?, shots)?)?))
}

/// Judges one side's hunt, finished or not. Outside a salvo each volley has one shot. All figures are in shots.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shot[][]")] volleys: JsValue,
) -> Outcome<JsValue> {
    let rules = read::rules(rules)?;
    Ok(write::review(&engine::review(&rules, &read::volleys(&rules, volleys)?)?))
}
