use super::atlas::Atlas;
use super::position::Position;
use crate::model::{CellSet, Intel};

/// What a careful player sees in a position without counting, taking each ship on its own.
#[derive(Clone, Copy)]
pub struct PerShipCells {
    /// The open cells where a ship afloat would fit.
    pub possible: CellSet,
    /// Those of them that lie next to a hit on a ship that may be afloat, in the longest such line.
    pub leads: CellSet,
    /// Those of them that could belong to a ship that has been hit, or that sonar has heard.
    pub trails: CellSet,
}

impl PerShipCells {
    /// Of true answers.
    pub fn of(intel: &Intel) -> PerShipCells {
        let atlas = Atlas::of(intel.rules());
        let position = Position::new(&atlas, intel);
        let (live, open) = (position.open - intel.wreck_cells(), position.unfired);
        let mut glance = PerShipCells {
            possible: CellSet::EMPTY,
            leads: CellSet::EMPTY,
            trails: CellSet::EMPTY,
        };
        let mut most_hits = 1;
        for spot in position.afloat() {
            let (cells, struck) = (spot.berth.cells & open, spot.berth.cells & live);
            glance.possible |= cells;
            if !struck.is_empty() {
                glance.trails |= cells;
            }
            if struck.len() > most_hits {
                (glance.leads, most_hits) = (CellSet::EMPTY, struck.len());
            }
            if struck.len() == most_hits {
                glance.leads |= struck.sides() & cells;
            }
        }
        glance.trails |= intel
            .echoes()
            .into_iter()
            .fold(CellSet::EMPTY, |all, echo| all | echo)
            & glance.possible;
        glance
    }
}
