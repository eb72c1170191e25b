//! What speaks for a cell besides its chance: the cues that [`taste`](super::taste) weighs.

use super::plan::Plan;
use crate::engine::arithmetic::logarithm;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};

pub const CUES: usize = 10;

/// Sums over the spots through each cell, each spot counted by its chance.
pub struct Cues {
    pub chance: Scores,
    shortness: Scores,
    /// Of the logarithm of the spot's chance.
    certainty: Scores,
    sinking: Scores,
    /// Of the ships not yet hit, the short ones counting most. It is 1 at its highest.
    density: Scores,
    reach: Scores,
    net: CellSet,
    /// The unfired cells that may hold a ship.
    live: CellSet,
}

impl Cues {
    pub fn new(position: &Position, chances: &[f64], plan: Option<&Plan>) -> Cues {
        let mut cues = Cues {
            chance: position.chances(chances),
            shortness: Scores::ZERO,
            certainty: Scores::ZERO,
            sinking: Scores::ZERO,
            density: Scores::ZERO,
            reach: Scores::ZERO,
            net: plan.map_or(CellSet::EMPTY, |plan| plan.net),
            live: CellSet::EMPTY,
        };
        for (spot, &chance) in position.spots.iter().zip(chances) {
            if chance > 1e-12 {
                let (berth, length) = (spot.berth, spot.berth.indexes().len() as f64);
                cues.shortness.add(berth, chance / length);
                cues.certainty.add(berth, chance * logarithm(chance));
                if !berth.cells.intersects(position.open) {
                    cues.density.add(berth, chance / (length * length));
                } else if (berth.cells & position.unfired).len() == 1 {
                    cues.sinking.add(berth, chance);
                }
            }
        }
        let densest = cues.density.highest(position.unfired).max(1e-12);
        for cell in position.unfired.iter().filter(|&cell| cues.chance[cell] > 1e-9) {
            cues.density[cell] /= densest;
            cues.live.insert(cell);
        }
        for &(cell, reach) in plan.map_or(&[][..], |plan| &plan.steps) {
            cues.reach[cell] = reach;
        }
        cues
    }

    /// In the order of the table of weights. The cell must have some chance.
    pub fn at(&self, cell: Cell) -> [f64; CUES] {
        let chance = self.chance[cell];
        // Over the four cells at this offset, turned every way: the mean density, and the share that is live.
        let around = |mut rows: i8, mut cols: i8| {
            let (mut density, mut live) = (0.0, 0.0);
            for _ in 0..4 {
                if let Some(other) = cell.offset(rows, cols).filter(|&other| self.live.contains(other)) {
                    (density, live) = (density + self.density[other] / 4.0, live + 0.25);
                }
                (rows, cols) = (cols, -rows);
            }
            (density, live)
        };
        let (beside, live_sides) = around(0, 1);
        [
            self.shortness[cell] / chance,
            logarithm(chance) - self.certainty[cell] / chance,
            self.sinking[cell] / chance,
            self.density[cell],
            beside,
            around(1, 1).0,
            around(0, 2).0,
            live_sides,
            self.reach[cell],
            f64::from(self.net.contains(cell)),
        ]
    }
}
