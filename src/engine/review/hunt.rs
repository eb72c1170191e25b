//! Judges part of a hunt in the light of the whole, so that luck and the forecast suit the player's own style.

use std::ops::Range;

use super::judge::judge_with;
use super::review_odds::{OddsSource, ReviewOdds};
use super::style::Style;
use super::{ReviewChunk, as_share, hundredths, in_shots};
use crate::engine::EngineError;
use crate::model::{Intel, Rules, Volley};

/// Judges these volleys of one side's hunt, weapons included. The hunt must be well formed, and `rules` must have the
/// fleet that is fired at and the shooter's weapons.
pub fn judge_hunt(
    rules: &Rules,
    hunt: &[Volley],
    volleys: Range<usize>,
) -> Result<ReviewChunk, EngineError> {
    judge_hunt_with(|analysis| ReviewOdds::new(analysis), rules, hunt, volleys)
}

/// Does what [`judge_hunt`] does, with the chances that `odds_of` gives.
pub(in crate::engine) fn judge_hunt_with(
    odds_of: OddsSource,
    rules: &Rules,
    hunt: &[Volley],
    volleys: Range<usize>,
) -> Result<ReviewChunk, EngineError> {
    let mut intel = vec![Intel::from_true_answers(rules, Vec::new())];
    for (turn, volley) in hunt.iter().enumerate() {
        intel.push(intel[turn].after_volley(volley));
    }
    let mut chunk = judge_with(odds_of, &intel[volleys.start], &hunt[volleys.clone()])?;

    let style = Style::of(hunt, &intel);
    let mut judgements = chunk.shots.iter_mut();
    for turn in volleys.clone() {
        let volley = &hunt[turn];
        for (number, judgement) in judgements.by_ref().take(volley.shot_count()).enumerate() {
            let best_luck = in_shots(judgement.luck);
            let luck = if volley.strike.is_some() {
                style.luck_of_strike(turn, best_luck)
            } else {
                let chance = as_share(judgement.chance);
                style.luck_of_shot(
                    turn,
                    best_luck,
                    chance,
                    volley.shots[number].answer.is_hit(),
                )
            };
            judgement.luck = hundredths(luck);
        }
    }
    if volleys.end == hunt.len() && !hunt.is_empty() && chunk.left > 0 {
        chunk.prospects = style.prospects();
    }
    Ok(chunk)
}
