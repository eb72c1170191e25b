//! What to expect of an opponent's fleet before a shot is fired: a mixture of habits, weighed by Bayes' rule on the
//! fleets that they hid before.
//!
//! A habit is a [`Style`], which weighs each ship's berth, and a factor for each pair of ships that touch.

mod common;
mod likings;
mod personal;
mod reuse;

use std::rc::Rc;

use common::Common;

use super::arithmetic::power;
use super::atlas::{Atlas, Berth, touching_pairs};
use super::memo::Memo;
use super::style::Style;
use crate::model::{CellSet, Fleet, Rules};

/// Older fleets say little about the next.
pub const REMEMBERED: usize = 40;
/// The chance that a player takes up a new habit between two games.
const FICKLENESS: f64 = 0.01;
/// Habits less likely than this are left out of a game, to save time.
const NEGLIGIBLE: f64 = 0.002;
pub const TOUCHES: usize = 4;

pub struct Habit {
    pub style: Style,
    /// The chance of this style with each of the touch factors.
    pub shares: [f64; TOUCHES],
}

pub struct Habits {
    rules: Rules,
    past: Vec<Fleet>,
    /// What each pair of touching ships multiplies a layout's weight by.
    pub touches: [f64; TOUCHES],
    pub likely: Vec<Habit>,
    /// Whole fleets that may come again, each with its cells and its odds against a new fleet.
    pub repeats: Vec<(CellSet, Fleet, f64)>,
}

impl Habits {
    pub fn of(atlas: &Atlas, past: &[Fleet]) -> Rc<Habits> {
        thread_local!(static LATEST: Memo<Habits> = const { Memo::new() });
        let past = &past[past.len().saturating_sub(REMEMBERED)..];
        LATEST.with(|latest| {
            latest.get(
                |kept| kept.rules == atlas.rules && kept.past == past,
                || Habits::learn(atlas, past),
            )
        })
    }

    fn learn(atlas: &Atlas, given: &[Fleet]) -> Habits {
        let rules = &atlas.rules;
        // A fleet made for other rules teaches nothing.
        let past: Vec<Fleet> = given
            .iter()
            .filter_map(|fleet| Fleet::new(rules, fleet.places().to_vec()).ok())
            .collect();
        let (fresh, repeats) = reuse::sort_out(rules, &past);
        let fresh: Vec<Vec<&Berth>> = fresh
            .iter()
            .map(|fleet| {
                fleet
                    .places()
                    .iter()
                    .filter_map(|&place| atlas.find(place))
                    .collect()
            })
            .collect();

        let common = Common::of(atlas);
        let mut shares: Vec<_> = common.habits.iter().map(|habit| habit.shares).collect();
        for fleet in &fresh {
            let (pairs, mut total) = (touching_pairs(fleet), 0.0);
            for ((habit, usual), shares) in common.habits.iter().zip(&common.usual).zip(&mut shares)
            {
                let placed = chance(&habit.style.weights, fleet);
                for (which, share) in shares.iter_mut().enumerate() {
                    *share *= placed * power(common.touches[which], pairs) / usual[which];
                    total += *share;
                }
            }
            for (shares, habit) in shares.iter_mut().zip(&common.habits) {
                for (share, prior) in shares.iter_mut().zip(habit.shares) {
                    *share = *share / total * (1.0 - FICKLENESS) + prior * FICKLENESS;
                }
            }
        }
        let mut likely = Vec::new();
        for (habit, shares) in common.habits.iter().zip(shares) {
            if shares.iter().sum::<f64>() > NEGLIGIBLE {
                likely.push(Habit {
                    style: habit.style.clone(),
                    shares,
                });
            }
        }
        personal::add(atlas, &common, &fresh, &past, &mut likely);
        Habits {
            rules: rules.clone(),
            past: given.to_vec(),
            touches: common.touches,
            likely,
            repeats,
        }
    }
}

/// The chance of drawing these berths, each on its own.
pub fn chance(weights: &[f32], berths: &[&Berth]) -> f64 {
    berths
        .iter()
        .map(|berth| f64::from(weights[berth.number]))
        .product()
}
