//! Stocks, strikes and soundings, to and from JavaScript.

use wasm_bindgen::JsValue;

use super::argument::Argument;
use super::failure::Outcome;
use super::{read, write};
use crate::model::{Edge, Intel, Rules, Sounding, Stock, Strike, Weapon};

pub fn read_stock(argument: &Argument) -> Outcome<Stock> {
    argument.has_only(
        &Weapon::ALL
            .iter()
            .map(|weapon| weapon.name())
            .collect::<Vec<_>>(),
    )?;
    Weapon::ALL.iter().try_fold(Stock::NONE, |stock, &weapon| {
        let count = argument
            .optional(weapon.name())?
            .map_or(Ok(0), |count| count.within(0..=Stock::MOST.into()))?;
        Ok(stock.with(weapon, count as u8))
    })
}

pub fn write_stock(stock: Stock) -> JsValue {
    write::object(
        Weapon::ALL
            .iter()
            .map(|&weapon| (weapon.name(), stock.count(weapon).into())),
    )
}

pub fn read_strike(rules: &Rules, strike: &Argument) -> Outcome<Strike> {
    let centre = || read::cell(rules, &strike.field("cell")?);
    Ok(match strike.field("weapon")?.choice()? {
        Weapon::Bomb => Strike::Bomb(centre()?),
        Weapon::Sonar => Strike::Sonar(centre()?),
        Weapon::Torpedo => {
            let edge = strike
                .field("from")?
                .one_of(&Edge::ALL.map(|edge| (edge.name(), edge)))?;
            let lines = if matches!(edge, Edge::Left | Edge::Right) {
                rules.rows()
            } else {
                rules.cols()
            };
            let line = strike.field("line")?;
            let code = if line.integer().is_some() {
                "off-board"
            } else {
                "argument"
            };
            Strike::Torpedo(
                edge,
                line.within(0..=u32::from(lines - 1))
                    .map_err(|failure| failure.with_code(code))? as u8,
            )
        }
    })
}

pub fn write_strike(strike: Strike) -> JsValue {
    let weapon = ("weapon", strike.weapon().name().into());
    match strike {
        Strike::Bomb(centre) | Strike::Sonar(centre) => {
            write::object([weapon, ("cell", write::cell(centre))])
        }
        Strike::Torpedo(edge, line) => {
            write::object([weapon, ("from", edge.name().into()), ("line", line.into())])
        }
    }
}

/// The same intel with what sonar said, if that is given.
pub fn with_soundings(intel: Intel, soundings: Option<Argument>) -> Outcome<Intel> {
    let Some(soundings) = soundings else {
        return Ok(intel);
    };
    let soundings = soundings.list_of_at_most(Stock::MOST.into(), |sounding| {
        let centre = read::cell(intel.rules(), &sounding.field("cell")?)?;
        let after = sounding
            .field("after")?
            .within(0..=intel.shots().len() as u32)?;
        Ok(Sounding::new(
            centre,
            after as usize,
            sounding.field("echo")?.boolean()?,
        ))
    })?;
    Ok(intel.with_soundings(&soundings)?)
}

pub fn write_sounding(sounding: &Sounding) -> JsValue {
    write::object([
        ("cell", write::cell(sounding.centre)),
        ("after", sounding.after.into()),
        ("echo", sounding.found.into()),
    ])
}
