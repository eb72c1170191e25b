//! The rules of a game, unchecked as a [`RulesSetup`] and checked as [`Rules`].

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};

use super::limits::{LONGEST_SHIP, LONGEST_SIDE, MOST_SHIPS};
use super::{Cell, CellSet, Direction, Place, Side, Stock, Weapon};

/// The rule for how many shots a turn has.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    AsRefStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Turn {
    /// A turn has one shot.
    Single,
    /// A turn has one shot, and another after each hit.
    Again,
    /// A turn has one shot for each of the shooter's ships afloat.
    Salvo,
}

/// The rule for when an answer says which ship was hit.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    AsRefStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Naming {
    /// A ship is named only when it sinks.
    Sunk,
    /// A ship is named on every hit.
    Hit,
}

/// The edge of the board that carries the letters.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    AsRefStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Letters {
    /// Letters run along the top, with numbers down the side.
    Columns,
    /// Letters run down the side, with numbers along the top.
    Rows,
}

/// The ships and weapons that one side plays without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Handicap {
    pub side: Side,
    /// The number of ships that are dropped from the end of the list.
    pub ships: u8,
    /// Whether the side has no weapons.
    pub unarmed: bool,
}

/// Rules that nothing has checked. Start from [`RulesSetup::default`], the classic game, or from [`Rules::setup`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RulesSetup {
    /// The board's height.
    pub rows: u8,
    /// The board's width.
    pub cols: u8,
    /// The length of each ship.
    pub ships: Vec<u8>,
    /// Whether ships may meet at a side or a corner.
    pub touching: bool,
    /// The rule for how many shots a turn has.
    pub turn: Turn,
    /// The rule for when an answer names its ship.
    pub named: Naming,
    /// The edge that carries the letters.
    pub letters: Letters,
    /// The label of the first numbered line: 0 or 1.
    pub first_number: u8,
    /// The cells of land, where no ship lies and no shot falls.
    pub islands: CellSet,
    /// The weapons that each side starts with.
    pub weapons: Stock,
    pub(crate) handicap: Option<Handicap>,
    /// The number of shots after which the shooter of a solo game loses.
    pub(crate) limit: Option<u8>,
}

impl Default for RulesSetup {
    fn default() -> RulesSetup {
        RulesSetup {
            rows: 10,
            cols: 10,
            ships: vec![5, 4, 3, 3, 2],
            touching: true,
            turn: Turn::Single,
            named: Naming::Sunk,
            letters: Letters::Columns,
            first_number: 1,
            islands: CellSet::EMPTY,
            weapons: Stock::NONE,
            handicap: None,
            limit: None,
        }
    }
}

/// The limit that a [`RulesSetup`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The rows or the columns are outside [`Rules::SIDE`].
    #[error("a board has 5 to 15 rows and 5 to 15 columns")]
    BoardSize,
    /// The number of ships is outside [`Rules::SHIP_COUNT`].
    #[error("a fleet has 1 to 20 ships")]
    ShipCount,
    /// A length is outside [`Rules::SHIP_LENGTH`].
    #[error("a ship is 1 to 8 cells long")]
    ShipLength,
    /// The first number is neither 0 nor 1.
    #[error("numbering starts at 0 or 1")]
    FirstNumber,
    /// A ship of this length fits neither across nor down.
    #[error("the fleet cannot fit: a ship of {0} cells is longer than the board")]
    LongerThanBoard(u8),
    /// An island is beyond the board.
    #[error("an island is off the board")]
    IslandOffBoard,
    /// There are more than [`Stock::MOST`] of a weapon.
    #[error("a side has at most 9 of each weapon")]
    WeaponCount,
}

/// Rules within the limits. Whether the whole fleet fits is a search: see [`Rules::check_fit`].
///
/// ```
/// use battleship::model::{Rules, RulesError, RulesSetup};
///
/// let mut setup = RulesSetup::default();
/// setup.rows = 16;
/// assert_eq!(Rules::new(setup), Err(RulesError::BoardSize));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RulesSetup")]
pub struct Rules(pub(super) RulesSetup);

impl Rules {
    /// The numbers of rows, and of columns, that a board may have.
    pub const SIDE: RangeInclusive<u8> = 5..=LONGEST_SIDE;
    /// The numbers of ships that a fleet may have.
    pub const SHIP_COUNT: RangeInclusive<usize> = 1..=MOST_SHIPS;
    /// The lengths that a ship may have.
    pub const SHIP_LENGTH: RangeInclusive<u8> = 1..=LONGEST_SHIP;

