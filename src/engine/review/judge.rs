//! Judges the volleys of a hunt by cost and luck.

use super::analysis::{Analysis, check_consistent};
use super::explain::Explainer;
use super::hint::advise;
use super::par::{par, unarmed};
use super::review_odds::{OddsSource, ReviewOdds};
use super::value::Value;
use super::{
    Comparison, FAULT_THRESHOLD, Judgement, ONE_SHOT, Reason, ReviewChunk, hundredths, luck, salvo,
    single, weapons,
};
use crate::engine::EngineError;
use crate::engine::all_placements::AllPlacements;
use crate::engine::coach::millionths;
use crate::model::{Cell, CellSet, Intel, Shot, Stock, Strike, Volley};

/// Judges the plain volleys that follow `before`, as if no weapon were left. Their shots must be well formed. The luck
/// is that of a player who follows up their hits.
pub fn judge(before: &Intel, volleys: &[Vec<Shot>]) -> Result<ReviewChunk, EngineError> {
    judge_plain_with(|analysis| ReviewOdds::new(analysis), before, volleys)
}

/// Does what [`judge`] does, with the chances that `odds_of` gives.
pub(in crate::engine) fn judge_plain_with(
    odds_of: OddsSource,
    before: &Intel,
    volleys: &[Vec<Shot>],
) -> Result<ReviewChunk, EngineError> {
    let volleys: Vec<Volley> = volleys.iter().map(|shots| Volley::plain(shots)).collect();
    let mut chunk = judge_with(odds_of, &before.clone().with_stock(Stock::NONE), &volleys)?;
    chunk.par = par(&unarmed(before.rules()))?;
    Ok(chunk)
}

/// Judges the volleys that follow `before`, for a shooter with its stock of weapons.
pub(super) fn judge_with(
    odds_of: OddsSource,
    before: &Intel,
    volleys: &[Volley],
) -> Result<ReviewChunk, EngineError> {
    let rules = before.rules();
    let all_placements = AllPlacements::of(rules);
    let par = par(rules)?;
    let end = volleys
        .iter()
        .fold(before.clone(), |intel, volley| intel.after_volley(volley));
    check_consistent(&all_placements, &end)?;
    let mut analysis = Analysis::new(&all_placements, before.clone());
    let mut shots = Vec::new();
    for volley in volleys {
        analysis = match volley.strike {
            Some(strike) => judge_strike(odds_of, analysis, strike, volley, &mut shots)?,
            None => judge_shots(odds_of, analysis, &volley.shots, &mut shots)?,
        };
    }
    let value = Value::of(&analysis);
    let has_begun = !end.shots().is_empty() || !end.soundings().is_empty();
    Ok(ReviewChunk {
        par,
        left: if has_begun {
            hundredths(value.shots)
        } else {
            par
        },
        saved_by_weapons: hundredths(value.saved_by_weapons),
        unfired: analysis.position.unfired.len() as i32,
        shots,
        prospects: Vec::new(),
    })
}

/// Adds the judgement of each shot of a plain volley, and returns the position after it.
fn judge_shots<'a>(
    odds_of: OddsSource,
    mut analysis: Analysis<'a>,
    shots: &[Shot],
    judgements: &mut Vec<Judgement>,
) -> Result<Analysis<'a>, EngineError> {
    let first = judgements.len();
    for (number, &shot) in shots.iter().enumerate() {
        let odds = odds_of(&analysis)?;
        let next = analysis.after(shot);
        let shot_luck = luck::of_shot(&odds, shot, &next);
        if number == 0 {
            let cells: Vec<Cell> = shots.iter().map(|shot| shot.cell).collect();
            judgements.extend(judge_volley(&odds, &cells));
            if let Some(strike) = weapons::best_strike(&analysis, shots.len()) {
                let loss = Value::of(&analysis).saved_by_weapons - shot_luck.saved_by_weapons;
                note_unused_weapon(&mut judgements[first], &analysis, strike, hundredths(loss));
            }
        }
        judgements[first + number].luck = hundredths(shot_luck.luck);
        analysis = next;
    }
    Ok(analysis)
}

