use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

/// The way a ship runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// To the right.
    Across,
    /// Downwards.
    Down,
}

impl Direction {
    /// The other direction.
    pub fn turned(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }
}

/// Where one ship lies: a straight line of cells, not yet checked against a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    start: Cell,
    length: u8,
    direction: Direction,
}

impl Place {
    /// A one-cell place always runs across, so that places with equal cells are equal.
    pub fn new(start: Cell, length: u8, direction: Direction) -> Place {
        Place {
            start,
            length,
            direction: if length == 1 {
                Direction::Across
            } else {
                direction
            },
        }
    }

    /// The line with these two ends, in either order.
    pub fn between(one: Cell, other: Cell) -> Option<Place> {
        let (start, end) = (one.min(other), one.max(other));
        if start.row == end.row {
            Some(Place::new(
                start,
                (end.col - start.col).checked_add(1)?,
                Direction::Across,
            ))
        } else if start.col == end.col {
            Some(Place::new(
                start,
                (end.row - start.row).checked_add(1)?,
                Direction::Down,
            ))
        } else {
            None
        }
    }

    /// The line made of exactly these cells, in any order.
    pub fn from_cells(cells: &[Cell]) -> Option<Place> {
        let place = Place::between(*cells.iter().min()?, *cells.iter().max()?)?;
        (usize::from(place.length) == cells.len() && place.iter().all(|cell| cells.contains(&cell)))
            .then_some(place)
    }

    /// The top or left end.
    pub fn start(self) -> Cell {
        self.start
    }

    /// The bottom or right end.
    pub fn end(self) -> Cell {
        self.cell(self.length.saturating_sub(1))
    }

    /// How many cells it has.
    pub fn length(self) -> u8 {
        self.length
    }

    /// The way it runs from its start.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The cells from start to end.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |step| self.cell(step))
    }

    /// Its cells, as a set.
    pub fn cells(self) -> CellSet {
        self.iter().collect()
    }

    fn cell(self, step: u8) -> Cell {
        let Cell { row, col } = self.start;
        match self.direction {
            Direction::Across => Cell::new(row, col.saturating_add(step)),
            Direction::Down => Cell::new(row.saturating_add(step), col),
        }
    }
}
