//! Judges shots by their chance alone.

use super::{Advice, Hint, Judgement, Piece, Reason, SHOT, TOLERANCE};
use crate::engine::EngineError;
use crate::engine::coach::{CERTAIN, Chances};
use crate::model::{CellSet, Intel, Shot};

/// Judges the volleys that follow `before`.
pub fn judge(before: &Intel, volleys: &[Vec<Shot>]) -> Result<Piece, EngineError> {
    let (rules, mut intel, mut shots) = (before.rules(), before.clone(), Vec::new());
    let cells: i32 = rules.ships().iter().map(|&length| i32::from(length)).sum();
    let par = super::level_scores(rules).map_or((rules.board().len() as i32 + 2 * cells) * SHOT / 3, |all| all[3]);
    for volley in volleys {
        let chances = Chances::of(&intel)?;
        let best = hint(&intel, 1, volley.iter().map(|shot| shot.cell).collect(), CellSet::EMPTY)?.shots.pop();
        for shot in volley {
            let chance = chances.at(shot.cell);
            let top = best.map_or(1, |best| best.chance).max(chance);
            let cost = ((top - chance) * 100 / top) as i32;
            let reason = match chance {
                0 => Reason::RuledOut,
                _ if cost >= TOLERANCE => Reason::LessLikely,
                _ => Reason::Sound,
            };
            let surprise = i32::from(shot.answer.is_hit()) * SHOT - (chance / (CERTAIN / 100)) as i32;
            let better = best.filter(|_| reason.is_fault());
            shots.push(Judgement {
                cost,
                luck: 2 * surprise,
                chance,
                exact: chances.exact,
                why: reason.alone(),
                better,
            });
        }
        intel = Intel::from_true_answers(rules, [intel.shots(), volley].concat());
    }
    Ok(Piece { par, left: par * (cells - intel.hits().len() as i32) / cells, shots })
}

/// Up to `count` shots to add to those `aimed`, none of them `marked`.
pub fn hint(intel: &Intel, count: usize, aimed: CellSet, marked: CellSet) -> Result<Hint, EngineError> {
    let Chances { exact, ranked } = Chances::of(intel)?;
    let open = ranked.into_iter().filter(|&(cell, chance)| chance > 0 && !(aimed | marked).contains(cell));
    let shots = open.take(count).map(|(cell, chance)| Advice { cell, chance, why: Reason::Sound.alone() });
    Ok(Hint { exact, shots: shots.collect() })
}

/// What the best known play averages.
pub fn par(rules: &crate::model::Rules) -> Result<i32, EngineError> {
    Ok(judge(&Intel::from_true_answers(rules, Vec::new()), &[])?.par)
}
