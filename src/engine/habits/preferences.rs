//! The preferences for edges, directions and regions from which the common habits are built.

use crate::engine::all_placements::{AllPlacements, Placement};
use crate::engine::distribution::PlacementDistribution;
use crate::model::{Cell, Direction, Rules};

/// The way in which a ship's distance from the edge matters.
#[derive(Clone, Copy)]
enum EdgePreference {
    /// The distance does not matter.
    Any,
    /// Corners are preferred, and edges less so, as in C. Liam Brown's record of fleets placed by people.
    Outer,
    /// A ship that lies along an edge weighs this many times more.
    Along(f64),
    /// A ship that reaches an edge weighs this many times more.
    Reaching(f64),
}

/// A second preference, on top of the one about edges.
#[derive(Clone, Copy)]
enum ExtraPreference {
    None,
    /// Ships that run this way are preferred.
    Direction(Direction),
    /// A half or a quarter of the board is preferred. It is given by the signs of its rows and columns, counted from
    /// the middle.
    Region(i32, i32),
}

/// Returns every distribution that needs no earlier games, with its share among strangers. The first is uniform.
pub fn distributions(all_placements: &AllPlacements) -> Vec<(PlacementDistribution, f64)> {
    let edge_preferences = [
        (EdgePreference::Any, 0.36),
        (EdgePreference::Outer, 0.51),
        (EdgePreference::Along(3.0), 0.02),
        (EdgePreference::Along(9.0), 0.08),
        (EdgePreference::Along(40.0), 0.006),
        (EdgePreference::Reaching(6.0), 0.008),
        (EdgePreference::Reaching(0.4), 0.008),
        (EdgePreference::Reaching(0.08), 0.008),
    ];
    let mut extra_preferences = vec![(ExtraPreference::None, 0.96)];
    extra_preferences.extend(
        [Direction::Across, Direction::Down].map(|way| (ExtraPreference::Direction(way), 0.008)),
    );
    extra_preferences.extend(
        (0..9)
            .filter(|&part| part != 4)
            .map(|part| (ExtraPreference::Region(part / 3 - 1, part % 3 - 1), 0.003)),
    );
    let mut distributions = Vec::new();
    for (edge, edge_share) in edge_preferences {
        for &(extra, extra_share) in &extra_preferences {
            let weight = |placement: &Placement| {
                edge.weight(&all_placements.rules, placement)
                    * extra.weight(&all_placements.rules, placement)
            };
            distributions.push((
                PlacementDistribution::new(all_placements, &weight),
                edge_share * extra_share,
            ));
        }
    }
    distributions
}

/// Returns the number of rows, and of columns, between the cell and the nearest edge.
fn inset(rules: &Rules, cell: Cell) -> (u8, u8) {
    (
        cell.row.min(rules.rows() - 1 - cell.row),
        cell.col.min(rules.cols() - 1 - cell.col),
    )
}

impl EdgePreference {
    fn weight(self, rules: &Rules, placement: &Placement) -> f64 {
        let start = inset(rules, placement.place.start());
        let end = inset(rules, placement.place.end());
        let along = if placement.place.length() == 1 {
            start.0.min(start.1) == 0
        } else if placement.place.direction() == Direction::Across {
            start.0 == 0
        } else {
            start.1 == 0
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
            EdgePreference::Outer => placement.place.iter().map(outer).product(),
            EdgePreference::Along(times) if along => times,
            EdgePreference::Reaching(times) if start.0.min(start.1).min(end.0).min(end.1) == 0 => {
                times
            }
            _ => 1.0,
        }
    }
}

impl ExtraPreference {
    fn weight(self, rules: &Rules, placement: &Placement) -> f64 {
        let start = placement.place.start();
        let end = placement.place.end();
        // From the middle of the board to the middle of the ship, in half cells.
        let down = i32::from(start.row + end.row + 1) - i32::from(rules.rows());
        let right = i32::from(start.col + end.col + 1) - i32::from(rules.cols());
        let side = |offset: i32| 3.5 + f64::from(offset.clamp(-3, 3)) * 0.8;
        match self {
            ExtraPreference::Direction(direction) if placement.place.direction() == direction => {
                7.0
            }
            ExtraPreference::Region(rows, cols) => side(rows * down) * side(cols * right),
            _ => 1.0,
        }
    }
}
