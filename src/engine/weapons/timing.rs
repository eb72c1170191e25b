//! Decides when each level uses a weapon.

use crate::engine::Level;
use crate::model::{Intel, Stock, Weapon};
use crate::random::Random;

/// The easy level uses each weapon about once in this many turns of searching.
const EASY_INTERVAL: usize = 12;
/// The normal level keeps its sonar until only this many ships are left.
const FEW_SHIPS: u8 = 2;

/// Returns whether this turn is the time for the weapon.
pub fn is_due(weapon: Weapon, intel: &Intel, level: Level, random: &mut Random) -> bool {
    let mut afloat = 0;
    let mut wrecked = 0;
    for (ship, &length) in intel.rules().ships().iter().enumerate() {
        if intel.is_sunk(ship) {
            wrecked += usize::from(length)
        } else {
            afloat += 1
        }
    }
    if afloat == 0 {
        return false;
    }
    let is_searching = intel.hits().len() == wrecked && intel.echoes().is_empty();
    if level == Level::Easy {
        return is_searching && random.below(EASY_INTERVAL) == 0;
    }
    if level == Level::Normal {
        return is_searching && (weapon != Weapon::Sonar || afloat <= FEW_SHIPS);
    }
    if afloat == 1 && weapon != Weapon::Sonar {
        // There is no later ship to keep it for.
        return true;
    }
    let ships_for_sonar = ships_for_sonar(intel.stock());
    let torpedoes = intel.stock().count(Weapon::Torpedo);
    match weapon {
        // Among many ships, an echo says little.
        Weapon::Sonar => is_searching && afloat <= ships_for_sonar,
        // A torpedo saves as many turns late as early, and late it cuts the dullest search short.
        Weapon::Torpedo => is_searching && afloat <= torpedoes + ships_for_sonar,
        // A bomb does most in open water.
        Weapon::Bomb => is_searching,
    }
}

/// Returns the number of last ships that this stock's sonar can find. It takes about two soundings to find one.
pub fn ships_for_sonar(stock: Stock) -> u8 {
    stock.count(Weapon::Sonar).div_ceil(2)
}