/// Notes that a weapon was the best move. Waiting is a fault only if it costs enough of the weapons' worth, as it does
/// when the search is nearly over, and more than the choice of cell did.
fn note_unused_weapon(judgement: &mut Judgement, analysis: &Analysis, strike: Strike, loss: i32) {
    judgement.better_strike = Some(strike);
    if loss >= FAULT_THRESHOLD && loss >= judgement.cost {
        judgement.cost = (judgement.cost + loss).min(ONE_SHOT);
        judgement.why = weapons::explain(Reason::WeaponUnused, analysis, strike);
        judgement.better = None;
    }
}

/// Adds the judgement of a weapon, and returns the position after it.
fn judge_strike<'a>(
    odds_of: OddsSource,
    before: Analysis<'a>,
    strike: Strike,
    volley: &Volley,
    judgements: &mut Vec<Judgement>,
) -> Result<Analysis<'a>, EngineError> {
    let rules = before.intel.rules();
    let stock = before.intel.stock().less_one(strike.weapon());
    let value = Value::of(&before);
    let worth_if_kept = value.saved_by_weapons - weapons::saving(rules, stock, value.plain_misses);
    let judged = weapons::cost_of(&before, strike, worth_if_kept);
    let chance = luck::chance_of_any(odds_of, &before, weapons::open_reach(&before, strike))?;
    let odds = odds_of(&before)?;
    let mut judgement = Judgement {
        cost: judged.cost,
        luck: 0,
        chance: millionths(chance),
        exact: odds.exact,
        why: weapons::explain(judged.reason, &before, judged.better.unwrap_or(strike)),
        better: None,
        better_strike: judged.better,
    };
    if judged.reason.is_fault() && judged.better.is_none() {
        judgement.better = advise(&odds, 1, CellSet::EMPTY, CellSet::EMPTY).pop();
    }

    let centre = strike.cell(rules);
    let mut analysis = Analysis::new(
        before.position.all_placements,
        before.intel.clone().with_stock(stock),
    );
    let mut strike_luck = 0.0;
    if let Some(found) = volley.echo {
        (strike_luck, analysis) = luck::of_sonar(&analysis, centre, found, chance);
    }
    for &shot in &volley.shots {
        let next = analysis.after(shot);
        strike_luck += luck::of_shot(&odds_of(&analysis)?, shot, &next).luck;
        analysis = next;
    }
    judgement.luck = hundredths(strike_luck);
    judgements.push(judgement);
    Ok(analysis)
}

/// Returns whether these shots cost too little on average to be a fault. It goes by the belief, and so is quick.
pub(super) fn is_sound(intel: &Intel, shots: &[Shot]) -> bool {
    let all_placements = AllPlacements::of(intel.rules());
    let analysis = Analysis::new(&all_placements, intel.clone());
    let cells: Vec<Cell> = shots.iter().map(|shot| shot.cell).collect();
    let comparisons = compare(&ReviewOdds::from_belief(&analysis), &cells);
    let cost: i32 = comparisons.iter().map(|comparison| comparison.cost).sum();
    cost < FAULT_THRESHOLD * cells.len() as i32
}

/// Compares each shot of a volley with its best alternative.
fn compare(odds: &ReviewOdds, cells: &[Cell]) -> Vec<Comparison> {
    if let [cell] = *cells {
        vec![single::judge(odds, cell)]
    } else {
        salvo::judge(odds, cells)
    }
}

/// Judges each shot of a volley, leaving its luck at 0.
pub(super) fn judge_volley(odds: &ReviewOdds, cells: &[Cell]) -> Vec<Judgement> {
    let comparisons = compare(odds, cells);
    let explainer = Explainer::new(odds);
    let volley = cells.iter().copied().collect();
    let judgement = |(&cell, Comparison { cost, better }): (&Cell, Comparison)| {
        let chance = odds.chance(cell);
        let better = if cost >= FAULT_THRESHOLD {
            better
        } else {
            None
        };
        let why = if chance == 0 {
            explainer.hopeless(cell)
        } else if let Some(better) = better {
            explainer.fault(cell, better, volley)
        } else {
            explainer.merit(cell)
        };
        let better = better.map(|cell| explainer.advice(cell));
        Judgement {
            cost,
            luck: 0,
            chance,
            exact: odds.exact,
            why,
            better,
            better_strike: None,
        }
    };
    cells.iter().zip(comparisons).map(judgement).collect()
}
