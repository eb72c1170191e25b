//! Islands, as SVG paths in which a cell is 40 units wide.

use crate::model::{Cell, CellSet};

/// The middle of each cell, joined to its neighbours'. A thick round stroke then makes a coast of it.
pub fn outline(islands: CellSet) -> String {
    let is_land = |cell: Cell, down, across| {
        cell.offset(down, across)
            .is_some_and(|next| islands.contains(next))
    };
    let mut path = String::new();
    for cell in islands.iter() {
        let (x, y) = (u32::from(cell.col) * 40 + 13, u32::from(cell.row) * 40 + 13);
        let [wide, high] =
            [is_land(cell, 0, 1), is_land(cell, 1, 0)].map(|joins| if joins { 54 } else { 14 });
        let blocks = if is_land(cell, 1, 1) {
            [(wide, high); 2]
        } else {
            [(wide, 14), (14, high)]
        };
        path.extend(blocks.map(|(wide, high)| format!("M{x} {y}h{wide}v{high}h-{wide}z")));
    }
    path
}

/// A hill or two on each cell.
pub fn hills(islands: CellSet) -> String {
    let shapes = [
        "l6-9 6 9m-2-3 4-5 5 8",
        "m3 0 7-11 7 11",
        "l4-6 3 4 5-8 8 10",
    ];
    let hill = |Cell { row, col }: Cell| {
        format!(
            "M{} {}{}",
            u32::from(col) * 40 + 10,
            u32::from(row) * 40 + 25,
            shapes[usize::from(row + 2 * col) % 3]
        )
    };
    islands.iter().map(hill).collect()
}
