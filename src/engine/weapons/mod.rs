//! When and where the computer uses a weapon.

mod targets;
mod timing;

pub use targets::{Target, Targets};

use super::atlas::Atlas;
use super::position::Position;
use super::{Aiming, EngineError, Level, admiral, aiming, density};
use crate::model::{CellSet, Intel, Stock, Strike, Weapon};
use crate::random::Random;

/// Whether a turn suits a weapon that is in stock.
pub type Timing = fn(Weapon, &Intel, Level, &mut Random) -> bool;

/// The weapon to use in place of this turn's `count` shots, if now is the time for one. It is one of
/// [`Intel::stock`], and reaches a cell not yet fired at. It never fails on true answers.
///
/// ```
/// use battleship::engine::{Aiming, Level, choose_shots, choose_strike};
/// use battleship::model::{Fleet, Game, Preset, Side};
///
/// let (rules, aiming) = (Preset::Arsenal.rules(), Aiming::new(Level::Hard, 2));
/// let mut game = Game::solo(rules.clone(), Fleet::shuffled(&rules, 1)?)?;
/// while game.winner().is_none() {
///     let intel = game.intel(Side::First);
///     match choose_strike(&intel, &aiming)? {
///         Some(strike) => game.strike(strike)?.shots,
///         None => game.fire(&choose_shots(&intel, &aiming)?)?,
///     };
/// }
/// assert_ne!(game.stock(Side::First), rules.weapons());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_strike(intel: &Intel, aiming: &Aiming) -> Result<Option<Strike>, EngineError> {
    choose_strike_by(timing::is_right, intel, aiming)
}

/// [`choose_strike`], with another sense of time.
pub fn choose_strike_by(
    timing: Timing,
    intel: &Intel,
    aiming: &Aiming,
) -> Result<Option<Strike>, EngineError> {
    if intel.stock() == Stock::NONE {
        return Ok(None);
    }
    let atlas = Atlas::of(intel.rules());
    let position = aiming::checked(&atlas, intel)?;
    Ok(first_due(
        timing,
        intel,
        aiming,
        &|weapon, random| match aiming.level {
            Level::Admiral => admiral::strike(&position, intel, weapon, aiming, random),
            _ => aim_plainly(&position, intel, weapon, aiming, random),
        },
    ))
}

/// [`choose_strike`] below the admiral, on true answers. It needs little time or code.
pub(crate) fn choose_plain_strike(intel: &Intel, aiming: &Aiming) -> Option<Strike> {
    first_due(timing::is_right, intel, aiming, &|weapon, random| {
        aim_plainly(
            &Position::new(&Atlas::of(intel.rules()), intel),
            intel,
            weapon,
            aiming,
            random,
        )
    })
}

/// Of the weapons whose time has come, the first that finds a target.
fn first_due(
    timing: Timing,
    intel: &Intel,
    aiming: &Aiming,
    aim: &dyn Fn(Weapon, &mut Random) -> Option<Strike>,
) -> Option<Strike> {
    // Sonar fires no shot, so it has to move the seed on too.
    let turn = (intel.shots().len() + intel.soundings().len()) as u64;
    let random = &mut Random::new(!(u64::from(aiming.seed) << 16 | turn));
    Weapon::ALL.iter().find_map(|&weapon| {
        let is_due = intel.stock().count(weapon) > 0 && timing(weapon, intel, aiming.level, random);
        if is_due { aim(weapon, random) } else { None }
    })
}

fn aim_plainly(
    position: &Position,
    intel: &Intel,
    weapon: Weapon,
    aiming: &Aiming,
    random: &mut Random,
) -> Option<Strike> {
    let live = position.open - intel.wreck_cells();
    let stakes: &Vec<f64> = &position
        .spots
        .iter()
        .map(|spot| density::weight(position, spot, live, CellSet::EMPTY))
        .collect();
    let (mut best, mut most) = (None, 0.0);
    Targets {
        position,
        weapon,
        aiming,
        stakes,
    }
    .each(random, &mut |Target { strike, worth, .. }| {
        if worth > most {
            (best, most) = (Some(strike), worth);
        }
    });
    best
}
