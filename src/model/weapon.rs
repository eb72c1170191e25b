use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Rules};

/// Something to use in place of a turn's shots.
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

    /// The name used in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Weapon::Bomb => "bomb",
            Weapon::Torpedo => "torpedo",
            Weapon::Sonar => "sonar",
        }
    }

    /// The weapon with this [name](Weapon::name).
    pub fn from_name(name: &str) -> Option<Weapon> {
        Weapon::ALL
            .iter()
            .copied()
            .find(|weapon| weapon.name() == name)
    }
}

/// How many of each weapon a side has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stock([u8; 3]);

impl Stock {
    /// No weapons.
    pub const NONE: Stock = Stock([0; 3]);
    /// The most of one weapon that rules may give.
    pub const MOST: u8 = 9;

    /// So many of each.
    pub const fn new(bombs: u8, torpedoes: u8, sonars: u8) -> Stock {
        Stock([bombs, torpedoes, sonars])
    }

    /// How many of this weapon there are.
    pub fn count(self, weapon: Weapon) -> u8 {
        self.0[weapon as usize]
    }

    /// The same, with so many of this weapon.
    pub fn with(mut self, weapon: Weapon, count: u8) -> Stock {
        self.0[weapon as usize] = count;
        self
    }
}

/// Where a torpedo enters the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Edge {
    /// It runs along a row, to the right.
    Left,
    /// It runs along a row, to the left.
    Right,
    /// It runs down a column.
    Top,
    /// It runs up a column.
    Bottom,
}

impl Edge {
    /// All four.
    pub const ALL: [Edge; 4] = [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom];

    /// The name used in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Edge::Left => "left",
            Edge::Right => "right",
            Edge::Top => "top",
            Edge::Bottom => "bottom",
        }
    }

    /// The row or the column in which a torpedo from this edge would reach the cell.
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
    /// Around this cell.
    Bomb(Cell),
    /// From this edge, along this row or column.
    Torpedo(Edge, u8),
    /// Around this cell.
    Sonar(Cell),
}

impl Strike {
    /// What it uses up.
    pub fn weapon(self) -> Weapon {
        match self {
            Strike::Bomb(_) => Weapon::Bomb,
            Strike::Torpedo(..) => Weapon::Torpedo,
            Strike::Sonar(_) => Weapon::Sonar,
        }
    }

    /// Its centre, or the cell where a torpedo enters.
    pub fn cell(self, rules: &Rules) -> Cell {
        match self {
            Strike::Bomb(cell) | Strike::Sonar(cell) => cell,
            Strike::Torpedo(Edge::Left, row) => Cell::new(row, 0),
            Strike::Torpedo(Edge::Right, row) => Cell::new(row, rules.cols() - 1),
            Strike::Torpedo(Edge::Top, col) => Cell::new(0, col),
            Strike::Torpedo(Edge::Bottom, col) => Cell::new(rules.rows() - 1, col),
        }
    }

    /// The water that it could reach, in the order struck: a bomb's centre first, a torpedo's from its edge.
    pub fn reach(self, rules: &Rules) -> Vec<Cell> {
        let (start, water) = (self.cell(rules), rules.water());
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

/// What sonar said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sounding {
    /// Of its 3×3 area.
    pub centre: Cell,
    /// How many shots had been fired by then.
    pub after: usize,
    /// Whether the area held a ship's cell not yet hit.
    pub found: bool,
}

impl Sounding {
    /// With these fields.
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
    /// Ordinary shots.
    Shots(Vec<Cell>),
    /// A weapon.
    Strike(Strike),
}
