use serde::{Deserialize, Serialize};

use super::{Answer, Cell, CellSet, Naming, Place, Rules};

/// Why ships do not make a fleet. Ships are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// Too many ships, or too few.
    #[error("these rules have {expected} ships, not {found}")]
    ShipCount {
        /// How many the rules have.
        expected: usize,
        /// How many were given.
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

    /// A fleet from each ship's cells.
    pub fn from_cells(rules: &Rules, ships: &[Vec<Cell>]) -> Result<Fleet, FleetError> {
        check_count(rules, ships.len())?;
        let mut places = Vec::new();
        for (ship, (cells, &length)) in ships.iter().zip(rules.ships()).enumerate() {
            places.push(Place::from_cells(cells).ok_or(FleetError::Shape { ship, length })?);
        }
        Fleet::new(rules, places)
    }

    /// Where each ship lies, in the order of [`Rules::ships`].
    pub fn places(&self) -> &[Place] {
        &self.0
    }

    /// Every cell that holds a ship.
    pub fn cells(&self) -> CellSet {
        self.0
            .iter()
            .fold(CellSet::EMPTY, |all, place| all | place.cells())
    }

    /// The ship that lies on this cell.
    pub fn ship_at(&self, cell: Cell) -> Option<usize> {
        self.0.iter().position(|place| place.cells().contains(cell))
    }

    /// The answer to a shot at `cell`, after earlier shots at `fired`.
    pub fn answer(&self, rules: &Rules, fired: CellSet, cell: Cell) -> Answer {
        match self.ship_at(cell) {
            None => Answer::Miss,
            Some(ship) if self.0[ship].cells().is_subset(fired | cell.into()) => Answer::Sunk(ship),
            Some(ship) => Answer::Hit((rules.named() == Naming::Hit).then_some(ship)),
        }
    }

    /// How many ships are left after shots at `fired`.
    pub fn afloat(&self, fired: CellSet) -> usize {
        self.0
            .iter()
            .filter(|place| !place.cells().is_subset(fired))
            .count()
    }
}

fn check_count(rules: &Rules, found: usize) -> Result<(), FleetError> {
    let expected = rules.ships().len();
    if found == expected {
        Ok(())
    } else {
        Err(FleetError::ShipCount { expected, found })
    }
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
    let (cells, claimed) = (place.cells(), rules.claimed_by(place.cells()));
    if cells.intersects(rules.islands()) {
        return Err(FleetError::Aground { ship });
    }
    let mut result = Ok(());
    for (other, other_place) in others {
        if cells.intersects(other_place.cells()) {
            return Err(FleetError::Overlap { ship, other });
        } else if claimed.intersects(other_place.cells()) {
            result = result.and(Err(FleetError::Touching { ship, other }));
        }
    }
    result
}
