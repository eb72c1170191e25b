//! The API's `Game` class.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::failure::{Failure, Outcome};
use super::{read, write};
use crate::model::{self, FitError, Side};

/// A game between sides 0 and 1. Turn order is enforced, and a refused shot throws and changes nothing.
#[wasm_bindgen]
pub struct Game(model::Game);

#[wasm_bindgen]
impl Game {
    /// `fleets` holds each side's own ships.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
        #[wasm_bindgen(unchecked_param_type = "[Fleet, Fleet]")] fleets: JsValue,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] first: JsValue,
    ) -> Outcome<Game> {
        let (rules, fleets) = (read::rules(rules)?, Argument::new("fleets", fleets));
        fleets.length().filter(|&length| length == 2).ok_or_else(|| fleets.must_be("an array of two fleets"))?;
        // A legal fleet proves that the rules fit, so only a refused one is worth the search.
        let blame = |failure| match rules.check_fit() {
            Err(error @ FitError::CannotFit) => error.into(),
            _ => failure,
        };
        let fleet = |side| read::fleet(&rules, &fleets.item(side)).map_err(blame);
        let fleets = [fleet(0)?, fleet(1)?];
        let first = read::side(&Argument::new("first", first))?;
        model::Game::new(rules, fleets, first).map(Game).map_err(|error| Failure::new("fleet", error))
    }

    /// Whose turn it is. It stays with the winner.
    #[wasm_bindgen(getter, unchecked_return_type = "0 | 1")]
    pub fn turn(&self) -> usize {
        self.0.turn().index()
    }

    /// The side that has sunk the other's whole fleet.
    #[wasm_bindgen(getter, unchecked_return_type = "0 | 1 | undefined")]
    pub fn winner(&self) -> Option<usize> {
        self.0.winner().map(Side::index)
    }

    /// The most cells that `fire` now takes: 0 once the game is over.
    #[wasm_bindgen(getter, js_name = shotsAllowed)]
    pub fn shots_allowed(&self) -> usize {
        self.0.shots_allowed()
    }

    /// Fires for the side whose turn it is. A salvo may be short.
    #[wasm_bindgen(unchecked_return_type = "Shot[]")]
    pub fn fire(&mut self, #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue) -> Outcome<JsValue> {
        let cells = read::cells(self.0.rules(), &Argument::new("cells", cells))?;
        Ok(write::shots(&self.0.fire(&cells)?))
    }

    /// The shots that a side has fired, in order.
    #[wasm_bindgen(unchecked_return_type = "Shot[]")]
    pub fn shots(&self, #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue) -> Outcome<JsValue> {
        Ok(write::shots(&self.0.shots(read::side(&Argument::new("side", side))?)))
    }
}
