//! The hard level: counts the spots through each cell, taking every ship on its own.

use super::position::{Position, Spot};
use super::scores::Scores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// How many times more a spot counts for each hit that it explains.
const PER_HIT: f64 = 100.0;
/// And for each echo.
const PER_ECHO: f64 = 20.0;
/// The share that a spot keeps for each cell of it that this salvo already aims at.
const PER_AIMED: f64 = 0.3;

/// `wrecked` are the hits known to belong to sunk ships.
pub fn aim(
    position: &Position,
    wrecked: CellSet,
    aimed: CellSet,
    random: &mut Random,
) -> Option<Cell> {
    scores(position, wrecked, aimed).best(position.unfired - aimed, random)
}

pub fn scores(position: &Position, wrecked: CellSet, aimed: CellSet) -> Scores {
    let mut scores = Scores::ZERO;
    let live = position.open - wrecked;
    for spot in position.afloat() {
        scores.add(spot.berth, weight(position, spot, live, aimed));
    }
    scores
}

/// How much a spot counts. `live` are the hits that may belong to a ship afloat.
#[inline(always)]
pub fn weight(position: &Position, spot: &Spot, live: CellSet, aimed: CellSet) -> f64 {
    let (cells, mut weight) = (
        spot.berth.cells,
        f64::from(position.squads[spot.squad].count),
    );
    if cells.intersects(live | aimed) {
        (0..(cells & live).len()).for_each(|_| weight *= PER_HIT);
        (0..(cells & aimed).len()).for_each(|_| weight *= PER_AIMED);
    }
    for &echo in &position.echoes {
        weight *= if cells.intersects(echo) {
            PER_ECHO
        } else {
            1.0
        };
    }
    weight
}
