//! Judges the volleys of a hunt by cost and luck, and gives hints that the same judgement approves.

use super::analysis::Analysis;
use super::cost::ShotCosts;
use super::explain::Explainer;
use super::review_odds::ReviewOdds;
use super::salvo::{self, Comparison};
use super::value::PositionSummary;
use super::{Advice, FAULT_THRESHOLD, Hint, Judgement, ONE_SHOT, ReviewChunk, answers};
use crate::engine::all_placements::AllPlacements;
use crate::engine::coach::Chances;
use crate::engine::fitted::{LEVELS, VALUE_NETWORK};
use crate::engine::position::Position;
use crate::engine::{EngineError, layouts};
use crate::model::{Cell, CellSet, Intel, Preset, Rules, RulesSetup, Shot, Stock};

/// The number of candidates to try when looking for a contradiction.
const CHECK_BUDGET: usize = 200_000;
/// The share of misses that each further shot of a salvo adds, because it is fired before the others are answered. This
/// figure reproduces the salvo preset's par.
const BLIND_MISSES: f64 = 0.06;

/// Judges the volleys that follow `before`. Their shots must be well formed.
pub fn judge(before: &Intel, volleys: &[Vec<Shot>]) -> Result<ReviewChunk, EngineError> {
    judge_with(|analysis| ReviewOdds::new(analysis), before, volleys)
}

/// Does what [`judge`] does, with the chances that `odds_of` gives.
pub(in crate::engine) fn judge_with(
    odds_of: for<'a> fn(&'a Analysis<'a>) -> Result<ReviewOdds<'a>, EngineError>,
    before: &Intel,
    volleys: &[Vec<Shot>],
) -> Result<ReviewChunk, EngineError> {
    let rules = before.rules();
    let all_placements = AllPlacements::of(before.rules());
    let par = par(rules)?;
    check_consistent(&all_placements, &before.after(&volleys.concat()))?;
    let mut analysis = Analysis::new(&all_placements, before.clone());
    let mut shots = Vec::new();
    for volley in volleys {
        let first = shots.len();
        for (number, &shot) in volley.iter().enumerate() {
            let odds = odds_of(&analysis)?;
            if number == 0 {
                shots.extend(judge_volley(
                    &odds,
                    &volley.iter().map(|shot| shot.cell).collect::<Vec<_>>(),
                ));
            }
            let next = analysis.after(shot);
            shots[first + number].luck = hundredths(luck(&odds, shot, &next));
            analysis = next;
        }
    }
    let left = if analysis.intel.shots().is_empty() {
        par
    } else {
        hundredths(value(&analysis))
    };
    Ok(ReviewChunk {
        par,
        left,
        unfired: analysis.position.unfired.len() as i32,
        shots,
    })
}

/// Suggests up to `count` shots to add to those `aimed`. None of them is a `marked` cell.
pub fn hint(
    intel: &Intel,
    count: usize,
    aimed: CellSet,
    marked: CellSet,
) -> Result<Hint, EngineError> {
    let all_placements = AllPlacements::of(intel.rules());
    check_consistent(&all_placements, intel)?;
    let analysis = Analysis::new(&all_placements, intel.clone());
    let odds = ReviewOdds::new(&analysis)?;
    let mut hint = Hint {
        exact: odds.exact,
        shots: advise(&odds, count, aimed, marked),
    };
    if !odds.exact {
        // One position can afford the full odds, and the player may have them in view.
        let chances = Chances::of(intel)?;
        hint.exact = chances.exact;
        for shot in hint.shots.iter_mut() {
            shot.chance = chances.at(shot.cell);
        }
        hint.shots.retain(|shot| shot.chance > 0);
    }
    Ok(hint)
}

/// Returns what the best known play averages with no weapon. It is measured for the presets, and is otherwise the value
/// of the empty board.
pub fn par(rules: &Rules) -> Result<i32, EngineError> {
    let unarmed = Rules::new(RulesSetup {
        weapons: Stock::NONE,
        ..rules.setup().clone()
    });
    let preset = unarmed.ok().as_ref().and_then(Preset::of).map(Preset::name);
    if let Some(&(.., par)) = LEVELS.iter().find(|(name, ..)| Some(*name) == preset) {
        return Ok(par);
    }
    rules.check_fit()?;
    Ok(hundredths(value(&Analysis::new(
        &AllPlacements::of(rules),
        Intel::from_true_answers(rules, Vec::new()),
    ))))
}

