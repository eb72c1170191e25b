//! A board as plain data, ready for the page to show. [`BoardBuilder`](super::BoardBuilder) builds one.

use super::{CellClass, CellState, Drawing, ShipStyle};
use crate::model::Place;

/// The side of a cell, in the units of the drawings of ships and islands.
pub const CELL_SIZE: u32 = 40;

/// Names a board of the page, as the `data-board` of its table in index.html does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum BoardName {
    Target,
    Own,
    Review,
    Practice,
    Advisor,
    Puzzle,
    Preview,
    Hunted,
    Rival,
    Hiding,
    Opening,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub name: BoardName,
    pub row_labels: Vec<String>,
    pub col_labels: Vec<String>,
    /// The cells, row by row.
    pub cells: Vec<BoardCell>,
    /// Each ship of the rules has a slot, which is filled if the ship is visible. The last slot is for a ghost ship.
    pub ships: Vec<Option<BoardShip>>,
    /// The SVG paths of the islands and of their hills.
    pub land: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardCell {
    pub state: CellState,
    /// What a screen reader says: the coordinate, the state and anything else that is shown.
    pub label: String,
    /// The text that is printed in the cell, such as a percentage or a ship's badge.
    pub text: String,
    pub classes: Vec<CellClass>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardShip {
    pub place: Place,
    pub drawing: Drawing,
    pub look: ShipStyle,
}
