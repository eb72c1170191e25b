//! What is known, or believed, about the cells of a puzzle.

use serde::{Deserialize, Serialize};

use crate::model::{Cell, CellSet};

/// What one cell is marked as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The cell is still open.
    Unknown,
    /// The cell has no ship.
    Water,
    /// The cell is part of a ship.
    Ship,
}

/// The cells that are marked as water and as ship. No cell is in both sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// The cells that have no ship.
    pub water: CellSet,
    /// The cells that are part of a ship.
    pub ship: CellSet,
}

impl Marks {
    /// Returns marks that say only that these cells are water.
    pub fn water(water: CellSet) -> Marks {
        Marks {
            water,
            ship: CellSet::EMPTY,
        }
    }

    /// Returns marks that say only that these cells are ship.
    pub fn ship(ship: CellSet) -> Marks {
        Marks {
            water: CellSet::EMPTY,
            ship,
        }
    }

    /// Returns every cell that has a mark.
    #[inline(always)]
    pub fn cells(self) -> CellSet {
        self.water | self.ship
    }

    /// Returns the mark of one cell.
    pub fn get(self, cell: Cell) -> Mark {
        if self.ship.contains(cell) {
            Mark::Ship
        } else if self.water.contains(cell) {
            Mark::Water
        } else {
            Mark::Unknown
        }
    }

    /// Gives all these cells one mark, whatever they had before.
    pub fn set(&mut self, cells: CellSet, mark: Mark) {
        self.water -= cells;
        self.ship -= cells;
        match mark {
            Mark::Water => self.water |= cells,
            Mark::Ship => self.ship |= cells,
            Mark::Unknown => {}
        }
    }

    /// Returns these marks with `other` laid over them.
    pub fn with(mut self, other: Marks) -> Marks {
        self.set(other.water, Mark::Water);
        self.set(other.ship, Mark::Ship);
        self
    }

    /// Returns only the marks on these cells.
    #[inline(always)]
    pub fn within(self, cells: CellSet) -> Marks {
        Marks {
            water: self.water & cells,
            ship: self.ship & cells,
        }
    }

    /// Returns these marks with water and ship swapped.
    pub fn opposite(self) -> Marks {
        Marks {
            water: self.ship,
            ship: self.water,
        }
    }

    /// Returns the cells that `other` marks differently.
    pub fn differences(self, other: Marks) -> CellSet {
        (self.cells() | other.cells()) - (self.water & other.water) - (self.ship & other.ship)
    }

    /// Returns the marked cells that are wrong if the ships lie on exactly `solution`.
    pub fn mistakes(self, solution: CellSet) -> CellSet {
        (self.water & solution) | (self.ship - solution)
    }
}
