//! The value function: the number of shots that the best known play still needs in a position.

use super::analysis::Analysis;
use super::network::{WeightRow, forward_pass};
use super::weapons;
use crate::engine::admiral::endgame;
use crate::engine::arithmetic::{logarithm, power};
use crate::engine::fitted::VALUE_NETWORK;
use crate::engine::scores::CellScores;
use crate::model::{CellSet, Naming};

/// The number of inputs to the value network.
pub const VALUE_INPUTS: usize = 22;

/// The share of misses that each further shot of a salvo adds, because it is fired before the others are answered. This
/// figure reproduces the salvo preset's par.
const BLIND_MISSES: f64 = 0.06;

/// The shots that the best known play still needs in a position.
#[derive(Clone, Copy, Default)]
pub struct Value {
    /// The number that it needs with the weapons that are left.
    pub shots: f64,
    /// The number of misses that it would need with plain shots alone.
    pub plain_misses: f64,
    /// The number of those misses that the weapons save.
    pub saved_by_weapons: f64,
}

impl Value {
    pub fn of(analysis: &Analysis) -> Value {
        let rules = analysis.intel.rules();
        let hits = analysis.hits_needed() as f64;
        let blind = rules.largest_volley() - 1;
        let misses = (f64::from(PositionSummary::of(analysis).value(&VALUE_NETWORK)) - hits)
            * (1.0 + BLIND_MISSES * blind as f64);
        let plain_shots = (hits + misses).min(analysis.position.unfired.len() as f64);
        let plain_misses = plain_shots - hits;
        let saved_by_weapons = weapons::saving(rules, analysis.intel.stock(), plain_misses);
        Value {
            shots: plain_shots - saved_by_weapons,
            plain_misses,
            saved_by_weapons,
        }
    }
}

/// Everything that the value of single shots depends on. It is `known + scale × network(inputs)`.
#[derive(Clone, Copy, Debug)]
pub struct PositionSummary {
    /// The part that needs no network: the hits still needed, and in the endgame the misses too.
    pub known: f32,
    /// The rough number of misses still to be estimated, which lets one network serve boards of every size.
    pub scale: f32,
    /// The network's inputs.
    pub inputs: [f32; VALUE_INPUTS],
}

impl PositionSummary {
    /// Returns the value by this network.
    pub fn value(&self, network: &[WeightRow]) -> f32 {
        if self.scale == 0.0 {
            self.known
        } else {
            self.known + self.scale * forward_pass(network, &self.inputs).max(0.0)
        }
    }

    pub(in crate::engine) fn of(analysis: &Analysis) -> PositionSummary {
        let position = &analysis.position;
        let needed = analysis.hits_needed() as f64;
        if analysis.endgame.is_some() || needed == 0.0 {
            let misses = match &analysis.endgame {
                Some(layouts) => endgame::expected_misses(layouts),
                None => 0.0,
            };
            return PositionSummary {
                known: (needed + misses) as f32,
                scale: 0.0,
                inputs: [0.0; VALUE_INPUTS],
            };
        }
        let hidden = HiddenShips::of(analysis);
        let damaged = DamagedShips::of(analysis);
        let possible = position
            .candidates_afloat()
            .fold(CellSet::EMPTY, |cells, candidate| {
                cells | candidate.placement.cells
            })
            & position.unfired;
        let water = (possible.len() as f64 - needed).max(0.0);
        let chances = position.sum_by_cell(&analysis.chances);
        let searched_by_follow_ups: f64 = possible
            .iter()
            .map(|cell| damaged.cells[cell] * hidden.cells[cell])
            .sum();
        let follow_up_misses: f64 = possible
            .iter()
            .map(|cell| damaged.cells[cell] * (1.0 - chances[cell]).max(0.0))
            .sum();
        // The last of k one-cell ships is found k / (k + 1) of the way through the water.
        let singles = water * hidden.singles / (hidden.singles + 1.0);
        let scale = 1.0 + analysis.plan.cost.max(singles) + follow_up_misses + hidden.ships;
        let inputs = [
            logarithm(scale),
            analysis.plan.cost / scale,
            analysis.plan.steps.len() as f64 / scale,
            singles / scale,
            logarithm(1.0 + water / scale),
            needed / (needed + water),
            chances.highest(possible),
            follow_up_misses / scale,
            searched_by_follow_ups / scale,
            damaged.ships / scale,
            damaged.entropy / scale,
            damaged.unhit / scale,
            hidden.ships / scale,
            (needed - damaged.unhit) / scale,
            hidden.entropy / scale,
            hidden.none,
            hidden.shortness,
            hidden.searches / scale,
            hidden.longest_search / scale,
            logarithm(1.0 + hidden.ships),
            f64::from(analysis.intel.rules().touching()),
            f64::from(analysis.intel.rules().named() == Naming::Hit),
        ];
        PositionSummary {
            known: needed as f32,
            scale: scale as f32,
            inputs: inputs.map(|figure| figure as f32),
        }
    }
}

