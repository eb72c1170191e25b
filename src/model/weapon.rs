//! The weapons, what each can reach, and the orders that a side can give.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Rules};

/// A weapon, which is used in place of a turn's shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Weapon {
    /// Strikes a cell and its four neighbours.
    Bomb,
    /// Runs in from an edge until it strikes a ship's cell not yet hit, or land.
    Torpedo,
    /// Says only whether a 3×3 area holds a ship's cell not yet hit.
    Sonar,
}

impl Weapon {
    /// Every weapon. Later releases may add to it.
    pub const ALL: &[Weapon] = &[Weapon::Bomb, Weapon::Torpedo, Weapon::Sonar];

    /// Returns the name used in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Weapon::Bomb => "bomb",
            Weapon::Torpedo => "torpedo",
            Weapon::Sonar => "sonar",
        }
    }

    /// Returns the weapon with this [name](Weapon::name).
    pub fn from_name(name: &str) -> Option<Weapon> {
        Weapon::ALL
            .iter()
            .copied()
            .find(|weapon| weapon.name() == name)
    }
}

/// The number of each weapon that a side has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stock([u8; 3]);

impl Stock {
    /// The stock with no weapons.
    pub const NONE: Stock = Stock([0; 3]);
    /// The most of one weapon that rules may give.
    pub const MOST: u8 = 9;

    /// Returns a stock with these numbers of each weapon.
    pub const fn new(bombs: u8, torpedoes: u8, sonars: u8) -> Stock {
        Stock([bombs, torpedoes, sonars])
    }

    /// Returns the number of this weapon in the stock.
    pub fn count(self, weapon: Weapon) -> u8 {
        self.0[weapon as usize]
    }

    /// Returns this stock with the number of one weapon replaced.
    pub fn with(mut self, weapon: Weapon, count: u8) -> Stock {
        self.0[weapon as usize] = count;
        self
    }

    /// Returns this stock after one use of a weapon.
    pub(crate) fn less_one(self, weapon: Weapon) -> Stock {
        self.with(weapon, self.count(weapon).saturating_sub(1))
    }
}

/// The edge at which a torpedo enters the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Edge {
    /// The torpedo runs along a row, to the right.
    Left,
    /// The torpedo runs along a row, to the left.
    Right,
    /// The torpedo runs down a column.
    Top,
    /// The torpedo runs up a column.
    Bottom,
}

impl Edge {
    /// All four edges.
    pub const ALL: [Edge; 4] = [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom];

    /// Returns the name used in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Edge::Left => "left",
            Edge::Right => "right",
            Edge::Top => "top",
            Edge::Bottom => "bottom",
        }
    }

    /// Returns the row or the column in which a torpedo from this edge would reach the cell.
    pub fn line_through(self, cell: Cell) -> u8 {
        if matches!(self, Edge::Left | Edge::Right) {
            cell.row
        } else {
            cell.col
        }
    }
}

/// One use of a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Strike {
    /// A bomb falls on this cell.
    Bomb(Cell),
    /// A torpedo enters at this edge, and runs along this row or column.
    Torpedo(Edge, u8),
    /// Sonar listens around this cell.
    Sonar(Cell),
}

impl Strike {
    /// Returns the weapon that it uses up.
    pub fn weapon(self) -> Weapon {
        match self {
            Strike::Bomb(_) => Weapon::Bomb,
            Strike::Torpedo(..) => Weapon::Torpedo,
            Strike::Sonar(_) => Weapon::Sonar,
        }
    }

    /// Returns its centre, or the cell where a torpedo enters.
    pub fn cell(self, rules: &Rules) -> Cell {
        match self {
            Strike::Bomb(cell) | Strike::Sonar(cell) => cell,
            Strike::Torpedo(Edge::Left, row) => Cell::new(row, 0),
            Strike::Torpedo(Edge::Right, row) => Cell::new(row, rules.cols() - 1),
            Strike::Torpedo(Edge::Top, col) => Cell::new(0, col),
            Strike::Torpedo(Edge::Bottom, col) => Cell::new(rules.rows() - 1, col),
        }
    }

    /// Returns the water that it could reach, in the order struck: a bomb's centre first, and a torpedo's cells from
    /// its edge.
    pub fn reach(self, rules: &Rules) -> Vec<Cell> {
        let start = self.cell(rules);
        let water = rules.water();
        let centre = CellSet::from(start) & rules.board();
        let (down, across) = match self {
            Strike::Bomb(_) => {
                return (centre & water)
                    .iter()
                    .chain((centre.sides() & water).iter())
                    .collect();
            }
            Strike::Sonar(_) => return (centre.grown() & water).iter().collect(),
            Strike::Torpedo(Edge::Left, _) => (0, 1),
            Strike::Torpedo(Edge::Right, _) => (0, -1),
            Strike::Torpedo(Edge::Top, _) => (1, 0),
            Strike::Torpedo(Edge::Bottom, _) => (-1, 0),
        };
        let run = std::iter::successors(Some(start), |cell| cell.offset(down, across));
        run.take_while(|&cell| water.contains(cell)).collect()
    }
}

/// The result of one use of sonar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sounding {
    /// The centre of its 3×3 area.
    pub centre: Cell,
    /// The number of shots that had been fired by then.
    pub after: usize,
    /// Whether the area held a ship's cell not yet hit.
    pub found: bool,
}

impl Sounding {
    /// Returns a sounding with these fields.
    pub fn new(centre: Cell, after: usize, found: bool) -> Sounding {
        Sounding {
            centre,
            after,
            found,
        }
    }
}

/// What a side does with its turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// The side fires ordinary shots at these cells.
    Shots(Vec<Cell>),
    /// The side uses a weapon.
    Strike(Strike),
}
