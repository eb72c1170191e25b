//! The likings that make up the common styles.

use crate::engine::atlas::{Atlas, Berth};
use crate::engine::style::Style;
use crate::model::{Cell, Direction, Rules};

/// How a ship's distance from the edge matters.
#[derive(Clone, Copy)]
enum Depth {
    Any,
    /// Corners, and less so edges, as in C. Liam Brown's record of fleets placed by people.
    Outer,
    /// Lying along an edge counts this many times.
    Along(f64),
    /// Reaching an edge counts this many times.
    Reaching(f64),
}

/// A further liking, on top of a depth.
#[derive(Clone, Copy)]
enum Slant {
    None,
    Running(Direction),
    /// A half or a quarter of the board, as the signs of its rows and columns counted from the middle.
    Towards(i32, i32),
}

/// Every style that needs no earlier games, with its share among people never met. The first is no preference.
pub fn styles(atlas: &Atlas) -> Vec<(Style, f64)> {
    let depths = [
        (Depth::Any, 0.36),
        (Depth::Outer, 0.51),
        (Depth::Along(3.0), 0.02),
        (Depth::Along(9.0), 0.08),
        (Depth::Along(40.0), 0.006),
        (Depth::Reaching(6.0), 0.008),
        (Depth::Reaching(0.4), 0.008),
        (Depth::Reaching(0.08), 0.008),
    ];
    let mut slants = vec![(Slant::None, 0.96)];
    slants.extend([Direction::Across, Direction::Down].map(|way| (Slant::Running(way), 0.008)));
    slants.extend(
        (0..9)
            .filter(|&part| part != 4)
            .map(|part| (Slant::Towards(part / 3 - 1, part % 3 - 1), 0.003)),
    );
    let mut styles = Vec::new();
    for (depth, depth_share) in depths {
        for &(slant, slant_share) in &slants {
            let weight = |berth: &Berth| {
                depth.weight(&atlas.rules, berth) * slant.weight(&atlas.rules, berth)
            };
            styles.push((Style::new(atlas, &weight), depth_share * slant_share));
        }
    }
    styles
}

/// How many rows, and how many columns, lie between the cell and the nearest edge.
fn inset(rules: &Rules, cell: Cell) -> (u8, u8) {
    (
        cell.row.min(rules.rows() - 1 - cell.row),
        cell.col.min(rules.cols() - 1 - cell.col),
    )
}

impl Depth {
    fn weight(self, rules: &Rules, berth: &Berth) -> f64 {
        let (start, end) = (
            inset(rules, berth.place.start()),
            inset(rules, berth.place.end()),
        );
        let along = match berth.place.direction() {
            _ if berth.place.length() == 1 => start.0.min(start.1) == 0,
            Direction::Across => start.0 == 0,
            Direction::Down => start.1 == 0,
        };
        let outer = |cell| {
            let (rows, cols) = inset(rules, cell);
            match (rows.min(cols), rows.max(cols)) {
                (0, 0) => 1.95,
                (0, 1) => 1.19,
                (0, _) | (1, 1) => 1.04,
                (1, _) => 0.98,
                (2, 2) => 0.93,
                _ => 0.87,
            }
        };
        match self {
            Depth::Outer => berth.place.iter().map(outer).product(),
            Depth::Along(times) if along => times,
            Depth::Reaching(times) if start.0.min(start.1).min(end.0).min(end.1) == 0 => times,
            _ => 1.0,
        }
    }
}

impl Slant {
    fn weight(self, rules: &Rules, berth: &Berth) -> f64 {
        let (start, end) = (berth.place.start(), berth.place.end());
        // From the middle of the board to the middle of the ship, in half cells.
        let down = i32::from(start.row + end.row + 1) - i32::from(rules.rows());
        let right = i32::from(start.col + end.col + 1) - i32::from(rules.cols());
        let side = |offset: i32| 3.5 + f64::from(offset.clamp(-3, 3)) * 0.8;
        match self {
            Slant::Running(direction) if berth.place.direction() == direction => 7.0,
            Slant::Towards(rows, cols) => side(rows * down) * side(cols * right),
            _ => 1.0,
        }
    }
}
