//! The line of cells on which one ship lies.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

/// The way a ship runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// The ship runs to the right.
    Across,
    /// The ship runs downwards.
    Down,
}

impl Direction {
    /// Returns the other direction.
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
    /// Returns the line that runs from `start`. A one-cell place always runs across, so that places with equal cells
    /// are equal.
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

    /// Returns the line with these two ends, in either order, or `None` if they share no row or column.
    pub fn between(one: Cell, other: Cell) -> Option<Place> {
        let start = one.min(other);
        let end = one.max(other);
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

    /// Returns the line made of exactly these cells, in any order, or `None` if they make no line.
    pub fn from_cells(cells: &[Cell]) -> Option<Place> {
        let place = Place::between(*cells.iter().min()?, *cells.iter().max()?)?;
        if usize::from(place.length) != cells.len()
            || !place.iter().all(|cell| cells.contains(&cell))
        {
            return None;
        }
        Some(place)
    }

    /// Returns the top or left end.
    pub fn start(self) -> Cell {
        self.start
    }

    /// Returns the bottom or right end.
    pub fn end(self) -> Cell {
        self.cell(self.length.saturating_sub(1))
    }

    /// Returns the number of cells.
    pub fn length(self) -> u8 {
        self.length
    }

    /// Returns the way in which it runs from its start.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Iterates over the cells from start to end.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |step| self.cell(step))
    }

    /// Returns the cells as a set.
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
