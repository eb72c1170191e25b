//! How cells and ships are drawn. The view turns each into its word, which the style sheets know.

use crate::app::language::{Msg, msg};
use crate::model::{Edge, Rules};

/// Named as in a cell's `data-state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Unknown,
    Marked,
    Clear,
    Aimed,
    Water,
    Ship,
    Miss,
    Hit,
    Sunk,
    Island,
}

impl State {
    /// For those who cannot see it.
    pub fn said(self) -> Msg<0> {
        match self {
            State::Unknown => msg::CELL_UNKNOWN,
            State::Marked => msg::CELL_MARKED,
            State::Clear => msg::CELL_CLEAR,
            State::Aimed => msg::CELL_AIMED,
            State::Water => msg::CELL_WATER,
            State::Ship => msg::CELL_SHIP,
            State::Miss => msg::MISS,
            State::Hit => msg::HIT,
            State::Sunk => msg::SUNK,
            State::Island => msg::CELL_ISLAND,
        }
    }
}

/// What a cell shows besides its state, named as its classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    Last,
    /// A ship sank here, and its place is in doubt.
    Sinking,
    Flash,
    Hint,
    /// A reason speaks of it.
    Why,
    Taken,
    TakenToo,
    Movable,
    /// A drag from here places the next ship.
    Drawable,
    Held,
    Anchor,
    End,
    Legal,
    Illegal,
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
    /// Where a lesson suggests firing.
    Lit,
    /// Sonar has heard a ship in one of these.
    Echo,
    /// The weapon in hand would reach it.
    #[strum(serialize = "reach")]
    InRange,
    Bombed,
    Pinged,
    /// A torpedo has just run through it.
    Wake,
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

impl Look {
    /// For the stretches of a torpedo's run, in turn.
    pub const LATE: [Look; 5] = [
        Look::Wake,
        Look::Late1,
        Look::Late2,
        Look::Late3,
        Look::Late4,
    ];

    pub fn entering(edge: Edge) -> Look {
        [
            Look::FromLeft,
            Look::FromRight,
            Look::FromTop,
            Look::FromBottom,
        ][edge as usize]
    }
}

/// Named as in a ship's `data-look`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ShipLook {
    Afloat,
    Held,
    /// Where it would go.
    Ghost,
    Sunk,
    /// Never found, and shown at the end.
    Missed,
    /// In a list, the ship to place now.
    Next,
    /// In a list, a ship to place later.
    Waiting,
}

/// Named by its address in index.html.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Drawing {
    #[strum(serialize = "#boat")]
    Boat,
    #[strum(serialize = "#destroyer")]
    Destroyer,
    #[strum(serialize = "#cruiser")]
    Cruiser,
    #[strum(serialize = "#submarine")]
    Submarine,
    #[strum(serialize = "#battleship")]
    Battleship,
    #[strum(serialize = "#carrier")]
    Carrier,
    #[strum(serialize = "#dreadnought")]
    Dreadnought,
    #[strum(serialize = "#tanker")]
    Tanker,
    #[strum(serialize = "#freighter")]
    Freighter,
}

impl Drawing {
    /// By the ship's length. Ships of three take turns between two drawings.
    pub fn of(rules: &Rules, ship: usize) -> Drawing {
        let threes_before = rules.ships()[..ship]
            .iter()
            .filter(|&&length| length == 3)
            .count();
        match rules.ships()[ship] {
            1 => Drawing::Boat,
            2 => Drawing::Destroyer,
            3 if threes_before % 2 == 0 => Drawing::Cruiser,
            3 => Drawing::Submarine,
            4 => Drawing::Battleship,
            5 => Drawing::Carrier,
            6 => Drawing::Dreadnought,
            7 => Drawing::Tanker,
            _ => Drawing::Freighter,
        }
    }
}
