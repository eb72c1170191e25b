//! The `Game` class that the API exports. Its doc comments are copied into battleship.d.ts.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Result;
use super::{from_js, saved_game, to_js, weapons};
use crate::engine;
use crate::model::{self, Side};

/// A game between sides 0 and 1. It enforces the order of turns. An illegal move throws an error and
/// changes nothing.
#[wasm_bindgen]
pub struct Game(model::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a game. `fleets` holds each side's own ships, and the side `first` moves first.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
        #[wasm_bindgen(unchecked_param_type = "[Fleet, Fleet]")] fleets: JsValue,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] first: JsValue,
    ) -> Result<Game> {
        let rules = from_js::rules(rules)?;
        let fleets = Argument::new("fleets", fleets);
        let first = Argument::new("first", first);
        Ok(Game(from_js::two_player_game(rules, &fleets, &first)?))
    }

    /// Starts a game in which side 0 fires at this fleet, and nobody fires back.
    pub fn solo(
        #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Fleet")] fleet: JsValue,
    ) -> Result<Game> {
        let rules = from_js::rules(rules)?;
        let fleet = Argument::new("fleet", fleet);
        Ok(Game(from_js::solo_game(rules, &fleet)?))
    }

    /// Restores a game from what `save` returned. Every move is checked again.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "SavedGame")] saved: JsValue,
    ) -> Result<Game> {
        saved_game::restore(&Argument::new("saved", saved)).map(Game)
    }

    /// Returns the whole game, both fleets included, as plain data that can be stored as JSON.
    #[wasm_bindgen(unchecked_return_type = "SavedGame")]
    pub fn save(&self) -> JsValue {
        saved_game::save(&self.0)
    }

    /// The rules of this game, with every field filled in.
    #[wasm_bindgen(getter, unchecked_return_type = "FullRules")]
    pub fn rules(&self) -> JsValue {
        to_js::rules(self.0.rules())
    }

    /// The side whose turn it is. Once the game is over, this is the winner.
    #[wasm_bindgen(getter, unchecked_return_type = "0 | 1")]
    pub fn turn(&self) -> usize {
        self.0.turn().index()
    }

    /// The side that has sunk the other's whole fleet, or `undefined` until one has.
    #[wasm_bindgen(getter, unchecked_return_type = "0 | 1 | undefined")]
    pub fn winner(&self) -> Option<usize> {
        self.0.winner().map(Side::index)
    }

    /// The greatest number of cells that `fire` accepts now. It is 0 once the game is over.
    #[wasm_bindgen(getter, js_name = shotsAllowed)]
    pub fn shots_allowed(&self) -> usize {
        self.0.shots_allowed()
    }

    /// Fires for the side whose turn it is. A salvo may have fewer shots than are allowed.
    #[wasm_bindgen(unchecked_return_type = "Shot[]")]
    pub fn fire(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue,
    ) -> Result<JsValue> {
        let cells = from_js::cells(self.0.rules(), &Argument::new("cells", cells))?;
        Ok(to_js::shots(&self.0.fire(&cells)?))
    }

    /// Uses a weapon for the side whose turn it is. That takes the whole turn, even if it hits.
    #[wasm_bindgen(unchecked_return_type = "Volley")]
    pub fn strike(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Strike")] strike: JsValue,
    ) -> Result<JsValue> {
        let strike = weapons::strike_from_js(self.0.rules(), &Argument::new("strike", strike))?;
        Ok(to_js::volley(&self.0.strike(strike)?))
    }

    /// Returns both sides' moves, in order.
    #[wasm_bindgen(unchecked_return_type = "Volley[]")]
    pub fn volleys(&self) -> JsValue {
        to_js::array(self.0.volleys().iter().map(to_js::volley))
    }

    /// Returns the shots that a side has fired, in order, with every cell that a weapon struck.
    #[wasm_bindgen(unchecked_return_type = "Shot[]")]
    pub fn shots(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js::shots(&self.0.shots(side_from_js(side)?)))
    }

    /// Returns the results of a side's sonar, in order.
    #[wasm_bindgen(unchecked_return_type = "Sounding[]")]
    pub fn soundings(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Result<JsValue> {
        let intel = self.0.intel(side_from_js(side)?);
        Ok(to_js::array(
            intel.soundings().iter().map(weapons::sounding_to_js),
        ))
    }

    /// Returns the weapons that a side has left.
    #[wasm_bindgen(unchecked_return_type = "Stock")]
    pub fn stock(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Result<JsValue> {
        Ok(weapons::stock_to_js(self.0.stock(side_from_js(side)?)))
    }

    /// Judges a side's hunt so far, with its use of weapons. A weapon counts as one shot.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js::review(&engine::review_game(
            &self.0,
            side_from_js(side)?,
        )?))
    }

    /// Returns a side's own ships, or `undefined` for side 0 of a solo game.
    #[wasm_bindgen(unchecked_return_type = "Fleet | undefined")]
    pub fn fleet(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Result<JsValue> {
        match self.0.fleet(side_from_js(side)?) {
            Some(fleet) => Ok(to_js::fleet(fleet)),
            None => Ok(JsValue::UNDEFINED),
        }
    }
}

fn side_from_js(side: JsValue) -> Result<Side> {
    from_js::side(&Argument::new("side", side))
}
