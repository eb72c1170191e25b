//! Converts the values of the weapon rules to and from JavaScript: a stock (the weapons that a side
//! has), a strike (one use of a weapon) and a sounding (one result of sonar).

use wasm_bindgen::JsValue;

use super::argument::Argument;
use super::error::{ErrorCode, Result};
use super::{from_js, to_js};
use crate::model::{Edge, Intel, Rules, Sounding, Stock, Strike, Weapon};

/// Converts a stock. A weapon that is left out has a count of 0.
pub fn stock_from_js(argument: &Argument) -> Result<Stock> {
    let names: Vec<&str> = Weapon::ALL.iter().map(|weapon| weapon.name()).collect();
    argument.reject_unknown_fields(&names)?;
    let mut stock = Stock::NONE;
    for &weapon in Weapon::ALL {
        if let Some(count) = argument.optional_field(weapon.name())? {
            let count = count.integer_in(0..=Stock::MOST.into())?;
            stock = stock.with(weapon, count as u8);
        }
    }
    Ok(stock)
}

pub fn stock_to_js(stock: Stock) -> JsValue {
    to_js::object(
        Weapon::ALL
            .iter()
            .map(|&weapon| (weapon.name(), stock.count(weapon).into())),
    )
}

pub fn strike_from_js(rules: &Rules, strike: &Argument) -> Result<Strike> {
    let centre = || from_js::cell(rules, &strike.field("cell")?);
    match strike.field("weapon")?.one_of(Weapon::ALL, Weapon::name)? {
        Weapon::Bomb => Ok(Strike::Bomb(centre()?)),
        Weapon::Sonar => Ok(Strike::Sonar(centre()?)),
        Weapon::Torpedo => torpedo_from_js(rules, strike),
    }
}

fn torpedo_from_js(rules: &Rules, strike: &Argument) -> Result<Strike> {
    let edge = strike.field("from")?.one_of(&Edge::ALL, Edge::name)?;
    let runs_along_a_row = matches!(edge, Edge::Left | Edge::Right);
    let line_count = if runs_along_a_row {
        rules.rows()
    } else {
        rules.cols()
    };

    let line = strike.field("line")?;
    let error_code = if line.integer().is_some() {
        ErrorCode::OffBoard
    } else {
        ErrorCode::Argument
    };
    match line.integer_in(0..=u32::from(line_count - 1)) {
        Ok(line) => Ok(Strike::Torpedo(edge, line as u8)),
        Err(error) => Err(error.with_code(error_code)),
    }
}

pub fn strike_to_js(strike: Strike) -> JsValue {
    let weapon = ("weapon", strike.weapon().name().into());
    match strike {
        Strike::Bomb(centre) | Strike::Sonar(centre) => {
            to_js::object([weapon, ("cell", to_js::cell(centre))])
        }
        Strike::Torpedo(edge, line) => {
            to_js::object([weapon, ("from", edge.name().into()), ("line", line.into())])
        }
    }
}

/// Converts an array of soundings, and returns `intel` with them added.
pub fn add_soundings(intel: Intel, soundings: &Argument) -> Result<Intel> {
    let shot_count = intel.shots().len() as u32;
    let soundings = soundings.array_of_at_most(Stock::MOST.into(), |sounding| {
        let centre = from_js::cell(intel.rules(), &sounding.field("cell")?)?;
        let after = sounding.field("after")?.integer_in(0..=shot_count)?;
        let echo = sounding.field("echo")?.boolean()?;
        Ok(Sounding::new(centre, after as usize, echo))
    })?;
    Ok(intel.with_soundings(&soundings)?)
}

pub fn sounding_to_js(sounding: &Sounding) -> JsValue {
    to_js::object([
        ("cell", to_js::cell(sounding.centre)),
        ("after", sounding.after.into()),
        ("echo", sounding.found.into()),
    ])
}
