//! The board as a person sees it, without any odds. A real position and a simulated one look the same.

use crate::model::{Cell, CellSet};

/// The distances between the indexes of two neighbouring cells: along a row, and down a column.
const STEPS: [u32; 2] = [1, Cell::new(1, 0).index() as u32];

/// What a player goes by when they choose a cell.
#[derive(Clone, Copy)]
pub struct View {
    /// The cells at which this player might still fire.
    pub open: CellSet,
    pub fired: CellSet,
    /// The hits on ships that are still afloat.
    pub live_hits: CellSet,
    /// The cell of the latest shot, if there has been one.
    pub last_shot: CellSet,
    /// The length of the shortest ship afloat.
    pub shortest: u8,
}

impl View {
    /// Returns the open cells beside a hit on a ship afloat.
    pub fn leads(&self) -> CellSet {
        self.live_hits.sides() & self.open
    }

    /// Returns the leads that extend a line of hits, or fill a gap between two hits.
    pub fn line_leads(&self) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for step in STEPS {
            let after = self.live_hits.shifted_forward(step);
            let before = self.live_hits.shifted_back(step);
            cells |= after & before;
            cells |= after & after.shifted_forward(step);
            cells |= before & before.shifted_back(step);
        }
        cells & self.open
    }

    /// Returns the cells where the shortest ship afloat could lie between the shots.
    pub fn room(&self) -> CellSet {
        let mut room = CellSet::EMPTY;
        for step in STEPS {
            let mut cells = self.open;
            for _ in 1..self.shortest {
                cells = self.open & cells.shifted_back(step);
            }
            // So far these are the first cells of the places that fit.
            for _ in 1..self.shortest {
                cells |= cells.shifted_forward(step);
            }
            room |= cells;
        }
        room
    }
}
