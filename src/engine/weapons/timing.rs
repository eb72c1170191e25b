//! When each level thinks of a weapon.

use crate::engine::Level;
use crate::model::{Intel, Weapon};
use crate::random::Random;

/// The easy level thinks of each weapon once in so many turns of searching.
const WHIM: usize = 12;
/// The normal level keeps its sonar until so few ships are left.
const FEW_SHIPS: u8 = 2;

pub fn is_right(weapon: Weapon, intel: &Intel, level: Level, random: &mut Random) -> bool {
    let (mut afloat, mut wrecked) = (0, 0);
    for (ship, &length) in intel.rules().ships().iter().enumerate() {
        if intel.is_sunk(ship) {
            wrecked += usize::from(length)
        } else {
            afloat += 1
        }
    }
    let is_searching = intel.hits().len() == wrecked && intel.echoes().is_empty();
    let [torpedoes, sonars] =
        [Weapon::Torpedo, Weapon::Sonar].map(|weapon| intel.stock().count(weapon));
    match (level, weapon) {
        _ if afloat == 0 => false,
        (Level::Easy, _) => is_searching && random.below(WHIM) == 0,
        (Level::Normal, _) => is_searching && (weapon != Weapon::Sonar || afloat <= FEW_SHIPS),
        // Among many ships an echo is no news. Two soundings are about as many as one ship takes.
        (_, Weapon::Sonar) => is_searching && afloat <= sonars.div_ceil(2),
        // There is nothing left to keep it for.
        _ if afloat == 1 => true,
        // A torpedo saves as many turns late as early, and late it cuts the dullest search short.
        (_, Weapon::Torpedo) => is_searching && afloat <= torpedoes + sonars.div_ceil(2),
        // A bomb does most in open water.
        _ => is_searching,
    }
}
