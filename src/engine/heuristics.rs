//! The easy and normal levels, which play by hunt-and-target heuristics, as people do.

use super::position::Position;
use crate::model::{Cell, CellSet, Intel};
use crate::random::Random;

/// Fires beside any hit that is not part of a wreck, or into an echo. It ignores lines of hits, and gaps too small for
/// a ship.
pub fn aim_easy(
    position: &Position,
    intel: &Intel,
    aimed: CellSet,
    random: &mut Random,
) -> Option<Cell> {
    let free = intel.unfired() - aimed;
    let live_hits = intel.hits() - intel.wreck_cells();
    // Most search shots land beside the last one, where they learn least.
    let mut beside_last_shot = CellSet::EMPTY;
    if let Some(last) = intel.shots().last()
        && random.below(4) > 0
    {
        beside_last_shot = CellSet::from(last.cell).sides();
    }
    let beside_hits = live_hits.sides() - intel.silent();
    let open = free - intel.clear();
    let choices = [
        or_echo(beside_hits & free, position.echo_cells()),
        beside_last_shot & open,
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
    let live_hits = position.open_hits - wrecked;
    let longest = position.groups_afloat().next().map(|group| group.length);
    let mut leads = CellSet::EMPTY;
    let mut most_hits = 1;
    let mut fits_longest = CellSet::EMPTY;
    let mut possible = CellSet::EMPTY;
    for candidate in position.candidates_afloat() {
        let cells = candidate.placement.cells;
        let own_hits = cells & live_hits;
        let next = own_hits.sides() & cells & free;
        if !next.is_empty() && own_hits.len() >= most_hits {
            leads = if own_hits.len() > most_hits {
                next
            } else {
                leads | next
            };
            most_hits = own_hits.len();
        }
        possible |= cells;
        if Some(candidate.placement.place.length()) == longest {
            fits_longest |= cells;
        }
    }
    [
        or_echo(leads, position.echo_cells() & possible),
        fits_longest,
        possible,
        free,
    ]
    .into_iter()
    .find_map(|cells| (cells & free).pick(random))
}

/// Returns the cells beside hits or, if there are none, those of the echoes. They form a single choice because even an
/// empty choice draws a random number, and a seed's game without sonar must not change.
fn or_echo(beside_hits: CellSet, echo_cells: CellSet) -> CellSet {
    if beside_hits.is_empty() {
        echo_cells
    } else {
        beside_hits
    }
}
