//! From the model's values to plain JavaScript ones.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use super::weapons;
use crate::engine::{Odds, Review, ReviewedShot};
use crate::model::{Answer, Cell, Fleet, Intel, Rules, Shot, Volley};

pub fn cell(cell: Cell) -> JsValue {
    list([cell.row, cell.col].map(JsValue::from))
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> JsValue {
    list(cells.into_iter().map(cell))
}

pub fn fleet(fleet: &Fleet) -> JsValue {
    list(fleet.places().iter().map(|place| cells(place.iter())))
}

pub fn shots(shots: &[Shot]) -> JsValue {
    list(shots.iter().map(shot))
}

fn shot(shot: &Shot) -> JsValue {
    let result = match shot.answer {
        Answer::Miss => "miss",
        Answer::Hit(_) => "hit",
        Answer::Sunk(_) => "sunk",
    };
    let object = Object::new().into();
    set(&object, "cell", cell(shot.cell));
    set(&object, "result", result.into());
    if let Some(ship) = shot.answer.ship() {
        set(&object, "ship", ship.into());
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
            list(setup.ships.iter().map(|&length| length.into())),
        ),
        ("touching", setup.touching.into()),
        ("turn", setup.turn.as_ref().into()),
        ("named", setup.named.as_ref().into()),
        ("letters", setup.letters.as_ref().into()),
        ("firstNumber", setup.first_number.into()),
        ("islands", cells(setup.islands.iter())),
        ("weapons", weapons::write_stock(setup.weapons)),
    ])
}

pub fn volley(volley: &Volley) -> JsValue {
    let strike = volley
        .strike
        .map(|strike| ("strike", weapons::write_strike(strike)));
    let echo = volley.echo.map(|echo| ("echo", echo.into()));
    object(
        [
            ("side", volley.side.index().into()),
            ("shots", shots(&volley.shots)),
        ]
        .into_iter()
        .chain(strike)
        .chain(echo),
    )
}

pub fn wrecks(intel: &Intel) -> JsValue {
    let wreck = |ship: usize| {
        let certain = intel
            .wreck_places(ship)
            .iter()
            .map(|place| place.cells())
            .reduce(|one, other| one & other)?;
        Some(object([
            ("ship", ship.into()),
            ("cells", cells(certain.iter())),
        ]))
    };
    list((0..intel.rules().ships().len()).filter_map(wreck))
}

pub fn odds(odds: &Odds) -> JsValue {
    let object = Object::new().into();
    set(&object, "exact", odds.exact.into());
    set(&object, "layouts", odds.layouts.as_str().into());
    set(
        &object,
        "cells",
        list(
            odds.cells
                .iter()
                .map(|row| list(row.iter().map(|&chance| chance.into()))),
        ),
    );
    object
}

pub fn review(review: &Review) -> JsValue {
    let object = Object::new().into();
    set(&object, "par", review.par.into());
    set(&object, "score", review.score.into());
    set(&object, "luck", review.luck.into());
    set(
        &object,
        "shots",
        list(review.shots.iter().map(reviewed_shot)),
    );
    object
}

fn reviewed_shot(shot: &ReviewedShot) -> JsValue {
    let object = Object::new().into();
    set(&object, "cost", shot.cost.into());
    set(&object, "luck", shot.luck.into());
    set(&object, "chance", shot.chance.into());
    if let Some(better) = shot.better {
        set(&object, "better", cell(better));
    }
    set(&object, "reason", shot.why.reason.code().into());
    set(&object, "cells", cells(shot.why.cells.iter()));
    if shot.why.length > 0 {
        set(&object, "length", shot.why.length.into());
    }
    object
}

/// For objects made here, which take any field.
pub fn set(object: &JsValue, name: &str, value: JsValue) {
    Reflect::set(object, &name.into(), &value).ok();
}

pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, JsValue)>) -> JsValue {
    let object = Object::new().into();
    fields
        .into_iter()
        .for_each(|(name, value)| set(&object, name, value));
    object
}

pub fn list(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(&item);
    }
    array.into()
}
