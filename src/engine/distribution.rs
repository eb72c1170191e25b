//! A probability distribution over the placements of each ship length.

use crate::engine::all_placements::{AllPlacements, Placement};
use crate::engine::prefix_sums::PrefixSums;
use crate::model::Rules;
use crate::model::limits::LENGTH_TABLE_SIZE;

/// A chance for each placement. The chances of each length add up to 1.
#[derive(Clone)]
pub struct PlacementDistribution {
    pub weights: Vec<f32>,
    /// For two lengths, the chances that two such ships, drawn independently, overlap and touch.
    contacts: [[(f32, f32); LENGTH_TABLE_SIZE]; LENGTH_TABLE_SIZE],
}

impl PlacementDistribution {
    /// Builds the distribution that is proportional to `weight`.
    pub fn new(
        all_placements: &AllPlacements,
        weight: &dyn Fn(&Placement) -> f64,
    ) -> PlacementDistribution {
        let mut distribution = PlacementDistribution {
            weights: normalised(all_placements, weight),
            contacts: Default::default(),
        };
        let weighted = |placement| {
            (
                placement,
                f64::from(distribution.weights[(placement as &Placement).number]),
            )
        };
        for length in
            Rules::SHIP_LENGTH.filter(|&length| !all_placements.of_length(length).is_empty())
        {
            let placements = all_placements.of_length(length);
            let prefix_sums = PrefixSums::new(
                &all_placements.rules,
                &mut all_placements.list[placements.clone()].iter().map(weighted),
            );
            for (other, weight) in all_placements.list[..placements.end].iter().map(weighted) {
                let (overlapping, touching) = prefix_sums.overlapping_and_touching(other);
                let contact = &mut distribution.contacts[usize::from(length)]
                    [usize::from(other.place.length())];
                contact.0 += (weight * overlapping) as f32;
                contact.1 += (weight * touching) as f32;
            }
        }
        distribution
    }

    /// Returns the mean weight of a pair of ships of these lengths. An overlap counts 0, a touch counts `touch_factor`,
    /// and anything else counts 1.
    pub fn pair_weight(&self, one: u8, other: u8, touch_factor: f64) -> f64 {
        let (overlapping, touching) =
            self.contacts[usize::from(one.max(other))][usize::from(one.min(other))];
        (1.0 - f64::from(overlapping) + (touch_factor - 1.0) * f64::from(touching)).max(1e-3)
    }
}

/// Returns the weight of each placement, scaled so that those of each length add up to 1.
pub fn normalised(all_placements: &AllPlacements, weight: &dyn Fn(&Placement) -> f64) -> Vec<f32> {
    let mut weights: Vec<f32> = all_placements
        .list
        .iter()
        .map(|placement| weight(placement) as f32)
        .collect();
    for length in Rules::SHIP_LENGTH {
        let weights = &mut weights[all_placements.of_length(length)];
        let total: f32 = weights.iter().sum();
        for weight in weights.iter_mut() {
            *weight /= total;
        }
    }
    weights
}
