//! The text in which a skill score is stored, and what becomes of one that an older coach gave.

use super::SkillScore;
use crate::encoding;
use crate::engine::coach::{Mistake, ONE_SHOT};
use crate::model::{Rules, Turn};

/// Raise this when the coach's figures change. Games that were scored by an older version are then scored again.
const SCORING_VERSION: i32 = 2;
/// The version that took every player to finish the ships that they had hit, and knew no weapons.
const FIRST_VERSION: i32 = 1;
/// Hits that were left unfinished cost a player at least this share of par if they ignored them.
const PAR_PER_IGNORED_COST: i32 = 12;
impl SkillScore {
    /// Encodes the scoring version and then the figures, as a list of numbers. An outdated score keeps its own version
    /// and form, in which only a salvo has a cost of spare shots.
    pub fn encode(&self, rules: &Rules) -> String {
        let mut numbers = vec![
            SCORING_VERSION,
            self.score,
            self.best_play_score,
            self.weak_shots,
            self.impossible_shots,
        ];
        numbers.extend(self.mistake_costs);
        if self.is_outdated {
            numbers[0] = FIRST_VERSION;
            numbers.pop();
            if rules.turn() != Turn::Salvo {
                numbers.pop();
            }
        } else if let Some(range) = self.range {
            numbers.extend(range);
        }
        encoding::list(numbers.iter().map(i32::to_string))
    }

    /// Reads an encoded score. One that cannot be read is no loss, since it can be worked out again.
    pub fn read(text: &str, rules: &Rules) -> Option<SkillScore> {
        let mut fields = text.split('.');
        let mut next_number = || Some(i32::from(fields.next()?.parse::<u16>().ok()?));
        let version = next_number()?;
        if version != SCORING_VERSION && version != FIRST_VERSION {
            return None;
        }
        let mut skill_score = SkillScore {
            score: next_number()?,
            best_play_score: next_number()?,
            weak_shots: next_number()?,
            impossible_shots: next_number()?,
            is_outdated: version != SCORING_VERSION,
            ..SkillScore::default()
        };
        let costs = &mut skill_score.mistake_costs;
        for cost in &mut costs[..Mistake::SpareShots as usize] {
            *cost = next_number()?;
        }
        if let Some(cost) = next_number() {
            costs[Mistake::SpareShots as usize] = cost;
        } else if rules.turn() == Turn::Salvo {
            // Release 2 counted spare shots among those off a line, and in a salvo most of those are spare.
            costs.swap(Mistake::OffLine as usize, Mistake::SpareShots as usize);
        }
        if !skill_score.is_outdated {
            costs[Mistake::Weapons as usize] = next_number()?;
            if let Some(low) = next_number() {
                skill_score.range = Some([low, next_number()?.max(low)]);
            }
        }
        Some(skill_score)
    }

    /// Turns the outdated score of a lost game into a range if the player left their hits, since it then assumed that
    /// they would finish them later. The range ends at the mean of firing at random.
    pub fn allow_for_ignored_hits(&mut self, rules: &Rules) {
        let unfinished_cost = self.cost_of(Mistake::Unfinished);
        if !self.is_outdated || unfinished_cost < self.best_play_score / PAR_PER_IGNORED_COST {
            return;
        }
        let ship_cells = rules.ship_cells() as i32;
        let at_random = ONE_SHOT * ship_cells * (rules.water().len() as i32 + 1) / (ship_cells + 1);
        if at_random > self.score {
            self.range = Some([self.score, at_random]);
        }
    }
}
