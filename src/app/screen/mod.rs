//! What the page shows, as plain data, and the pieces that modes draw it with. A hidden ship is never put into it.

mod board;
mod chart;
mod land;
mod lists;
mod looks;
mod parts;

pub use board::{Board, BoardCell, BoardName, BoardShip, Painter};
pub(super) use chart::Chart;
pub(super) use lists::{fleet_list, hunted_fleet_list, log_row, strike_row};
pub use looks::{Drawing, Look, ShipLook, State};
pub use parts::{Aspect, Binding, Part, Parts};

use crate::app::language::Language;
use crate::app::markup::Id;

/// All that the page shows at one moment.
#[derive(Debug, PartialEq)]
pub struct Screen {
    pub language: Option<Language>,
    /// For the address bar. It brings the present view back on a reload. If empty, the address stays.
    pub address: String,
    /// What is being played or looked at, for the header.
    pub title: String,
    pub parts: Parts,
    pub boards: Vec<Board>,
    /// The id of the part that takes the focus when the view changes, or when the focused part goes away.
    pub home: Id,
    /// Whether a fleet is being arranged, so that the own board takes hovering and dragging.
    pub arranging: bool,
    /// Whether a weapon is in hand, so that the target board takes hovering.
    pub aiming: bool,
}

impl Default for Screen {
    fn default() -> Screen {
        Screen {
            language: None,
            address: String::new(),
            title: String::new(),
            parts: Parts::default(),
            boards: Vec::new(),
            home: Id::Message,
            arranging: false,
            aiming: false,
        }
    }
}
