//! The habits that any player may have, and the prior chance of each for a stranger.

use std::rc::Rc;

use super::{Habit, TOUCH_FACTORS, preferences};
use crate::engine::all_placements::AllPlacements;
use crate::engine::distribution::PlacementDistribution;
use crate::engine::memo::Memo;
use crate::engine::odds;
use crate::engine::position::Position;
use crate::model::{Intel, Preset, Rules, Turn};

/// A player who prefers some placements is taken to care about touching this many times as often as one who does not.
const SECOND_HABIT: f64 = 0.15;
/// A board is crowded if less than this share of independently drawn fleets are legal.
const CROWDED: f64 = 0.1;

/// A board with less water than this is small. On one, the best play is hardly ahead of the hard level.
const SMALL_BOARD: usize = 70;

/// The common habits under some rules.
pub struct CommonHabits {
    rules: Rules,
    pub touch_factors: [f64; TOUCH_FACTORS],
    pub habits: Vec<Habit>,
    /// For each habit and touch factor, the mean weight of all the pairs of a fleet together.
    pub normalisers: Vec<[f64; TOUCH_FACTORS]>,
    /// On a crowded board, how many times likelier each placement is in a shuffled fleet than for a lone ship. On any
    /// other board it is empty.
    crowding: Vec<f64>,
}

impl CommonHabits {
    /// Returns the common habits for these rules. The latest result is cached.
    pub fn of(all_placements: &AllPlacements) -> Rc<CommonHabits> {
        thread_local!(static LATEST: Memo<CommonHabits> = const { Memo::new() });
        LATEST.with(|latest| {
            latest.get(
                |cached| cached.rules == all_placements.rules,
                || CommonHabits::new(all_placements),
            )
        })
    }

    fn new(all_placements: &AllPlacements) -> CommonHabits {
        let rules = &all_placements.rules;
        // The four factors are for ships that touch never, seldom, by chance and on purpose.
        let (touch_factors, touch_shares) = if rules.touching() {
            ([0.002, 0.3, 1.0, 3.0], [0.2, 0.02, 0.63, 0.15])
        } else {
            ([0.0; TOUCH_FACTORS], [1.0, 0.0, 0.0, 0.0])
        };
        let mut common = CommonHabits {
            rules: rules.clone(),
            touch_factors,
            habits: Vec::new(),
            normalisers: Vec::new(),
            crowding: Vec::new(),
        };
        for (distribution, share) in preferences::distributions(all_placements) {
            let mut shares = touch_shares.map(|touch_share| touch_share * share);
            for (share, touch_factor) in shares.iter_mut().zip(touch_factors) {
                if rules.touching() && touch_factor != 1.0 && !common.habits.is_empty() {
                    *share *= SECOND_HABIT;
                }
            }
            common.normalisers.push(
                touch_factors.map(|touch_factor| all_pairs(rules, &distribution, touch_factor)),
            );
            common.habits.push(Habit {
                distribution,
                shares,
            });
        }
        let trust = trust_in_habits(rules);
        if trust < 1.0 {
            common.scale_habits(trust);
        }
        if common.normalisers[0][2] < CROWDED {
            common.allow_for_crowding(all_placements);
        }
        common
    }

    /// Multiplies the prior chance of every habit by `factor`, and gives what that frees to the shuffled fleet.
    fn scale_habits(&mut self, factor: f64) {
        let mut freed = 0.0;
        for share in self.habits.iter_mut().flat_map(|habit| &mut habit.shares) {
            freed += *share * (1.0 - factor);
            *share *= factor;
        }
        // The first habit is the uniform one, and the third touch factor is for ships that touch by chance.
        self.habits[0].shares[2] += freed;
    }

    /// Corrects the normalisers on a crowded board. There, pairs of ships are far from independent, and a habit would
    /// get the credit for where crowding puts the ships anyway. After this, no habit predicts shuffled fleets better
    /// than the uniform one.
    fn allow_for_crowding(&mut self, all_placements: &AllPlacements) {
        let position = Position::new(
            all_placements,
            &Intel::from_true_answers(&all_placements.rules, Vec::new()),
        );
        let Some(chances) = odds::rough_chances(&position) else {
            return;
        };
        self.crowding = vec![0.0; all_placements.list.len()];
        for (candidate, chance) in position.candidates.iter().zip(chances) {
            let group = &position.groups[candidate.group];
            self.crowding[candidate.placement.number] =
                chance * group.candidates().len() as f64 / f64::from(group.count);
        }
        let uniform = self.normalisers[0];
        for habit in 0..self.habits.len() {
            let gain = self.crowding_gain(all_placements, &self.habits[habit].distribution.weights);
            for (normaliser, uniform) in self.normalisers[habit].iter_mut().zip(uniform) {
                *normaliser = normaliser.max(uniform * gain);
            }
        }
    }

    /// Returns how many times better than uniform weights these predict a shuffled fleet, through crowding alone.
    pub fn crowding_gain(&self, all_placements: &AllPlacements, weights: &[f32]) -> f64 {
        let mean = |&length: &u8| {
            all_placements
                .of_length(length)
                .map(|placement| self.crowding[placement] * f64::from(weights[placement]))
                .sum::<f64>()
        };
        if self.crowding.is_empty() {
            1.0
        } else {
            self.rules.ships().iter().map(mean).product()
        }
    }
}

/// Returns the factor on the prior chance that a stranger has any habit. Allowing for habits costs shots on a shuffled
/// fleet, and the admiral spends on them no more than its lead over the hard level. `cargo xtask bench engine presets`
/// measures that lead.
fn trust_in_habits(rules: &Rules) -> f64 {
    let has_wide_lead = !rules.touching() || rules.turn() == Turn::Salvo;
    if has_wide_lead || Preset::of(rules) == Some(Preset::Classic) {
        1.0
    } else if rules.water().len() < SMALL_BOARD {
        0.1
    } else {
        0.3
    }
}

/// Returns the mean weight of all the pairs of a fleet, treating the pairs as independent.
fn all_pairs(rules: &Rules, distribution: &PlacementDistribution, touch_factor: f64) -> f64 {
    let ships = rules.ships();
    let mut weight = 1.0;
    for (ship, &length) in ships.iter().enumerate() {
        for &other in ships[..ship].iter() {
            weight *= distribution.pair_weight(length, other, touch_factor);
        }
    }
    weight
}
