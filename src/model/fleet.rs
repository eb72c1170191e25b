//! A fleet, and the checks that make its layout legal.

use serde::{Deserialize, Serialize};

use super::{Answer, Cell, CellSet, Place, Rules};

/// The reason why some ships do not make a fleet. Ships are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// There are too many ships, or too few.
    #[error("these rules have {expected} ships, not {found}")]
    ShipCount {
        /// The number of ships that the rules have.
        expected: usize,
        /// The number of ships that were given.
        found: usize,
    },
    /// A ship is crooked, or of the wrong length.
    #[error("ship {ship} is not a straight line of {length} cells")]
    Shape {
        /// The ship at fault.
        ship: usize,
        /// The length that it must have.
        length: u8,
    },
    /// A ship reaches beyond the board.
    #[error("ship {ship} is off the board")]
    OffBoard {
        /// The ship at fault.
        ship: usize,
    },
    /// A ship lies on an island.
    #[error("ship {ship} lies on an island")]
    Aground {
        /// The ship at fault.
        ship: usize,
    },
    /// Two ships share a cell.
    #[error("ship {ship} overlaps ship {other}")]
    Overlap {
        /// The ship at fault.
        ship: usize,
        /// The ship that was there first.
        other: usize,
    },
    /// Two ships meet at a side or a corner, where the rules forbid that.
    #[error("ship {ship} touches ship {other}, and these rules keep ships apart")]
    Touching {
        /// The ship at fault.
        ship: usize,
        /// The ship that was there first.
        other: usize,
    },
}

/// A legal layout: one place for each ship of the rules, in their order.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fleet(pub(super) Vec<Place>);

impl Fleet {
    /// Checks the places against the rules, and fails on the first ship at fault.
    pub fn new(rules: &Rules, places: Vec<Place>) -> Result<Fleet, FleetError> {
        check_count(rules, places.len())?;
        for (ship, &place) in places.iter().enumerate() {
            check_place(
                rules,
                ship,
                place,
                places[..ship].iter().copied().enumerate(),
            )?;
        }
        Ok(Fleet(places))
    }

    /// Builds a fleet from each ship's cells, and checks it as [`Fleet::new`] does.
    pub fn from_cells(rules: &Rules, ships: &[Vec<Cell>]) -> Result<Fleet, FleetError> {
        check_count(rules, ships.len())?;
        let mut places = Vec::new();
        for (ship, (cells, &length)) in ships.iter().zip(rules.ships()).enumerate() {
            places.push(Place::from_cells(cells).ok_or(FleetError::Shape { ship, length })?);
        }
        Fleet::new(rules, places)
    }

    /// Returns where each ship lies, in the order of [`Rules::ships`].
    pub fn places(&self) -> &[Place] {
        &self.0
    }

    /// Returns every cell that holds a ship.
    pub fn cells(&self) -> CellSet {
        self.0
            .iter()
            .fold(CellSet::EMPTY, |all, place| all | place.cells())
    }

    /// Returns the ship that lies on this cell, if any does.
    pub fn ship_at(&self, cell: Cell) -> Option<usize> {
        self.0.iter().position(|place| place.cells().contains(cell))
    }

    /// Returns the answer to a shot at `cell`, after earlier shots at `fired`.
    pub fn answer(&self, rules: &Rules, fired: CellSet, cell: Cell) -> Answer {
        let Some(ship) = self.ship_at(cell) else {
            return Answer::Miss;
        };
        if self.0[ship].cells().is_subset(fired | cell.into()) {
            return Answer::Sunk(ship);
        }
        Answer::hit_on(ship, rules.named())
    }

    /// Returns the number of ships that are left after shots at `fired`.
    pub fn afloat(&self, fired: CellSet) -> usize {
        self.0
            .iter()
            .filter(|place| !place.cells().is_subset(fired))
            .count()
    }
}

fn check_count(rules: &Rules, found: usize) -> Result<(), FleetError> {
    let expected = rules.ships().len();
    if found != expected {
        return Err(FleetError::ShipCount { expected, found });
    }
    Ok(())
}

/// Checks one ship against the board and the ships already on it.
pub(crate) fn check_place(
    rules: &Rules,
    ship: usize,
    place: Place,
    others: impl Iterator<Item = (usize, Place)>,
) -> Result<(), FleetError> {
    let length = rules.ships()[ship];
    if place.length() != length {
        return Err(FleetError::Shape { ship, length });
    }
    if !rules.contains(place.end()) {
        return Err(FleetError::OffBoard { ship });
    }
    let cells = place.cells();
    let claimed = rules.claimed_by(place.cells());
    if cells.intersects(rules.islands()) {
        return Err(FleetError::Aground { ship });
    }
    // An overlap with any ship is reported in preference to a touch.
    let mut result = Ok(());
    for (other, other_place) in others {
        if cells.intersects(other_place.cells()) {
            return Err(FleetError::Overlap { ship, other });
        }
        if result.is_ok() && claimed.intersects(other_place.cells()) {
            result = Err(FleetError::Touching { ship, other });
        }
    }
    result
}
