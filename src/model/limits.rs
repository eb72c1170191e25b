//! The largest game, and the sizes of the tables that follow from it.

pub const LONGEST_SIDE: u8 = 15;
pub const MOST_SHIPS: usize = 20;
pub const LONGEST_SHIP: u8 = 8;

/// The length of a table that is indexed by a ship's length.
pub const LENGTHS: usize = LONGEST_SHIP as usize + 1;
/// From one row's [index](super::Cell::index) to the next. The spare column keeps a sideways shift within its row.
pub const STRIDE: u8 = LONGEST_SIDE + 1;
/// The length of a table that is indexed by a row or a column, or by the lines between them.
pub const LINES: usize = STRIDE as usize;
/// The length of a table that is indexed by a cell.
pub const INDEXES: usize = LINES * LINES;
