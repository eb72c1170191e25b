//! Adds up the chunks of a review into a skill score. It needs nothing else of the engine, so the page can do it.

use super::{Judgement, ONE_SHOT, Prospect, Reason, ReviewChunk, forecast};
use crate::engine::coach::CERTAIN;

/// A range leaves out the lowest scores, and the highest, as long as their chance is below this.
const TAIL: u32 = CERTAIN / 20;
/// A score becomes a range if it could be too kind by more than par divided by this: 7 shots under the classic rules.
const PAR_PER_DOUBT: i32 = 6;

/// The skill score of a hunt, finished or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewTotal {
    /// What the best known play averages under these rules.
    pub par: i32,
    /// What this play averages over a whole hunt. In a finished one it is the shots plus the luck. It is near par plus
    /// the costs, but not equal to that: the costs are estimates, and the score does not rest on them.
    pub score: i32,
    /// The lowest and highest that the score could be, if an unfinished hunt does not show how the player would have
    /// gone on. The `score` is then only a guess that may flatter, so a screen shows the range in its place.
    pub range: Option<[i32; 2]>,
    /// What chance saved (above 0) or cost.
    pub luck: i32,
}

impl ReviewTotal {
    /// Adds up the chunks of a hunt, which must be in order from its first volley.
    pub fn of<'a>(chunks: impl IntoIterator<Item = &'a ReviewChunk>) -> ReviewTotal {
        let mut last = None;
        let mut shots = Vec::new();
        for chunk in chunks {
            last = Some(chunk);
            shots.extend_from_slice(&chunk.shots);
        }
        let luck: i32 = shots.iter().map(|shot| shot.luck).sum();
        let so_far = shots.len() as i32 * ONE_SHOT + luck;
        let mut total = ReviewTotal {
            par: 0,
            score: so_far,
            range: None,
            luck,
        };
        let Some(last) = last else {
            return total;
        };
        let prospects = all_prospects(&shots, last, so_far);
        let mut weighted_sum = 0;
        for prospect in &prospects {
            weighted_sum += i64::from(prospect.chance) * i64::from(prospect.score);
        }
        total.par = last.par;
        total.score = (weighted_sum / i64::from(CERTAIN)) as i32;
        let low = quantile(&prospects, TAIL).min(total.score);
        let high = quantile(&prospects, CERTAIN - TAIL);
        if high - total.score > last.par / PAR_PER_DOUBT {
            total.range = Some([low, high]);
        }
        total
    }
}

/// Returns the chunk's prospects, and one for a player who follows up their hits. Their chances add up to 1.
fn all_prospects(shots: &[Judgement], last: &ReviewChunk, so_far: i32) -> Vec<Prospect> {
    let most = so_far + last.unfired * ONE_SHOT;
    let mut prospects = Vec::new();
    let mut chance_left = CERTAIN;
    for prospect in &last.prospects {
        let chance = prospect.chance.min(chance_left);
        chance_left -= chance;
        // Nobody finishes sooner than the best play would, or fires at more cells than there are.
        let score = prospect.score.max(so_far + last.left).min(most);
        prospects.push(Prospect { chance, score });
    }
    let mut left = last.left;
    if !uses_weapons_well(shots) {
        left += last.saved_by_weapons;
    }
    prospects.push(Prospect {
        chance: chance_left,
        score: (so_far + left + forecast::future_waste(shots, left)).min(most),
    });
    prospects
}

/// Returns whether the player can be expected to use the weapons that are left as the best play would. One who has
/// misused a weapon cannot, and nor can one who has used none although the time for one had come.
fn uses_weapons_well(shots: &[Judgement]) -> bool {
    let mut has_used_one = false;
    let mut has_passed_one_over = false;
    for shot in shots {
        let reason = shot.why.reason;
        if reason.is_about_weapon() && reason.is_fault() {
            return false;
        }
        has_used_one |= reason == Reason::WeaponWellUsed;
        has_passed_one_over |= shot.better_strike.is_some();
    }
    has_used_one || !has_passed_one_over
}

/// Returns the lowest score for which it and the scores below it have at least this chance.
fn quantile(prospects: &[Prospect], chance: u32) -> i32 {
    let mut lowest = i32::MAX;
    for &Prospect { score, .. } in prospects {
        let no_higher = prospects.iter().filter(|other| other.score <= score);
        if no_higher.map(|other| other.chance).sum::<u32>() >= chance {
            lowest = lowest.min(score);
        }
    }
    lowest
}
