//! Per-ship analysis: the cells that each ship could cover, ignoring the other ships.

use super::all_placements::AllPlacements;
use super::position::Position;
use crate::model::{CellSet, Intel};

/// The cells that a careful player can pick out without counting layouts, by taking each ship on its own.
#[derive(Clone, Copy)]
pub struct PerShipCells {
    /// The unfired cells where a ship afloat would fit.
    pub possible: CellSet,
    /// The possible cells that extend the longest line of hits on a ship that may be afloat.
    pub line_ends: CellSet,
    /// The possible cells that could belong to a ship that has been hit, or that sonar has heard.
    pub follow_ups: CellSet,
}

impl PerShipCells {
    /// Finds these cells. The answers must be true.
    pub fn of(intel: &Intel) -> PerShipCells {
        let all_placements = AllPlacements::of(intel.rules());
        let position = Position::new(&all_placements, intel);
        let live_hits = position.open_hits - intel.wreck_cells();
        let unfired = position.unfired;
        let mut found = PerShipCells {
            possible: CellSet::EMPTY,
            line_ends: CellSet::EMPTY,
            follow_ups: CellSet::EMPTY,
        };
        let mut most_hits = 1;
        for candidate in position.candidates_afloat() {
            let cells = candidate.placement.cells & unfired;
            let own_hits = candidate.placement.cells & live_hits;
            found.possible |= cells;
            if !own_hits.is_empty() {
                found.follow_ups |= cells;
            }
            if own_hits.len() > most_hits {
                found.line_ends = CellSet::EMPTY;
                most_hits = own_hits.len();
            }
            if own_hits.len() == most_hits {
                found.line_ends |= own_hits.sides() & cells;
            }
        }
        found.follow_ups |= position.echo_cells() & found.possible;
        found
    }
}
