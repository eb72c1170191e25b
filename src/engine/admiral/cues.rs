//! What speaks for a cell besides its chance: the cues that [`taste`](super::taste) weighs.

use super::plan::Plan;
use crate::engine::arithmetic::logarithm;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};

/// How many cues there are.
pub const CUES: usize = Cue::ALL.len();

/// One thing to be said of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A hit would be on a short ship.
    ShortShip,
    /// A hit would leave the ship's place in doubt, so probing it searches too.
    Doubt,
    /// A hit would sink the ship.
    Sinking,
    /// Hidden ships are dense here.
    DenseHere,
    /// They are dense beside it.
    DenseBeside,
    /// They are dense at its corners.
    DenseDiagonally,
    /// They are dense two cells away.
    DenseTwoAway,
    /// The cells beside it may hold a ship.
    LiveSides,
    /// The planned search is likely to get as far as this cell.
    Reach,
    /// It is in the plan's net.
    InNet,
}

impl Cue {
    /// In the order of the table of weights.
    pub const ALL: [Cue; 10] = [
        Cue::ShortShip,
        Cue::Doubt,
        Cue::Sinking,
        Cue::DenseHere,
        Cue::DenseBeside,
        Cue::DenseDiagonally,
        Cue::DenseTwoAway,
        Cue::LiveSides,
        Cue::Reach,
        Cue::InNet,
    ];
}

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
    pub live: CellSet,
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
        for cell in position
            .unfired
            .iter()
            .filter(|&cell| cues.chance[cell] > 1e-9)
        {
            cues.density[cell] /= densest;
            cues.live.insert(cell);
        }
        for &(cell, reach) in plan.map_or(&[][..], |plan| &plan.steps) {
            cues.reach[cell] = reach;
        }
        cues
    }

    /// In the order of [`Cue::ALL`]. The cell must have some chance.
    pub fn at(&self, cell: Cell) -> [f64; CUES] {
        let chance = self.chance[cell];
        // Over the four cells at this offset, turned every way: the mean density, and the share that is live.
        let around = |mut rows: i8, mut cols: i8| {
            let (mut density, mut live) = (0.0, 0.0);
            for _ in 0..4 {
                if let Some(other) = cell
                    .offset(rows, cols)
                    .filter(|&other| self.live.contains(other))
                {
                    (density, live) = (density + self.density[other] / 4.0, live + 0.25);
                }
                (rows, cols) = (cols, -rows);
            }
            (density, live)
        };
        let (beside, live_sides) = around(0, 1);
        Cue::ALL.map(|cue| match cue {
            Cue::ShortShip => self.shortness[cell] / chance,
            Cue::Doubt => logarithm(chance) - self.certainty[cell] / chance,
            Cue::Sinking => self.sinking[cell] / chance,
            Cue::DenseHere => self.density[cell],
            Cue::DenseBeside => beside,
            Cue::DenseDiagonally => around(1, 1).0,
            Cue::DenseTwoAway => around(0, 2).0,
            Cue::LiveSides => live_sides,
            Cue::Reach => self.reach[cell],
            Cue::InNet => f64::from(self.net.contains(cell)),
        })
    }
}
