use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};

use super::limits::{LONGEST_SHIP, LONGEST_SIDE, MOST_SHIPS};
use super::{Cell, CellSet, Direction, Place, Side, Stock, Weapon};

/// How many shots a turn has.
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
    /// One shot.
    Single,
    /// One shot, and another after each hit.
    Again,
    /// One shot for each of the shooter's ships afloat.
    Salvo,
}

/// When an answer says which ship was struck.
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
    /// Only when it sinks.
    Sunk,
    /// On every hit.
    Hit,
}

/// Which edge of the board carries the letters.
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
    /// Along the top, with numbers down the side.
    Columns,
    /// Down the side, with numbers along the top.
    Rows,
}

/// What one side goes without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Handicap {
    pub side: Side,
    /// So many ships from the end of the list.
    pub ships: u8,
    /// All weapons.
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
    /// How many shots a turn has.
    pub turn: Turn,
    /// When an answer names its ship.
    pub named: Naming,
    /// Which edge carries the letters.
    pub letters: Letters,
    /// The label of the first numbered line: 0 or 1.
    pub first_number: u8,
    /// Land, where no ship lies and no shot falls.
    pub islands: CellSet,
    /// What each side has.
    pub weapons: Stock,
    pub(crate) handicap: Option<Handicap>,
    /// A lone hunter loses once so many shots are spent.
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

/// Which limit a [`RulesSetup`] breaks.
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
    /// How many rows, and how many columns, a board may have.
    pub const SIDE: RangeInclusive<u8> = 5..=LONGEST_SIDE;
    /// How many ships a fleet may have.
    pub const SHIP_COUNT: RangeInclusive<usize> = 1..=MOST_SHIPS;
    /// How many cells a ship may have.
    pub const SHIP_LENGTH: RangeInclusive<u8> = 1..=LONGEST_SHIP;

    /// Checks the limits.
    pub fn new(setup: RulesSetup) -> Result<Rules, RulesError> {
        if !Rules::SIDE.contains(&setup.rows) || !Rules::SIDE.contains(&setup.cols) {
            Err(RulesError::BoardSize)
        } else if !Rules::SHIP_COUNT.contains(&setup.ships.len())
            || setup
                .handicap
                .is_some_and(|handicap| usize::from(handicap.ships) >= setup.ships.len())
        {
            Err(RulesError::ShipCount)
        } else if !setup
            .ships
            .iter()
            .all(|length| Rules::SHIP_LENGTH.contains(length))
        {
            Err(RulesError::ShipLength)
        } else if setup.first_number > 1 {
            Err(RulesError::FirstNumber)
        } else if let Some(&length) = setup
            .ships
            .iter()
            .find(|&&length| length > setup.rows.max(setup.cols))
        {
            Err(RulesError::LongerThanBoard(length))
        } else if !setup
            .islands
            .is_subset(CellSet::rectangle(setup.rows, setup.cols))
        {
            Err(RulesError::IslandOffBoard)
        } else if Weapon::ALL
            .iter()
            .any(|&weapon| setup.weapons.count(weapon) > Stock::MOST)
        {
            Err(RulesError::WeaponCount)
        } else {
            Ok(Rules(setup))
        }
    }

    /// The rules as plain fields, to read or to make others from.
    pub fn setup(&self) -> &RulesSetup {
        &self.0
    }

    /// The board's height.
    pub fn rows(&self) -> u8 {
        self.0.rows
    }

    /// The board's width.
    pub fn cols(&self) -> u8 {
        self.0.cols
    }

    /// The length of each ship. A ship is known by its position in this list.
    pub fn ships(&self) -> &[u8] {
        &self.0.ships
    }

    /// Whether ships may meet at a side or a corner.
    pub fn touching(&self) -> bool {
        self.0.touching
    }

    /// How many shots a turn has.
    pub fn turn(&self) -> Turn {
        self.0.turn
    }

    /// When an answer names its ship.
    pub fn named(&self) -> Naming {
        self.0.named
    }

    /// The land.
    pub fn islands(&self) -> CellSet {
        self.0.islands
    }

    /// What each side starts with.
    pub fn weapons(&self) -> Stock {
        self.0.weapons
    }

    /// The cells where a ship may lie and a shot may fall.
    pub fn water(&self) -> CellSet {
        self.board() - self.islands()
    }

    /// Every cell of the board, land included.
    pub fn board(&self) -> CellSet {
        CellSet::rectangle(self.rows(), self.cols())
    }

    /// Whether the cell is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    /// Every place on the empty board for a ship of this length: those across in reading order, then those down.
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

    /// The cells that a ship on `cells` denies to the others: its own, and its ring where ships may not touch.
    pub fn claimed_by(&self, cells: CellSet) -> CellSet {
        if self.touching() {
            cells
        } else {
            cells.grown() & self.board()
        }
    }

    /// The rules by which this side's fleet is hidden and hunted, which have no handicap.
    pub(crate) fn for_fleet(&self, side: Side) -> Rules {
        let (ships, weapons) = (self.ships_of(side).to_vec(), self.weapons_of(side.other()));
        Rules(RulesSetup {
            ships,
            weapons,
            handicap: None,
            ..self.0.clone()
        })
    }

    /// The same, with no handicap.
    pub(crate) fn even(self) -> Rules {
        Rules(RulesSetup {
            handicap: None,
            ..self.0
        })
    }

    pub(crate) fn ships_of(&self, side: Side) -> &[u8] {
        let missing = self
            .0
            .handicap
            .filter(|handicap| handicap.side == side)
            .map_or(0, |handicap| handicap.ships);
        &self.ships()[..self.ships().len() - usize::from(missing)]
    }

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
