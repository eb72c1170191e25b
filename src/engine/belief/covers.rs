//! Enumeration with systematic sampling: weighs the *covers*, which are the ways for ships to cover the open hits.
//!
//! Each branch of the search gets a share of a quota of covers. A branch whose share is less than one cover is followed
//! only with that chance, and then counts for more. So a few hits are weighed exactly, and many hits without bias, at a
//! bounded cost.

use super::Prior;
use crate::engine::all_placements::{Placement, neighbours};
use crate::engine::arithmetic::power;
use crate::engine::position::Position;
use crate::engine::prefix_sums::PrefixSums;
use crate::model::CellSet;
use crate::model::limits::MOST_SHIPS;
use crate::random::Random;

/// The rough factor by which a cover is likelier for each hit that needs no ship of its own. It affects only how the
/// quota is shared.
const PER_HIT: f64 = 6.0;

/// The summed weights of the covers.
pub struct Covers {
    /// The weight of all covers.
    pub total: f64,
    /// For each candidate, the weight of the covers that use it.
    pub by_candidate: Vec<f64>,
    /// For each group, the weight of the covers times the number of its ships that they leave hidden.
    pub hidden: [f64; MOST_SHIPS],
}

/// Weighs about `quota` covers. For each group, `hidden_sums` has the prefix sums of its hidden candidates and
/// `hidden_weights` has their total weight.
pub fn weigh(
    position: &Position,
    prior: &Prior,
    hidden_sums: &[PrefixSums],
    hidden_weights: [f64; MOST_SHIPS],
    quota: f64,
    random: &mut Random,
) -> Covers {
    let covers = Covers {
        total: 0.0,
        by_candidate: vec![0.0; position.candidates.len()],
        hidden: [0.0; MOST_SHIPS],
    };
    let mut through = vec![Vec::new(); position.open_hits.len()];
    for candidate in position
        .groups
        .iter()
        .flat_map(|group| group.damaged.clone())
    {
        let cells = position.candidates[candidate].placement.cells;
        for (hit, candidates) in position.open_hits.iter().zip(&mut through) {
            if cells.contains(hit) {
                candidates.push(candidate);
            }
        }
    }
    let mut search = CoverSearch {
        position,
        prior,
        hidden_sums,
        random,
        through,
        unplaced: position.group_sizes(),
        chosen: Vec::new(),
        branches: Vec::new(),
        covers,
    };
    search.covers.total = search.extend(
        position.open_hits,
        CellSet::EMPTY,
        &hidden_weights,
        1.0,
        quota,
    );
    search.covers
}

/// One candidate that could cover the next hit.
struct Branch {
    candidate: usize,
    weight: f64,
    /// A guess at the weight of the covers below this branch, by which the quota is shared.
    priority: f64,
}

struct CoverSearch<'a> {
    position: &'a Position<'a>,
    prior: &'a Prior,
    hidden_sums: &'a [PrefixSums],
    random: &'a mut Random,
    /// For each open hit in reading order, the candidates through it.
    through: Vec<Vec<usize>>,
    unplaced: [u8; MOST_SHIPS],
    chosen: Vec<&'a Placement>,
    /// The branches of every depth, as one stack.
    branches: Vec<Branch>,
    covers: Covers,
}

impl CoverSearch<'_> {
    /// Returns the weight of the covers that extend the chosen ships. `open_weights` is the weight still open to a
    /// hidden ship of each group.
    fn extend(
        &mut self,
        uncovered: CellSet,
        claimed: CellSet,
        open_weights: &[f64; MOST_SHIPS],
        weight: f64,
        quota: f64,
    ) -> f64 {
        let position = self.position;
        let touch_factor = self.prior.touch_factor;
        if uncovered.is_empty() {
            return self.finish(open_weights, weight);
        }
        let hit = position
            .open_hits
            .iter()
            .position(|hit| uncovered.contains(hit))
            .unwrap_or(0);
        let first = self.branches.len();
        let mut total_priority = 0.0;
        for &number in &self.through[hit] {
            let candidate = position.candidates[number];
            if self.unplaced[candidate.group] > 0 && !candidate.placement.cells.intersects(claimed)
            {
                let ships = f64::from(self.unplaced[candidate.group]);
                let weight = ships
                    * self.prior.weights[number]
                    * power(touch_factor, neighbours(candidate.placement, &self.chosen));
                let priority = weight
                    * power(PER_HIT, (candidate.placement.cells & uncovered).len())
                    / (open_weights[candidate.group] + 0.01);
                self.branches.push(Branch {
                    candidate: number,
                    weight,
                    priority,
                });
                total_priority += priority;
            }
        }
        let mut total = 0.0;
        let mut offset = self.random.fraction();
        for branch in first..self.branches.len() {
            let Branch {
                candidate: number,
                weight: factor,
                priority,
            } = self.branches[branch];
            let share = quota * priority / total_priority;
            if share < 1.0 {
                offset += share;
                if offset < 1.0 {
                    continue;
                }
                offset -= 1.0;
            }
            let candidate = position.candidates[number];
            self.unplaced[candidate.group] -= 1;
            self.chosen.push(candidate.placement);
            let mut open_weights = *open_weights;
            for (open_weight, prefix_sums) in open_weights.iter_mut().zip(self.hidden_sums) {
                *open_weight *= prefix_sums.compatibility(candidate.placement, touch_factor);
            }
            let weight = weight * factor / share.min(1.0);
            let found = self.extend(
                uncovered - candidate.placement.cells,
                claimed | candidate.placement.claimed,
                &open_weights,
                weight,
                share.max(1.0),
            );
            self.covers.by_candidate[number] += found;
            total += found;
            self.chosen.pop();
            self.unplaced[candidate.group] += 1;
        }
        self.branches.truncate(first);
        total
    }

    /// Completes a cover with the ships that cover no hit, and returns its weight.
    fn finish(&mut self, open_weights: &[f64; MOST_SHIPS], mut weight: f64) -> f64 {
        let unplaced = &self.unplaced[..self.hidden_sums.len()];
        let mut pairs = 1.0;
        for (&count, open_weight) in unplaced.iter().zip(open_weights) {
            for _ in 0..count {
                weight *= open_weight * pairs;
                pairs *= self.prior.pair_weight;
            }
        }
        for (&count, hidden) in unplaced.iter().zip(&mut self.covers.hidden) {
            *hidden += f64::from(count) * weight;
        }
        weight
    }
}
