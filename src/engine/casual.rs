//! The easy and normal levels, which play by rules of thumb as people do.

use super::position::Position;
use crate::model::{Cell, CellSet, Intel};
use crate::random::Random;

/// Pokes around any hit that is not part of a wreck, or in an echo, blind to lines and to gaps too small for a ship.
pub fn aim_easy(
    position: &Position,
    intel: &Intel,
    aimed: CellSet,
    random: &mut Random,
) -> Option<Cell> {
    let free = intel.unfired() - aimed;
    let live = intel.hits() - intel.wreck_cells();
    // Most search shots land beside the last one, where they learn least.
    let dawdle = intel
        .shots()
        .last()
        .filter(|_| random.below(4) > 0)
        .map(|shot| CellSet::from(shot.cell).sides());
    let (poked, open) = (live.sides() - intel.silent(), free - intel.clear());
    let choices = [
        or_echo(poked & free, position.heard()),
        dawdle.unwrap_or_default() & open,
        open,
        free,
    ];
    choices
        .into_iter()
        .find_map(|cells| (cells & free).pick(random))
}

/// Extends the longest line of hits. With none, it tries an echo, or any place where the longest ship afloat would fit.
pub fn aim_normal(
    position: &Position,
    wrecked: CellSet,
    aimed: CellSet,
    random: &mut Random,
) -> Option<Cell> {
    let free = position.unfired - aimed;
    let live = position.open - wrecked;
    let longest = position
        .squads
        .iter()
        .find(|squad| !squad.sunk)
        .map(|squad| squad.length);
    let (mut leads, mut most_hits) = (CellSet::EMPTY, 1);
    let (mut roomy, mut possible) = (CellSet::EMPTY, CellSet::EMPTY);
    for spot in position.afloat() {
        let cells = spot.berth.cells;
        let struck = cells & live;
        let next = struck.sides() & cells & free;
        if !next.is_empty() && struck.len() >= most_hits {
            leads = if struck.len() > most_hits {
                next
            } else {
                leads | next
            };
            most_hits = struck.len();
        }
        possible |= cells;
        if Some(spot.berth.place.length()) == longest {
            roomy |= cells;
        }
    }
    [
        or_echo(leads, position.heard() & possible),
        roomy,
        possible,
        free,
    ]
    .into_iter()
    .find_map(|cells| (cells & free).pick(random))
}

/// One choice and not two, since even an empty choice draws a number, and a seed's game without sonar must not change.
fn or_echo(beside_hits: CellSet, heard: CellSet) -> CellSet {
    if beside_hits.is_empty() {
        heard
    } else {
        beside_hits
    }
}
