//! A game as plain data that survives JSON. Programs keep it, so every release reads what earlier ones wrote.

use wasm_bindgen::JsValue;

use super::argument::Argument;
use super::failure::{Failure, Outcome};
use super::{read, weapons, write};
use crate::model::limits::MOST_SHIPS;
use crate::model::{Game, Order, Side, Volley};

const VERSION: u32 = 1;

pub fn save(game: &Game) -> JsValue {
    let fleets = [Side::First, Side::Second]
        .map(|side| game.fleet(side).map_or(JsValue::NULL, write::fleet));
    let order = |volley: &Volley| match volley.order() {
        Order::Shots(cells) => write::cells(cells),
        Order::Strike(strike) => weapons::write_strike(strike),
    };
    write::object([
        ("version", VERSION.into()),
        ("rules", write::rules(game.rules())),
        ("fleets", write::list(fleets)),
        ("first", game.first().index().into()),
        ("moves", write::list(game.volleys().iter().map(order))),
    ])
}

/// Plays the game again, so every move is checked.
pub fn restore(saved: &Argument) -> Outcome<Game> {
    let version = saved.field("version")?;
    if version.integer() != Some(VERSION.into()) {
        return Err(version.must_be(format_args!(
            "{VERSION}, which is all that this release reads"
        )));
    }
    let (rules, fleets, first) = (
        read::rules_in(&saved.field("rules")?)?,
        saved.field("fleets")?,
        saved.field("first")?,
    );
    let mut game = if fleets.length() == Some(2) && fleets.item(0).given().is_none() {
        first.within(0..=0)?;
        read::solo_game(rules, &fleets.item(1))?
    } else {
        read::game(rules, &fleets, &first)?
    };
    let moves = saved.field("moves")?;
    // A game ends, or a move is refused, long before a vast list does.
    for index in 0..moves.length().ok_or_else(|| moves.must_be("an array"))? {
        let (item, rules) = (moves.item(index), game.rules());
        let order = if item.is_object() {
            Order::Strike(weapons::read_strike(rules, &item)?)
        } else {
            Order::Shots(item.list_of_at_most(MOST_SHIPS as u32, |cell| read::cell(rules, cell))?)
        };
        game.carry_out(&order)
            .map_err(|error| Failure::from(error).at(&item))?;
    }
    Ok(game)
}
