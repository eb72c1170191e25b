//! Styles that only a player's own fleets can show: favourite berths and cells, or never the same cells twice.

use super::common::Common;
use super::{Habit, TOUCHES, chance};
use crate::engine::atlas::{Atlas, Berth};
use crate::engine::scores::Scores;
use crate::engine::style::{Style, shares};
use crate::model::limits::LENGTHS;
use crate::model::{CellSet, Fleet};

/// Enough games to tell a bias from luck. Each is judged afresh for every bias.
const JUDGED: usize = 12;
/// No run of luck, good or bad, settles the matter for good.
const ODDS_LIMITS: (f64, f64) = (1e-3, 300.0);

#[derive(Clone, Copy)]
enum Bias {
    /// This share of the ships go back to a berth used before.
    Berths(f64),
    /// The same cells again. It takes this many games to half believe what they show.
    Cells(f64),
    /// Away from the last game's cells.
    Elsewhere,
}

/// Each with its odds against a player without quirks.
const QUIRKS: [(Bias, f64); 5] = [
    (Bias::Berths(0.25), 0.04),
    (Bias::Berths(0.75), 0.02),
    (Bias::Cells(3.0), 0.02),
    (Bias::Cells(15.0), 0.04),
    (Bias::Elsewhere, 0.04),
];

/// Adds each bias that would have foretold the `fresh` fleets well enough, as a change to the likeliest habit.
pub fn add(
    atlas: &Atlas,
    common: &Common,
    fresh: &[Vec<&Berth>],
    past: &[Fleet],
    habits: &mut Vec<Habit>,
) {
    let total = |habit: &Habit| habit.shares.iter().sum::<f64>();
    let likeliest = habits.iter().reduce(|best, habit| {
        if total(habit) > total(best) {
            habit
        } else {
            best
        }
    });
    let (Some(likeliest), Some(last)) = (likeliest, past.last()) else {
        return;
    };
    let base = likeliest.style.weights.clone();
    let touches: [f64; TOUCHES] =
        std::array::from_fn(|touch| habits.iter().map(|habit| habit.shares[touch]).sum());
    for (bias, mut odds) in QUIRKS {
        for game in fresh.len().saturating_sub(JUDGED).max(1)..fresh.len() {
            let last = fresh[game - 1]
                .iter()
                .fold(CellSet::EMPTY, |cells, berth| cells | berth.cells);
            let foretold = bias.weights(atlas, &base, &fresh[..game], last);
            let merit =
                |weights: &[f32]| chance(weights, &fresh[game]) / common.unearned(atlas, weights);
            odds *= merit(&foretold) / merit(&base);
            odds = odds.clamp(ODDS_LIMITS.0, ODDS_LIMITS.1);
        }
        if odds > super::NEGLIGIBLE {
            let weights = bias.weights(atlas, &base, fresh, last.cells());
            let style = Style::new(atlas, &|berth| weights[berth.number].into());
            habits.push(Habit {
                style,
                shares: touches.map(|share| share * odds),
            });
        }
    }
}

impl Bias {
    /// The weights to expect after the `earlier` fleets, of which there is at least one.
    fn weights(
        self,
        atlas: &Atlas,
        base: &[f32],
        earlier: &[Vec<&Berth>],
        last: CellSet,
    ) -> Vec<f32> {
        let usual = |berth: &Berth| f64::from(base[berth.number]);
        let games = earlier.len() as f64;
        let mut ships = [0.0; LENGTHS];
        atlas
            .rules
            .ships()
            .iter()
            .for_each(|&length| ships[usize::from(length)] += 1.0);
        let ships = |berth: &Berth| ships[usize::from(berth.place.length())];
        match self {
            Bias::Berths(share) => {
                let mut used = vec![0.0; base.len()];
                earlier
                    .iter()
                    .flatten()
                    .for_each(|berth| used[berth.number] += share / games / ships(berth));
                shares(atlas, &|berth| {
                    usual(berth) * (1.0 - share) + used[berth.number]
                })
            }
            Bias::Cells(doubt) => {
                let (mut used, mut expected) = (Scores::ZERO, Scores::ZERO);
                earlier
                    .iter()
                    .flatten()
                    .for_each(|berth| used.add(berth, 1.0));
                atlas
                    .berths
                    .iter()
                    .for_each(|berth| expected.add(berth, usual(berth) * ships(berth)));
                shares(atlas, &|berth| {
                    let liking = (used.sum(berth) / expected.sum(berth) + doubt) / (games + doubt);
                    usual(berth) * liking * liking
                })
            }
            Bias::Elsewhere => shares(atlas, &|berth| {
                usual(berth)
                    * if berth.cells.intersects(last) {
                        0.15
                    } else {
                        1.0
                    }
            }),
        }
    }
}
