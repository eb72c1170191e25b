//! Decides when and where the computer uses a weapon.

mod targets;
pub mod timing;

pub use targets::{Target, Targets};

use super::all_placements::AllPlacements;
use super::position::Position;
use super::{Aiming, EngineError, Level, admiral, aiming, density};
use crate::model::{CellSet, Intel, Stock, Strike, Weapon};
use crate::random::Random;

/// A function that says whether this turn is the time for a weapon that is in stock.
pub type Timing = fn(Weapon, &Intel, Level, &mut Random) -> bool;

/// Returns the strike to make in place of this turn's `count` shots, if now is the time for one. Its weapon is in
/// [`Intel::stock`], and it reaches a cell not yet fired at. It never fails on true answers.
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
    choose_strike_with(timing::is_due, intel, aiming)
}

/// Does what [`choose_strike`] does, with another rule for the timing.
pub fn choose_strike_with(
    timing: Timing,
    intel: &Intel,
    aiming: &Aiming,
) -> Result<Option<Strike>, EngineError> {
    if intel.stock() == Stock::NONE {
        return Ok(None);
    }
    let all_placements = AllPlacements::of(intel.rules());
    let position = aiming::checked_position(&all_placements, intel)?;
    Ok(first_due(
        timing,
        intel,
        aiming,
        &|weapon, random| match aiming.level {
            Level::Admiral => admiral::strike(&position, intel, weapon, aiming, random),
            _ => aim_by_density(&position, intel, weapon, aiming, random),
        },
    ))
}

/// Does what [`choose_strike`] does for the levels below the admiral, with far less time and code. The answers must be
/// true.
pub(crate) fn choose_strike_below_admiral(intel: &Intel, aiming: &Aiming) -> Option<Strike> {
    first_due(timing::is_due, intel, aiming, &|weapon, random| {
        aim_by_density(
            &Position::new(&AllPlacements::of(intel.rules()), intel),
            intel,
            weapon,
            aiming,
            random,
        )
    })
}

/// Returns the strike of the first weapon whose time has come and that finds a target.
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

/// Aims a weapon for the levels below the admiral, at the target that is worth most.
fn aim_by_density(
    position: &Position,
    intel: &Intel,
    weapon: Weapon,
    aiming: &Aiming,
    random: &mut Random,
) -> Option<Strike> {
    let live_hits = position.open_hits - intel.wreck_cells();
    let gains: Vec<f64> = position
        .candidates
        .iter()
        .map(|candidate| density::weight(position, candidate, live_hits, CellSet::EMPTY))
        .collect();
    let mut best = None;
    let mut most = 0.0;
    Targets {
        position,
        weapon,
        aiming,
        gains: &gains,
    }
    .for_each(random, &mut |Target { strike, worth, .. }| {
        if worth > most {
            best = Some(strike);
            most = worth;
        }
    });
    best
}