    /// Checks the setup against the limits, and fails on the first that it breaks.
    pub fn new(setup: RulesSetup) -> Result<Rules, RulesError> {
        if !Rules::SIDE.contains(&setup.rows) || !Rules::SIDE.contains(&setup.cols) {
            return Err(RulesError::BoardSize);
        }
        if !Rules::SHIP_COUNT.contains(&setup.ships.len()) {
            return Err(RulesError::ShipCount);
        }
        if let Some(handicap) = setup.handicap
            && usize::from(handicap.ships) >= setup.ships.len()
        {
            return Err(RulesError::ShipCount);
        }
        if !setup
            .ships
            .iter()
            .all(|length| Rules::SHIP_LENGTH.contains(length))
        {
            return Err(RulesError::ShipLength);
        }
        if setup.first_number > 1 {
            return Err(RulesError::FirstNumber);
        }
        let longer_side = setup.rows.max(setup.cols);
        if let Some(&length) = setup.ships.iter().find(|&&length| length > longer_side) {
            return Err(RulesError::LongerThanBoard(length));
        }
        let board = CellSet::rectangle(setup.rows, setup.cols);
        if !setup.islands.is_subset(board) {
            return Err(RulesError::IslandOffBoard);
        }
        if Weapon::ALL
            .iter()
            .any(|&weapon| setup.weapons.count(weapon) > Stock::MOST)
        {
            return Err(RulesError::WeaponCount);
        }
        Ok(Rules(setup))
    }

    /// Returns the rules as plain fields, to read or to make other rules from.
    pub fn setup(&self) -> &RulesSetup {
        &self.0
    }

    /// Returns the board's height.
    pub fn rows(&self) -> u8 {
        self.0.rows
    }

    /// Returns the board's width.
    pub fn cols(&self) -> u8 {
        self.0.cols
    }

    /// Returns the length of each ship. A ship is known by its index in this list.
    pub fn ships(&self) -> &[u8] {
        &self.0.ships
    }

    /// Returns whether ships may meet at a side or a corner.
    pub fn touching(&self) -> bool {
        self.0.touching
    }

    /// Returns the rule for how many shots a turn has.
    pub fn turn(&self) -> Turn {
        self.0.turn
    }

    /// Returns the rule for when an answer names its ship.
    pub fn named(&self) -> Naming {
        self.0.named
    }

    /// Returns the cells of land.
    pub fn islands(&self) -> CellSet {
        self.0.islands
    }

    /// Returns the weapons that each side starts with.
    pub fn weapons(&self) -> Stock {
        self.0.weapons
    }

    /// Returns the cells where a ship may lie and a shot may fall.
    pub fn water(&self) -> CellSet {
        self.board() - self.islands()
    }

    /// Returns every cell of the board, land included.
    pub fn board(&self) -> CellSet {
        CellSet::rectangle(self.rows(), self.cols())
    }

    /// Returns whether the cell is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    /// Returns every place on the empty board for a ship of this length: those across in reading order, then those
    /// down.
    pub fn places(&self, length: u8) -> Vec<Place> {
        let directions: &[_] = if length == 1 {
            &[Direction::Across]
        } else {
            &[Direction::Across, Direction::Down]
        };
        let mut places = Vec::new();
        for &direction in directions {
            let all = self
                .board()
                .iter()
                .map(|start| Place::new(start, length, direction));
            places.extend(all.filter(|place| {
                self.contains(place.end()) && !place.cells().intersects(self.islands())
            }));
        }
        places
    }

    /// Returns the cells that a ship on `cells` denies to the others: its own, and the ring around them if ships may
    /// not touch.
    pub fn claimed_by(&self, cells: CellSet) -> CellSet {
        if self.touching() {
            cells
        } else {
            cells.grown() & self.board()
        }
    }

    /// Returns the number of cells that the whole fleet covers.
    pub(crate) fn ship_cells(&self) -> usize {
        self.ships().iter().map(|&length| usize::from(length)).sum()
    }

    /// Returns the most shots that a volley can have: one, or in a salvo one for each ship.
    pub(crate) fn largest_volley(&self) -> usize {
        match self.turn() {
            Turn::Single | Turn::Again => 1,
            Turn::Salvo => self.ships().len(),
        }
    }

    /// Returns the rules by which this side's fleet is hidden and hunted. The handicap is applied to their ships and
    /// weapons, and then removed.
    pub(crate) fn for_fleet(&self, side: Side) -> Rules {
        let ships = self.ships_of(side).to_vec();
        let weapons = self.weapons_of(side.other());
        Rules(RulesSetup {
            ships,
            weapons,
            handicap: None,
            ..self.0.clone()
        })
    }

    /// Returns these rules without their handicap.
    pub(crate) fn even(self) -> Rules {
        Rules(RulesSetup {
            handicap: None,
            ..self.0
        })
    }

    /// Returns the lengths of one side's ships, after any handicap.
    pub(crate) fn ships_of(&self, side: Side) -> &[u8] {
        let mut count = self.ships().len();
        if let Some(handicap) = self.0.handicap
            && handicap.side == side
        {
            count -= usize::from(handicap.ships);
        }
        &self.ships()[..count]
    }

    /// Returns the weapons that one side starts with, after any handicap.
    pub(crate) fn weapons_of(&self, side: Side) -> Stock {
        let is_unarmed = self
            .0
            .handicap
            .is_some_and(|handicap| handicap.side == side && handicap.unarmed);
        if is_unarmed {
            Stock::NONE
        } else {
            self.weapons()
        }
    }
}

impl TryFrom<RulesSetup> for Rules {
    type Error = RulesError;

    fn try_from(setup: RulesSetup) -> Result<Rules, RulesError> {
        Rules::new(setup)
    }
}
