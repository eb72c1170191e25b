//! The largest game, and the sizes of the tables that follow from it.

/// The most rows, and the most columns, that a board may have.
pub const LONGEST_SIDE: u8 = 15;
/// The most ships that a fleet may have.
pub const MOST_SHIPS: usize = 20;
/// The most cells that a ship may have.
pub const LONGEST_SHIP: u8 = 8;

/// The length of a table that is indexed by a ship's length.
pub const LENGTH_TABLE_SIZE: usize = LONGEST_SHIP as usize + 1;
/// The step in a cell's [index](super::Cell::index) from one row to the next. The spare column keeps a sideways shift
/// within its row.
pub const ROW_STRIDE: u8 = LONGEST_SIDE + 1;
/// The length of a table that is indexed by a row or a column, or by the lines between them.
pub const LINE_TABLE_SIZE: usize = ROW_STRIDE as usize;
/// The length of a table that is indexed by a cell.
pub const CELL_TABLE_SIZE: usize = LINE_TABLE_SIZE * LINE_TABLE_SIZE;
