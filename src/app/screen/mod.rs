//! What the page shows, as plain data, and the pieces that modes draw it with. A hidden ship is never put into it.

mod bindings;
mod board;
mod board_builder;
mod chart;
mod classes;
mod fleet_list;
mod islands;
mod log;

pub use bindings::{Binding, Bindings, ElementRef, Property};
pub use board::{Board, BoardCell, BoardName, BoardShip, CELL_SIZE};
pub use board_builder::BoardBuilder;
pub(super) use chart::Chart;
pub use classes::{CellClass, CellState, Drawing, ShipStyle};
pub(super) use fleet_list::{fleet_list, ship_picture_row, target_fleet_list};
pub(super) use log::{log_row, strike_row};

use crate::app::language::Language;
use crate::app::markup::Id;

/// All that the page shows at one moment.
#[derive(Debug, PartialEq)]
pub struct Screen {
    pub language: Option<Language>,
    /// The address that brings the present view back on a reload. If it is empty, the address bar stays as it is.
    pub address: String,
    /// The header's text, which says what is being played or looked at.
    pub title: String,
    pub bindings: Bindings,
    pub boards: Vec<Board>,
    /// The id of the part that takes the focus when the view changes, or when the focused part goes away.
    pub default_focus: Id,
    /// If a clock is running, the milliseconds after which it shows another time.
    pub tick_after: Option<u32>,
    /// Whether a fleet is being arranged, so that the player's own board reports hovering and dragging.
    pub arranging: bool,
    /// Whether a weapon is in hand, so that the target board reports hovering.
    pub aiming: bool,
}

impl Default for Screen {
    fn default() -> Screen {
        Screen {
            language: None,
            address: String::new(),
            title: String::new(),
            bindings: Bindings::default(),
            boards: Vec::new(),
            default_focus: Id::Message,
            tick_after: None,
            arranging: false,
            aiming: false,
        }
    }
}
