//! Feature extraction: what the [`policy`](super::policy) weighs about a cell, beside its chance of a hit.

use super::search_plan::SearchPlan;
use crate::engine::arithmetic::logarithm;
use crate::engine::position::Position;
use crate::engine::scores::CellScores;
use crate::model::{Cell, CellSet};

/// The number of features.
pub const FEATURE_COUNT: usize = Feature::ALL.len();

/// One feature of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// A hit would be on a short ship.
    ShortShip,
    /// A hit would leave the ship's place in doubt, so the shots that follow it up also search.
    Entropy,
    /// A hit would sink the ship.
    Sinking,
    /// Hidden ships are dense on this cell.
    DenseHere,
    /// Hidden ships are dense on the four cells beside it.
    DenseBeside,
    /// Hidden ships are dense on the four cells at its corners.
    DenseDiagonally,
    /// Hidden ships are dense on the four cells two steps away.
    DenseTwoAway,
    /// The cells beside it may hold a ship.
    PossibleSides,
    /// The planned search is likely to get as far as this cell.
    ReachChance,
    /// The cell is in the search plan's hitting set.
    InHittingSet,
}

impl Feature {
    /// Every feature, in the order of the table of weights.
    pub const ALL: [Feature; 10] = [
        Feature::ShortShip,
        Feature::Entropy,
        Feature::Sinking,
        Feature::DenseHere,
        Feature::DenseBeside,
        Feature::DenseDiagonally,
        Feature::DenseTwoAway,
        Feature::PossibleSides,
        Feature::ReachChance,
        Feature::InHittingSet,
    ];
}

/// The tables from which features are read. Most are sums over the candidates through each cell, weighted by chance.
pub struct CellFeatures {
    pub chance: CellScores,
    /// The sum of one over the candidate's length.
    shortness: CellScores,
    /// The sum of the logarithm of the candidate's chance.
    log_chance: CellScores,
    /// The chance that a shot at the cell sinks a ship.
    sinking: CellScores,
    /// The density of the ships not yet hit, with short ships counting most. Its highest value is 1.
    density: CellScores,
    /// The chance that the planned search gets as far as the cell.
    reach_chance: CellScores,
    hitting_set: CellSet,
    /// The unfired cells that may hold a ship.
    pub possible: CellSet,
}

impl CellFeatures {
    pub fn new(position: &Position, chances: &[f64], plan: Option<&SearchPlan>) -> CellFeatures {
        let mut features = CellFeatures {
            chance: position.sum_by_cell(chances),
            shortness: CellScores::ZERO,
            log_chance: CellScores::ZERO,
            sinking: CellScores::ZERO,
            density: CellScores::ZERO,
            reach_chance: CellScores::ZERO,
            hitting_set: CellSet::EMPTY,
            possible: CellSet::EMPTY,
        };
        for (candidate, &chance) in position.candidates.iter().zip(chances) {
            if chance > 1e-12 {
                let placement = candidate.placement;
                let length = placement.indexes().len() as f64;
                features.shortness.add(placement, chance / length);
                features
                    .log_chance
                    .add(placement, chance * logarithm(chance));
                if !placement.cells.intersects(position.open_hits) {
                    features.density.add(placement, chance / (length * length));
                } else if (placement.cells & position.unfired).len() == 1 {
                    features.sinking.add(placement, chance);
                }
            }
        }
        let densest = features.density.highest(position.unfired).max(1e-12);
        for cell in position
            .unfired
            .iter()
            .filter(|&cell| features.chance[cell] > 1e-9)
        {
            features.density[cell] /= densest;
            features.possible.insert(cell);
        }
        if let Some(plan) = plan {
            features.hitting_set = plan.hitting_set;
            for &(cell, reach_chance) in &plan.steps {
                features.reach_chance[cell] = reach_chance;
            }
        }
        features
    }

    /// Returns the features of a cell, in the order of [`Feature::ALL`]. The cell's chance must be above 0.
    pub fn at(&self, cell: Cell) -> [f64; FEATURE_COUNT] {
        let chance = self.chance[cell];
        // Returns the mean density of the four cells at this offset and its rotations, and the share that may hold a
        // ship.
        let around = |mut rows: i8, mut cols: i8| {
            let mut density = 0.0;
            let mut possible = 0.0;
            for _ in 0..4 {
                if let Some(other) = cell.offset(rows, cols)
                    && self.possible.contains(other)
                {
                    density += self.density[other] / 4.0;
                    possible += 0.25;
                }
                std::mem::swap(&mut rows, &mut cols);
                cols = -cols;
            }
            (density, possible)
        };
        let (beside, possible_sides) = around(0, 1);
        Feature::ALL.map(|feature| match feature {
            Feature::ShortShip => self.shortness[cell] / chance,
            Feature::Entropy => logarithm(chance) - self.log_chance[cell] / chance,
            Feature::Sinking => self.sinking[cell] / chance,
            Feature::DenseHere => self.density[cell],
            Feature::DenseBeside => beside,
            Feature::DenseDiagonally => around(1, 1).0,
            Feature::DenseTwoAway => around(0, 2).0,
            Feature::PossibleSides => possible_sides,
            Feature::ReachChance => self.reach_chance[cell],
            Feature::InHittingSet => f64::from(self.hitting_set.contains(cell)),
        })
    }
}
