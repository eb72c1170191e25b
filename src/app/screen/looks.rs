//! How cells and ships are drawn. The view turns each into its word, which the style sheets know.

use crate::app::language::{Msg, msg};
use crate::model::{Edge, Rules};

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
        Island: "island",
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
            State::Island => msg::CELL_ISLAND,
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
        /// A reason speaks of it.
        Why: "why",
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
        /// Where a lesson suggests firing.
        Lit: "lit",
        /// Sonar has heard a ship in one of these.
        Echo: "echo",
        /// The weapon in hand would reach it.
        Reach: "reach",
        Bombed: "bombed",
        Pinged: "pinged",
        /// A torpedo has just run through it.
        Wake: "wake",
        FromLeft: "from-left",
        FromRight: "from-right",
        FromTop: "from-top",
        FromBottom: "from-bottom",
        Late1: "late-1",
        Late2: "late-2",
        Late3: "late-3",
        Late4: "late-4",
    }
}

impl Look {
    /// For the stretches of a torpedo's run, in turn.
    pub const LATE: [Look; 5] = [Look::Wake, Look::Late1, Look::Late2, Look::Late3, Look::Late4];

    pub fn entering(edge: Edge) -> Look {
        [Look::FromLeft, Look::FromRight, Look::FromTop, Look::FromBottom][edge as usize]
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