/// Expected figures about the ships that have not been hit.
struct HiddenShips {
    /// The number of them.
    ships: f64,
    /// The number that are one cell long.
    singles: f64,
    /// The chance that there are none.
    none: f64,
    /// The entropy of their places.
    entropy: f64,
    /// One over the length of the shortest of them.
    shortness: f64,
    /// The rough number of shots that would find each ship alone, summed over the ships.
    searches: f64,
    /// The largest of those numbers.
    longest_search: f64,
    /// Each cell's chance of holding one of them, with short ships counting most.
    cells: CellScores,
}

impl HiddenShips {
    fn of(analysis: &Analysis) -> HiddenShips {
        let mut ships = 0.0;
        let mut singles = 0.0;
        let mut none = 1.0;
        let mut entropy = 0.0;
        let mut shortness = 0.0;
        let mut searches = 0.0;
        let mut longest_search = 0.0;
        let mut cells = CellScores::ZERO;
        for group in &analysis.position.groups {
            let chances = &analysis.chances[group.hidden.clone()];
            let count = chances.iter().sum::<f64>();
            let length = f64::from(group.length);
            if count < 1e-9 {
                continue;
            }
            let mut squares = 0.0;
            for (candidate, &chance) in analysis.position.candidates[group.hidden.clone()]
                .iter()
                .zip(chances)
            {
                cells.add(candidate.placement, chance / length);
                entropy += entropy_term(chance / count) * count;
                squares += chance * chance;
            }
            let absent = power(
                (1.0 - count / f64::from(group.count)).max(0.0),
                group.count.into(),
            );
            let search = count * count / squares / (length * length + 1.0);
            ships += count;
            singles += if group.length == 1 { count } else { 0.0 };
            none *= absent;
            // Groups come longest first, so each overrules those before it if it is hidden.
            shortness = shortness * absent + (1.0 - absent) / length;
            searches += search * count;
            longest_search = (search * (1.0 - absent)).max(longest_search);
        }
        HiddenShips {
            ships,
            singles,
            none,
            entropy,
            shortness,
            searches,
            longest_search,
            cells,
        }
    }
}

/// Expected figures about the ships that have been hit but not sunk.
pub struct DamagedShips {
    /// The number of them.
    pub ships: f64,
    /// The entropy of their places.
    entropy: f64,
    /// The number of their cells not yet hit.
    unhit: f64,
    /// Each cell's chance of holding one of them.
    pub cells: CellScores,
}

impl DamagedShips {
    pub fn of(analysis: &Analysis) -> DamagedShips {
        let position = &analysis.position;
        let mut damaged = DamagedShips {
            ships: 0.0,
            entropy: 0.0,
            unhit: 0.0,
            cells: CellScores::ZERO,
        };
        for candidate in position
            .groups_afloat()
            .flat_map(|group| group.damaged.clone())
        {
            let placement = position.candidates[candidate].placement;
            let chance = analysis.chances[candidate];
            damaged.ships += chance;
            damaged.entropy += entropy_term(chance);
            damaged.unhit += chance * (placement.cells & position.unfired).len() as f64;
            damaged.cells.add(placement, chance);
        }
        damaged
    }
}

/// Returns `-p ln p` for a chance `p`.
fn entropy_term(chance: f64) -> f64 {
    if chance > 1e-12 {
        -chance * logarithm(chance)
    } else {
        0.0
    }
}
