//! What the Record keeps of the coach's judgements of a game: the skill score, and what each kind of mistake cost.

use crate::engine::coach::{Judgement, Mistake, ONE_SHOT, ReviewTotal};
use crate::model::Rules;

/// A mistake that costs less than this in a game is not worth advice.
const MIN_COST_FOR_ADVICE: i32 = ONE_SHOT;
/// A score may exceed par and the costs of its shots by less than this through chance alone.
const MIN_UNEXPLAINED_COST: i32 = 5 * ONE_SHOT;
/// What a mistake costs at present is its mean cost in this many games.
const RECENT_GAMES: usize = 5;
/// A mistake costs no more than it did in the worst of this many latest games, so that its lesson soon stops once the
/// player has learned it.
const LATEST_GAMES: usize = 2;

/// How well a side played, with its luck taken out. Scores and costs are in hundredths of a shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SkillScore {
    /// The number of shots that such play needs on average.
    pub score: i32,
    /// The lowest and highest that the score could be, if a lost game does not show how the player would have gone on.
    /// The `score` may then flatter, so a screen shows this range in its place, and a mean leaves the game out.
    pub range: Option<[i32; 2]>,
    /// Whether an older coach gave the score. It is kept until the game is scored again, or for good if its shots were
    /// deleted.
    pub is_outdated: bool,
    /// The number of shots that the best play needs on average under these rules.
    pub best_play_score: i32,
    /// The number of shots that might have hit, but had a clearly better alternative.
    pub weak_shots: i32,
    /// The number of shots that could not have hit.
    pub impossible_shots: i32,
    /// The cost of each [`Mistake`].
    pub(super) mistake_costs: [i32; Mistake::ALL.len()],
}

impl SkillScore {
    /// Returns whether a game can be scored. A very short game would score about par however it was played.
    pub fn is_possible(rules: &Rules, shots: usize) -> bool {
        2 * shots >= rules.ship_cells()
    }

    /// Sums up the judgements of one side's shots. Each comes with the mistake behind its shot, if there was one.
    pub fn of(
        total: ReviewTotal,
        judgements: impl Iterator<Item = (Judgement, Option<Mistake>)>,
    ) -> SkillScore {
        let mut skill_score = SkillScore {
            score: total.score.max(0),
            range: total.range,
            best_play_score: total.par,
            ..SkillScore::default()
        };
        for (judgement, mistake) in judgements {
            if !judgement.why.reason.is_fault() {
                continue;
            }
            if judgement.chance == 0 {
                skill_score.impossible_shots += 1;
            } else {
                skill_score.weak_shots += 1;
            }
            if let Some(mistake) = mistake {
                skill_score.mistake_costs[mistake as usize] += judgement.cost;
            }
        }
        skill_score
    }

    /// Adds what leaving hits has cost beyond `judged_cost`, which is the cost of all the shots one by one.
    ///
    /// Each shot is judged as if the best play followed it, and for the best play a hit can wait at little cost. For a
    /// player who never comes back to it, the cost shows only in the score. Half of that is charged, since their
    /// search may be to blame for the rest.
    pub fn charge_for_left_hits(&mut self, judged_cost: i32) {
        let [lowest, _] = self.bounds();
        let unexplained = lowest - self.best_play_score - judged_cost;
        if unexplained >= MIN_UNEXPLAINED_COST {
            self.mistake_costs[Mistake::Unfinished as usize] += unexplained / 2;
        }
    }

    /// Returns the lowest and highest that the score could be. They are equal unless it has a range.
    pub fn bounds(&self) -> [i32; 2] {
        self.range.unwrap_or([self.score; 2])
    }

    pub fn cost_of(&self, mistake: Mistake) -> i32 {
        self.mistake_costs[mistake as usize]
    }

    /// Returns the same score, with no cost for these mistakes.
    pub fn without(mut self, mistakes: &[Mistake]) -> SkillScore {
        for &mistake in mistakes {
            self.mistake_costs[mistake as usize] = 0;
        }
        self
    }

    /// Returns what a mistake costs in a game at present, judging by these games, oldest first.
    pub fn present_cost(games: &[SkillScore], mistake: Mistake) -> i32 {
        let latest_first = || games.iter().rev().map(|game| game.cost_of(mistake));
        let count = games.len().clamp(1, RECENT_GAMES);
        let mean = latest_first().take(count).sum::<i32>() / count as i32;
        mean.min(latest_first().take(LATEST_GAMES).max().unwrap_or(0))
    }

    /// Returns the mistake with the highest [present cost](SkillScore::present_cost), and that cost, if it is worth
    /// advice.
    pub fn costliest_mistake(games: &[SkillScore]) -> Option<(Mistake, i32)> {
        let costs = Mistake::ALL.map(|mistake| (mistake, SkillScore::present_cost(games, mistake)));
        let costliest = costs.into_iter().max_by_key(|&(_, cost)| cost);
        costliest.filter(|&(_, cost)| cost >= MIN_COST_FOR_ADVICE)
    }
}