/// Returns the shots of a hint, with the review's own chances.
pub(in crate::engine) fn advise(
    odds: &ReviewOdds,
    count: usize,
    aimed: CellSet,
    marked: CellSet,
) -> Vec<Advice> {
    let cells = if count == 1 && aimed.is_empty() {
        Vec::from_iter(best(odds, &ShotCosts::new(odds.analysis), marked))
    } else {
        salvo::choose(odds, count, aimed, marked)
    };
    let explainer = Explainer::new(odds);
    cells
        .into_iter()
        .map(|cell| Advice {
            cell,
            chance: odds.chance(cell),
            why: explainer.merit(cell),
        })
        .collect()
}

/// Fails if a short search proves that no layout explains the answers.
fn check_consistent(all_placements: &AllPlacements, intel: &Intel) -> Result<(), EngineError> {
    if layouts::ruled_out(&Position::new(all_placements, intel), CHECK_BUDGET) {
        return Err(EngineError::ruled_out(intel.rules()));
    }
    Ok(())
}

/// Judges each shot of a volley, leaving its luck at 0.
fn judge_volley(odds: &ReviewOdds, cells: &[Cell]) -> Vec<Judgement> {
    let comparisons = if let [cell] = *cells {
        vec![judge_single(odds, cell)]
    } else {
        salvo::judge(odds, cells)
    };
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
        let better = better.map(|cell| Advice {
            cell,
            chance: odds.chance(cell),
            why: explainer.merit(cell),
        });
        Judgement {
            cost,
            luck: 0,
            chance,
            exact: odds.exact,
            why,
            better,
        }
    };
    cells.iter().zip(comparisons).map(judgement).collect()
}

/// Compares a single shot with the best one.
fn judge_single(odds: &ReviewOdds, cell: Cell) -> Comparison {
    let costs = ShotCosts::new(odds.analysis);
    let better = best(odds, &costs, CellSet::EMPTY);
    let shots = if let Some(certain) = odds.certain_cost(cell) {
        certain
    } else if let Some(better) = better {
        // The true chances may have overruled the best known play. The shot is then measured against its replacement.
        (cost(odds, &costs, cell) - cost(odds, &costs, better)).max(0.0)
    } else {
        0.0
    };
    Comparison {
        cost: hundredths(shots),
        better,
    }
}

/// Returns the cost of a shot at the cell, in shots.
fn cost(odds: &ReviewOdds, costs: &ShotCosts, cell: Cell) -> f64 {
    odds.certain_cost(cell).unwrap_or_else(|| costs.of(cell))
}

/// Returns the shot to advise. That is the best known play's, unless it leaves a hit that could be followed up at no
/// cost. If the best known play's cell is marked or cannot hit, it is the cheapest cell, and of those the likeliest.
fn best(odds: &ReviewOdds, costs: &ShotCosts, marked: CellSet) -> Option<Cell> {
    let open = odds.possible - marked;
    let rank = |&cell: &Cell| {
        (
            hundredths(cost(odds, costs, cell)),
            u32::MAX - odds.chance(cell),
        )
    };
    let planned = costs.best.filter(|&best| open.contains(best));
    // The coach teaches to finish a hit, so it leaves one only for a gain.
    let leads = open & odds.analysis.intel.live_hits().sides();
    if planned.is_some_and(|best| leads.contains(best)) {
        return planned;
    }
    if let Some(lead) = leads.iter().min_by_key(rank)
        && hundredths(cost(odds, costs, lead)) == 0
    {
        return Some(lead);
    }
    planned.or_else(|| open.iter().min_by_key(rank))
}

/// Returns the mean value over the shot's possible answers, minus the value after its real answer. Whatever the errors
/// of the value, this averages to 0, which is what makes the score fair.
fn luck(odds: &ReviewOdds, shot: Shot, next: &Analysis) -> f64 {
    let real = value(next);
    let others = answers::possible(odds.analysis, &odds.by_candidate, shot.cell).into_iter();
    let gains = others
        .filter(|&(answer, _)| answer != shot.answer)
        .map(|(answer, chance)| {
            chance * (value(&odds.analysis.after(Shot { answer, ..shot })) - real)
        });
    gains.sum()
}

/// Returns the number of shots that the best known play still needs.
fn value(analysis: &Analysis) -> f64 {
    let rules = analysis.intel.rules();
    let hits = analysis.hits_needed() as f64;
    let blind = rules.largest_volley() - 1;
    let misses = (f64::from(PositionSummary::of(analysis).value(&VALUE_NETWORK)) - hits)
        * (1.0 + BLIND_MISSES * blind as f64);
    (hits + misses).min(analysis.position.unfired.len() as f64)
}

fn hundredths(shots: f64) -> i32 {
    (shots * f64::from(ONE_SHOT)).round() as i32
}
