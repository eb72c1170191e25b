//! Converts a game to and from the API's `SavedGame`, which is plain data that can be stored as JSON.
//!
//! Programs store these, so every release must read what earlier ones wrote.

use wasm_bindgen::JsValue;

use super::argument::Argument;
use super::error::{ApiError, Result};
use super::{from_js, to_js, weapons};
use crate::model::limits::MOST_SHIPS;
use crate::model::{Game, Order, Rules, Side, Volley};

const VERSION: u32 = 1;

pub fn save(game: &Game) -> JsValue {
    let fleets = [Side::First, Side::Second].map(|side| match game.fleet(side) {
        Some(fleet) => to_js::fleet(fleet),
        None => JsValue::NULL,
    });
    to_js::object([
        ("version", VERSION.into()),
        ("rules", to_js::rules(game.rules())),
        ("fleets", to_js::array(fleets)),
        ("first", game.first().index().into()),
        ("moves", to_js::array(game.volleys().iter().map(move_to_js))),
    ])
}

/// Rebuilds a game by replaying its moves, which checks every one of them.
pub fn restore(saved: &Argument) -> Result<Game> {
    let version = saved.field("version")?;
    if version.integer() != Some(VERSION.into()) {
        return Err(version.must_be(format_args!(
            "{VERSION}, which is all that this release reads"
        )));
    }
    let rules = from_js::rules_from_argument(&saved.field("rules")?)?;
    let fleets = saved.field("fleets")?;
    let first = saved.field("first")?;
    let is_solo = fleets.array_length() == Some(2) && fleets.item(0).non_null().is_none();
    let mut game = if is_solo {
        // Only side 0 fires in a solo game.
        first.integer_in(0..=0)?;
        from_js::solo_game(rules, &fleets.item(1))?
    } else {
        from_js::two_player_game(rules, &fleets, &first)?
    };

    let moves = saved.field("moves")?;
    let Some(move_count) = moves.array_length() else {
        return Err(moves.must_be("an array"));
    };
    // The length needs no limit, since a huge array soon reaches a move that is illegal.
    for index in 0..move_count {
        let item = moves.item(index);
        let order = move_from_js(game.rules(), &item)?;
        if let Err(error) = game.carry_out(&order) {
            return Err(ApiError::from(error).with_path(&item));
        }
    }
    Ok(game)
}

fn move_to_js(volley: &Volley) -> JsValue {
    match volley.order() {
        Order::Shots(cells) => to_js::cells(cells),
        Order::Strike(strike) => weapons::strike_to_js(strike),
    }
}

/// Converts a move, which is either a strike or an array of cells.
fn move_from_js(rules: &Rules, argument: &Argument) -> Result<Order> {
    if argument.is_object() {
        return Ok(Order::Strike(weapons::strike_from_js(rules, argument)?));
    }
    let cells = argument.array_of_at_most(MOST_SHIPS as u32, |cell| from_js::cell(rules, cell))?;
    Ok(Order::Shots(cells))
}
