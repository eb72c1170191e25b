//! The hard level: probability density targeting. It counts the candidates through each cell, taking each ship on its
//! own.

use super::position::{Candidate, Position};
use super::scores::CellScores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// The factor by which a candidate's weight grows for each hit that it explains.
const PER_HIT: f64 = 100.0;
/// The factor by which a candidate's weight grows for each echo that it explains.
const PER_ECHO: f64 = 20.0;
/// The factor by which a candidate's weight shrinks for each of its cells that this salvo already aims at.
const PER_AIMED: f64 = 0.3;

/// Returns the densest cell that is not yet `aimed` at. `wrecked` are the hits known to belong to sunk ships.
pub fn aim(
    position: &Position,
    wrecked: CellSet,
    aimed: CellSet,
    random: &mut Random,
) -> Option<Cell> {
    scores(position, wrecked, aimed).best(position.unfired - aimed, random)
}

/// Returns the total weight of the candidates through each cell.
pub fn scores(position: &Position, wrecked: CellSet, aimed: CellSet) -> CellScores {
    let mut scores = CellScores::ZERO;
    let live_hits = position.open_hits - wrecked;
    for candidate in position.candidates_afloat() {
        scores.add(
            candidate.placement,
            weight(position, candidate, live_hits, aimed),
        );
    }
    scores
}

/// Returns the weight of one candidate. `live_hits` are the hits that may belong to a ship afloat.
#[inline(always)]
pub fn weight(
    position: &Position,
    candidate: &Candidate,
    live_hits: CellSet,
    aimed: CellSet,
) -> f64 {
    let cells = candidate.placement.cells;
    let mut weight = f64::from(position.groups[candidate.group].count);
    if cells.intersects(live_hits | aimed) {
        for _ in 0..(cells & live_hits).len() {
            weight *= PER_HIT;
        }
        for _ in 0..(cells & aimed).len() {
            weight *= PER_AIMED;
        }
    }
    for &echo in &position.echoes {
        if cells.intersects(echo) {
            weight *= PER_ECHO;
        }
    }
    weight
}
