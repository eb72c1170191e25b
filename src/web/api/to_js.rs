//! Converts the values of the model and the engine into the plain JavaScript values of types.d.ts.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use super::weapons;
use crate::engine::{Odds, Review, ReviewedShot};
use crate::model::{Answer, Cell, Fleet, Intel, Rules, Shot, Volley};

pub fn cell(cell: Cell) -> JsValue {
    array([cell.row, cell.col].map(JsValue::from))
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> JsValue {
    array(cells.into_iter().map(cell))
}

pub fn fleet(fleet: &Fleet) -> JsValue {
    array(fleet.places().iter().map(|place| cells(place.iter())))
}

pub fn shots(shots: &[Shot]) -> JsValue {
    array(shots.iter().map(shot))
}

fn shot(shot: &Shot) -> JsValue {
    let result = match shot.answer {
        Answer::Miss => "miss",
        Answer::Hit(_) => "hit",
        Answer::Sunk(_) => "sunk",
    };
    let object = object([("cell", cell(shot.cell)), ("result", result.into())]);
    if let Some(ship) = shot.answer.ship() {
        set_field(&object, "ship", ship.into());
    }
    object
}

pub fn rules(rules: &Rules) -> JsValue {
    let setup = rules.setup();
    object([
        ("rows", setup.rows.into()),
        ("cols", setup.cols.into()),
        (
            "ships",
            array(setup.ships.iter().map(|&length| length.into())),
        ),
        ("touching", setup.touching.into()),
        ("turn", setup.turn.as_ref().into()),
        ("named", setup.named.as_ref().into()),
        ("letters", setup.letters.as_ref().into()),
        ("firstNumber", setup.first_number.into()),
        ("islands", cells(setup.islands.iter())),
        ("weapons", weapons::stock_to_js(setup.weapons)),
    ])
}

pub fn volley(volley: &Volley) -> JsValue {
    let object = object([
        ("side", volley.side.index().into()),
        ("shots", shots(&volley.shots)),
    ]);
    if let Some(strike) = volley.strike {
        set_field(&object, "strike", weapons::strike_to_js(strike));
    }
    if let Some(echo) = volley.echo {
        set_field(&object, "echo", echo.into());
    }
    object
}

/// Lists each sunk ship, with the cells that all its possible placements share.
pub fn wrecks(intel: &Intel) -> JsValue {
    let mut wrecks = Vec::new();
    for ship in 0..intel.rules().ships().len() {
        let placements = intel.wreck_places(ship);
        let shared_cells = placements
            .iter()
            .map(|placement| placement.cells())
            .reduce(|one, other| one & other);
        if let Some(shared_cells) = shared_cells {
            wrecks.push(object([
                ("ship", ship.into()),
                ("cells", cells(shared_cells.iter())),
            ]));
        }
    }
    array(wrecks)
}

pub fn odds(odds: &Odds) -> JsValue {
    let rows = odds
        .cells
        .iter()
        .map(|row| array(row.iter().map(|&chance| chance.into())));
    object([
        ("exact", odds.exact.into()),
        ("layouts", odds.layouts.as_str().into()),
        ("cells", array(rows)),
    ])
}

pub fn review(review: &Review) -> JsValue {
    let object = object([
        ("par", review.par.into()),
        ("score", review.score.into()),
        ("luck", review.luck.into()),
        ("shots", array(review.shots.iter().map(reviewed_shot))),
    ]);
    if let Some(range) = review.range {
        set_field(&object, "range", array(range.map(JsValue::from)));
    }
    object
}

fn reviewed_shot(shot: &ReviewedShot) -> JsValue {
    let object = object([
        ("cost", shot.cost.into()),
        ("luck", shot.luck.into()),
        ("chance", shot.chance.into()),
    ]);
    if let Some(better) = shot.better {
        set_field(&object, "better", cell(better));
    }
    if let Some(strike) = shot.better_strike {
        set_field(&object, "betterStrike", weapons::strike_to_js(strike));
    }
    set_field(&object, "reason", shot.why.reason.code().into());
    set_field(&object, "cells", cells(shot.why.cells.iter()));
    if shot.why.length > 0 {
        set_field(&object, "length", shot.why.length.into());
    }
    object
}

/// Sets a property of an object that this module has created. That cannot fail, so no error is returned.
pub fn set_field(object: &JsValue, name: &str, value: JsValue) {
    Reflect::set(object, &name.into(), &value).ok();
}

pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, JsValue)>) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        set_field(&object, name, value);
    }
    object
}

pub fn array(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(&item);
    }
    array.into()
}
