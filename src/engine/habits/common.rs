//! The habits that anyone may have, and how often a stranger has them.

use std::rc::Rc;

use super::{Habit, TOUCHES, likings};
use crate::engine::atlas::Atlas;
use crate::engine::memo::Memo;
use crate::engine::odds;
use crate::engine::position::Position;
use crate::engine::style::Style;
use crate::model::{Intel, Rules};

/// A player with a style is taken to mind about touching this much less often than one without.
const SECOND_HABIT: f64 = 0.15;
/// A board is crowded if fewer independent draws of a fleet than this are legal.
const CROWDED: f64 = 0.1;

pub struct Common {
    rules: Rules,
    pub touches: [f64; TOUCHES],
    pub habits: Vec<Habit>,
    /// For each habit and touch factor, the mean weight that a whole fleet's pairs give each other.
    pub usual: Vec<[f64; TOUCHES]>,
    /// On a crowded board, how many times likelier each berth is in a shuffle than on its own. Otherwise empty.
    crush: Vec<f64>,
}

impl Common {
    pub fn of(atlas: &Atlas) -> Rc<Common> {
        thread_local!(static LATEST: Memo<Common> = const { Memo::new() });
        LATEST.with(|latest| latest.get(|kept| kept.rules == atlas.rules, || Common::new(atlas)))
    }

    fn new(atlas: &Atlas) -> Common {
        let rules = &atlas.rules;
        // Never, seldom, without caring, and on purpose.
        let (touches, touch_shares) = match rules.touching() {
            true => ([0.002, 0.3, 1.0, 3.0], [0.2, 0.02, 0.63, 0.15]),
            false => ([0.0; TOUCHES], [1.0, 0.0, 0.0, 0.0]),
        };
        let mut common = Common {
            rules: rules.clone(),
            touches,
            habits: Vec::new(),
            usual: Vec::new(),
            crush: Vec::new(),
        };
        for (style, share) in likings::styles(atlas) {
            let mut shares = touch_shares.map(|touch| touch * share);
            for (share, touch) in shares.iter_mut().zip(touches) {
                if rules.touching() && touch != 1.0 && !common.habits.is_empty() {
                    *share *= SECOND_HABIT;
                }
            }
            common
                .usual
                .push(touches.map(|touch| all_pairs(rules, &style, touch)));
            common.habits.push(Habit { style, shares });
        }
        if common.usual[0][2] < CROWDED {
            common.allow_for_crowding(atlas);
        }
        common
    }

    /// On a crowded board pairs are far from independent, and a style would get the credit for where the crush puts
    /// the ships anyway. So each is made to do no better on shuffled fleets, ship by ship, than no style at all.
    fn allow_for_crowding(&mut self, atlas: &Atlas) {
        let position = Position::new(atlas, &Intel::from_true_answers(&atlas.rules, Vec::new()));
        let Some(chances) = odds::rough_chances(&position) else {
            return;
        };
        self.crush = vec![0.0; atlas.berths.len()];
        for (spot, chance) in position.spots.iter().zip(chances) {
            let squad = &position.squads[spot.squad];
            self.crush[spot.berth.number] =
                chance * squad.spots().len() as f64 / f64::from(squad.count);
        }
        let plain = self.usual[0];
        for habit in 0..self.habits.len() {
            let gain = self.unearned(atlas, &self.habits[habit].style.weights);
            self.usual[habit]
                .iter_mut()
                .zip(plain)
                .for_each(|(usual, plain)| *usual = usual.max(plain * gain));
        }
    }

    /// How many times better than no style these weights foretell a shuffled fleet, thanks to the crush alone.
    pub fn unearned(&self, atlas: &Atlas, weights: &[f32]) -> f64 {
        let mean = |&length: &u8| {
            atlas
                .of_length(length)
                .map(|berth| self.crush[berth] * f64::from(weights[berth]))
                .sum::<f64>()
        };
        if self.crush.is_empty() {
            1.0
        } else {
            self.rules.ships().iter().map(mean).product()
        }
    }
}

/// Takes the pairs as independent.
fn all_pairs(rules: &Rules, style: &Style, touch: f64) -> f64 {
    let (ships, mut weight) = (rules.ships(), 1.0);
    for (ship, &length) in ships.iter().enumerate() {
        ships[..ship]
            .iter()
            .for_each(|&other| weight *= style.pair(length, other, touch));
    }
    weight
}
