//! The CSS classes and attribute values that decide how cells and ships are drawn.

use crate::app::language::{Msg, msg};
use crate::model::{Edge, Rules};

/// What is in a cell. Each cell has one state, which is its `data-state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CellState {
    Unknown,
    /// The player has marked the cell as empty.
    Marked,
    /// The cell has not been fired at, but no ship can lie there.
    Clear,
    /// A shot is aimed at the cell, or waits for its answer.
    Aimed,
    /// The cell is empty, on a board whose ships are not a secret.
    Water,
    Ship,
    Miss,
    Hit,
    Sunk,
    Island,
}

impl CellState {
    /// Returns what a screen reader calls this state.
    pub fn label(self) -> Msg<0> {
        match self {
            CellState::Unknown => msg::CELL_UNKNOWN,
            CellState::Marked => msg::CELL_MARKED,
            CellState::Clear => msg::CELL_CLEAR,
            CellState::Aimed => msg::CELL_AIMED,
            CellState::Water => msg::CELL_WATER,
            CellState::Ship => msg::CELL_SHIP,
            CellState::Miss => msg::MISS,
            CellState::Hit => msg::HIT,
            CellState::Sunk => msg::SUNK,
            CellState::Island => msg::CELL_ISLAND,
        }
    }
}

/// A CSS class that highlights or animates a cell. A cell may have any number of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CellClass {
    /// The last volley fell here.
    Last,
    /// A ship sank here, and its place is in doubt.
    Sinking,
    /// A shot at the cell has just been refused.
    Flash,
    Hint,
    /// The coach's explanation refers to the cell.
    Why,
    /// This is the shot that a review shows, or the cell that is selected in the advisor.
    Taken,
    /// This is another shot of the volley that a review shows.
    TakenToo,
    /// In Practice, this would have been a good choice.
    Good,
    /// In Practice, the player chose this cell, and was right.
    Right,
    /// In Practice, the player chose this cell, and was wrong.
    Wrong,
    /// The ship here can be picked up.
    Movable,
    /// A drag from here places the next ship.
    Drawable,
    Held,
    /// The cell is chosen as one end of the next ship.
    Anchor,
    /// The other end of that ship may lie here.
    End,
    /// A click would put a ship here.
    Legal,
    /// A click would try to put a ship here, and be refused.
    Illegal,
    /// In a logic puzzle, the cell is given.
    Given,
    // These are the shapes of given pieces. A middle piece has none of them.
    PieceSingle,
    PieceTop,
    PieceBottom,
    PieceLeft,
    PieceRight,
    /// The puzzle's cell is part of a finished ship, which is drawn under it.
    Whole,
    // These give the sides at which a ship cell of the puzzle meets another.
    JoinsUp,
    JoinsDown,
    JoinsLeft,
    JoinsRight,
    /// The puzzle's cell breaks a rule, or is a mistake.
    Clash,
    /// The puzzle's hint is about this cell.
    Suggested,
    // These are the marks that the puzzle's hint suggests or imagines.
    GhostWater,
    GhostShip,
    // These are the shades of a heat map, from the lowest value up.
    #[strum(serialize = "heat-1")]
    Heat1,
    #[strum(serialize = "heat-2")]
    Heat2,
    #[strum(serialize = "heat-3")]
    Heat3,
    #[strum(serialize = "heat-4")]
    Heat4,
    #[strum(serialize = "heat-5")]
    Heat5,
    /// A mission's lesson suggests firing here.
    Lit,
    /// Sonar has heard a ship in an area that includes the cell.
    Echo,
    /// The weapon in hand would reach the cell.
    #[strum(serialize = "reach")]
    InRange,
    /// The last volley was a bomb with its centre here.
    Bombed,
    /// The last volley was sonar with its centre here.
    Pinged,
    /// A torpedo has just run through the cell.
    Wake,
    // These give the edge that a torpedo comes from.
    FromLeft,
    FromRight,
    FromTop,
    FromBottom,
    #[strum(serialize = "late-1")]
    Late1,
    #[strum(serialize = "late-2")]
    Late2,
    #[strum(serialize = "late-3")]
    Late3,
    #[strum(serialize = "late-4")]
    Late4,
}

impl CellClass {
    /// The classes that delay the animation of each fifth of a torpedo's run. The first fifth has no delay.
    pub const WAKE_DELAYS: [CellClass; 5] = [
        CellClass::Wake,
        CellClass::Late1,
        CellClass::Late2,
        CellClass::Late3,
        CellClass::Late4,
    ];

    pub fn torpedo_from(edge: Edge) -> CellClass {
        match edge {
            Edge::Left => CellClass::FromLeft,
            Edge::Right => CellClass::FromRight,
            Edge::Top => CellClass::FromTop,
            Edge::Bottom => CellClass::FromBottom,
        }
    }
}

/// How a ship is drawn, on a board or in a fleet list. It is the ship's `data-look`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ShipStyle {
    Afloat,
    Held,
    /// The ship is a faint preview of where it would be put.
    Ghost,
    Sunk,
    /// The ship was not sunk, and is revealed at the end of the game.
    Missed,
    /// In a fleet list, this is the ship to place now.
    Next,
    /// In a fleet list, this ship is to be placed later.
    Waiting,
}

/// A picture of a ship. As a text, it is the `href` of its SVG symbol in index.html.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case", prefix = "#")]
pub enum Drawing {
    Boat,
    Destroyer,
    Cruiser,
    Submarine,
    Battleship,
    Carrier,
    Dreadnought,
    Tanker,
    Freighter,
}

impl Drawing {
    /// Returns the drawing for a ship's length. Ships of three cells alternate between two drawings.
    pub fn of(rules: &Rules, ship: usize) -> Drawing {
        let threes_before = rules.ships()[..ship]
            .iter()
            .filter(|&&length| length == 3)
            .count();
        match rules.ships()[ship] {
            3 if threes_before % 2 == 1 => Drawing::Submarine,
            length => Drawing::of_length(length),
        }
    }

    pub fn of_length(length: u8) -> Drawing {
        match length {
            1 => Drawing::Boat,
            2 => Drawing::Destroyer,
            3 => Drawing::Cruiser,
            4 => Drawing::Battleship,
            5 => Drawing::Carrier,
            6 => Drawing::Dreadnought,
            7 => Drawing::Tanker,
            _ => Drawing::Freighter,
        }
    }
}
