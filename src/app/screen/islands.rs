//! Writes the SVG paths that draw a board's islands.

use super::CELL_SIZE;
use crate::model::{Cell, CellSet};

/// The side of the square of land in the middle of a cell.
const CORE_SIZE: u32 = 14;
const CORE_MARGIN: u32 = (CELL_SIZE - CORE_SIZE) / 2;

const HILL_SHAPES: [&str; 3] = [
    "l6-9 6 9m-2-3 4-5 5 8",
    "m3 0 7-11 7 11",
    "l4-6 3 4 5-8 8 10",
];

/// Returns a square in the middle of each cell, joined to its neighbours' squares. A thick stroke rounds the coast.
pub fn outline_path(islands: CellSet) -> String {
    let mut path = String::new();
    for cell in islands.iter() {
        let has_land = |down, across| {
            cell.offset(down, across)
                .is_some_and(|neighbour| islands.contains(neighbour))
        };
        let extent = |is_joined| {
            if is_joined {
                CORE_SIZE + CELL_SIZE
            } else {
                CORE_SIZE
            }
        };
        let x = u32::from(cell.col) * CELL_SIZE + CORE_MARGIN;
        let y = u32::from(cell.row) * CELL_SIZE + CORE_MARGIN;
        let width = extent(has_land(0, 1));
        let height = extent(has_land(1, 0));
        // The corner between the two arms is filled only if the diagonal neighbour is land too.
        let rectangles = if has_land(1, 1) {
            [(width, height); 2]
        } else {
            [(width, CORE_SIZE), (CORE_SIZE, height)]
        };
        for (width, height) in rectangles {
            path += &format!("M{x} {y}h{width}v{height}h-{width}z");
        }
    }
    path
}

/// Returns a hill or two for each cell. Their shape varies with the cell's position.
pub fn hills_path(islands: CellSet) -> String {
    let mut path = String::new();
    for Cell { row, col } in islands.iter() {
        let x = u32::from(col) * CELL_SIZE + 10;
        let y = u32::from(row) * CELL_SIZE + 25;
        let shape = HILL_SHAPES[usize::from(row + 2 * col) % HILL_SHAPES.len()];
        path += &format!("M{x} {y}{shape}");
    }
    path
}
