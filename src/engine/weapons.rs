//! When and where the computer uses a weapon.

use super::atlas::Atlas;
use super::position::Position;
use super::{Aiming, EngineError, Level, aiming, density};
use crate::model::{Cell, Edge, Intel, Strike, Weapon};

/// The weapon to use in place of this turn's shots, if now is the time for one.
pub fn choose_strike(intel: &Intel, aiming: &Aiming) -> Result<Option<Strike>, EngineError> {
    Ok(choose_plain_strike(intel, aiming))
}

/// [`choose_strike`] below the admiral. It needs little time or code.
pub(crate) fn choose_plain_strike(intel: &Intel, aiming: &Aiming) -> Option<Strike> {
    let is_searching = intel.hits() == intel.wreck_cells() && intel.echoes().is_empty();
    let weapon = Weapon::ALL.iter().copied().find(|&weapon| intel.stock().count(weapon) > 0 && is_searching)?;
    let random = &mut aiming::chance_for(intel, aiming);
    let (rules, open) = (intel.rules(), intel.unfired() - intel.clear());
    let atlas = Atlas::of(rules);
    let scores = density::scores(&Position::new(&atlas, intel), intel.wreck_cells(), Default::default());
    let mut worth = |cell: Cell| match aiming.level {
        Level::Easy => random.fraction(),
        Level::Normal => 1.0 + random.fraction() / 10.0,
        Level::Hard | Level::Admiral => scores[cell],
    };
    let strikes = rules.water().iter().flat_map(|cell| match weapon {
        Weapon::Bomb => vec![Strike::Bomb(cell)],
        Weapon::Sonar => vec![Strike::Sonar(cell)],
        Weapon::Torpedo => Edge::ALL.map(|edge| Strike::Torpedo(edge, edge.line_through(cell))).to_vec(),
    });
    let valued = strikes.map(|strike| {
        (strike, strike.reach(rules).into_iter().filter(|&cell| open.contains(cell)).map(&mut worth).sum::<f64>())
    });
    valued.filter(|&(_, worth)| worth > 0.0).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(strike, _)| strike)
}
