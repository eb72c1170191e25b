//! The API's `Game` class.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::failure::Outcome;
use super::{read, saved, weapons, write};
use crate::model::{self, Side};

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
        read::game(
            read::rules(rules)?,
            &Argument::new("fleets", fleets),
            &Argument::new("first", first),
        )
        .map(Game)
    }

    /// A game in which side 0 hunts this fleet, and nobody fires back.
    pub fn solo(
        #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Fleet")] fleet: JsValue,
    ) -> Outcome<Game> {
        read::solo_game(read::rules(rules)?, &Argument::new("fleet", fleet)).map(Game)
    }

    /// The game that `save` described. Every move is checked again.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "SavedGame")] saved: JsValue,
    ) -> Outcome<Game> {
        saved::restore(&Argument::new("saved", saved)).map(Game)
    }

    /// The whole game, both fleets included, as plain data that survives JSON.
    #[wasm_bindgen(unchecked_return_type = "SavedGame")]
    pub fn save(&self) -> JsValue {
        saved::save(&self.0)
    }

    /// The rules being played.
    #[wasm_bindgen(getter, unchecked_return_type = "FullRules")]
    pub fn rules(&self) -> JsValue {
        write::rules(self.0.rules())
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
    pub fn fire(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue,
    ) -> Outcome<JsValue> {
        let cells = read::cells(self.0.rules(), &Argument::new("cells", cells))?;
        Ok(write::shots(&self.0.fire(&cells)?))
    }

    /// Uses a weapon for the side whose turn it is. That takes the whole turn, even if it hits.
    #[wasm_bindgen(unchecked_return_type = "Volley")]
    pub fn strike(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Strike")] strike: JsValue,
    ) -> Outcome<JsValue> {
        let strike = weapons::read_strike(self.0.rules(), &Argument::new("strike", strike))?;
        Ok(write::volley(&self.0.strike(strike)?))
    }

    /// Both sides' moves, in order.
    #[wasm_bindgen(unchecked_return_type = "Volley[]")]
    pub fn volleys(&self) -> JsValue {
        write::list(self.0.volleys().iter().map(write::volley))
    }

    /// The shots that a side has fired, in order, with every cell that a weapon struck.
    #[wasm_bindgen(unchecked_return_type = "Shot[]")]
    pub fn shots(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Outcome<JsValue> {
        Ok(write::shots(&self.0.shots(read_side(side)?)))
    }

    /// What a side's sonar has said.
    #[wasm_bindgen(unchecked_return_type = "Sounding[]")]
    pub fn soundings(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Outcome<JsValue> {
        Ok(write::list(
            self.0
                .intel(read_side(side)?)
                .soundings()
                .iter()
                .map(weapons::write_sounding),
        ))
    }

    /// The weapons that a side has left.
    #[wasm_bindgen(unchecked_return_type = "Stock")]
    pub fn stock(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Outcome<JsValue> {
        Ok(weapons::write_stock(self.0.stock(read_side(side)?)))
    }

    /// A side's own ships. The hunter of a solo game has none.
    #[wasm_bindgen(unchecked_return_type = "Fleet | undefined")]
    pub fn fleet(
        &self,
        #[wasm_bindgen(unchecked_param_type = "0 | 1")] side: JsValue,
    ) -> Outcome<JsValue> {
        Ok(self
            .0
            .fleet(read_side(side)?)
            .map_or(JsValue::UNDEFINED, write::fleet))
    }
}

fn read_side(side: JsValue) -> Outcome<Side> {
    read::side(&Argument::new("side", side))
}
