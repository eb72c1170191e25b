//! How cells and ships are drawn. The view turns each into its word, which the style sheets know.

use crate::app::language::{Msg, msg};
use crate::model::Rules;

choices! {
    /// Named as in a cell's `data-state`.
    State {
        Unknown: "unknown",
        Marked: "marked",
        Clear: "clear",
        Aimed: "aimed",
        Water: "water",
        Ship: "ship",
        Miss: "miss",
        Hit: "hit",
        Sunk: "sunk",
    }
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
        }
    }
}

choices! {
    /// What a cell shows besides its state, named as its classes.
    Look {
        Last: "last",
        /// A ship sank here, and its place is in doubt.
        Sinking: "sinking",
        Flash: "flash",
        Hint: "hint",
        Taken: "taken",
        TakenToo: "taken-too",
        Movable: "movable",
        /// A drag from here places the next ship.
        Drawable: "drawable",
        Held: "held",
        Anchor: "anchor",
        End: "end",
        Legal: "legal",
        Illegal: "illegal",
        Heat1: "heat-1",
        Heat2: "heat-2",
        Heat3: "heat-3",
        Heat4: "heat-4",
        Heat5: "heat-5",
    }
}

choices! {
    /// Named as in a ship's `data-look`.
    ShipLook {
        Afloat: "afloat",
        Held: "held",
        /// Where it would go.
        Ghost: "ghost",
        Sunk: "sunk",
        /// Never found, and shown at the end.
        Missed: "missed",
        /// In a list, the ship to place now.
        Next: "next",
        /// In a list, a ship to place later.
        Waiting: "waiting",
    }
}

choices! {
    /// Named by its address in index.html.
    Drawing {
        Boat: "#boat",
        Destroyer: "#destroyer",
        Cruiser: "#cruiser",
        Submarine: "#submarine",
        Battleship: "#battleship",
        Carrier: "#carrier",
        Dreadnought: "#dreadnought",
        Tanker: "#tanker",
        Freighter: "#freighter",
    }
}

impl Drawing {
    /// By the ship's length. Ships of three take turns between two drawings.
    pub fn of(rules: &Rules, ship: usize) -> Drawing {
        let threes_before = rules.ships()[..ship].iter().filter(|&&length| length == 3).count();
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
