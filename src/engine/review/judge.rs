//! Judges the volleys of a hunt, and gives the hint that it would approve.

use super::cost::Costs;
use super::explain::Explainer;
use super::known::Known;
use super::outlook::Outlook;
use super::salvo::{self, Swap};
use super::value::Summary;
use super::{Advice, Hint, Judgement, ONE_SHOT, ReviewChunk, TOLERANCE, answers};
use crate::engine::atlas::Atlas;
use crate::engine::coach::Chances;
use crate::engine::fitted::{LEVELS, VALUE};
use crate::engine::position::Position;
use crate::engine::{EngineError, layouts};
use crate::model::{Cell, CellSet, Intel, Preset, Rules, RulesSetup, Shot, Stock, Turn};

/// Spots to try in search of a contradiction.
const CHECK_BUDGET: usize = 200_000;
/// The share of misses that each further shot of a salvo adds, by being fired blind. It gives the salvo preset's par.
const BLIND_MISSES: f64 = 0.06;

/// Judges the volleys that follow `before`. Their shots must be well formed.
pub fn judge(before: &Intel, volleys: &[Vec<Shot>]) -> Result<ReviewChunk, EngineError> {
    judge_by(|outlook| Known::new(outlook), before, volleys)
}

/// [`judge`], with the chances that `know` gives.
pub(in crate::engine) fn judge_by(
    know: for<'a> fn(&'a Outlook<'a>) -> Result<Known<'a>, EngineError>,
    before: &Intel,
    volleys: &[Vec<Shot>],
) -> Result<ReviewChunk, EngineError> {
    let (rules, atlas) = (before.rules(), Atlas::of(before.rules()));
    let par = par(rules)?;
    check(&atlas, &before.after(&volleys.concat()))?;
    let (mut outlook, mut shots) = (Outlook::new(&atlas, before.clone()), Vec::new());
    for volley in volleys {
        let first = shots.len();
        for (number, &shot) in volley.iter().enumerate() {
            let known = know(&outlook)?;
            if number == 0 {
                shots.extend(judge_volley(
                    &known,
                    &volley.iter().map(|shot| shot.cell).collect::<Vec<_>>(),
                ));
            }
            let next = outlook.after(shot);
            shots[first + number].luck = hundredths(luck(&known, shot, &next));
            outlook = next;
        }
    }
    let left = if outlook.intel.shots().is_empty() {
        par
    } else {
        hundredths(value(&outlook))
    };
    Ok(ReviewChunk {
        par,
        left,
        unfired: outlook.position.unfired.len() as i32,
        shots,
    })
}

/// Up to `count` shots to add to those `aimed`, none of them `marked`.
pub fn hint(
    intel: &Intel,
    count: usize,
    aimed: CellSet,
    marked: CellSet,
) -> Result<Hint, EngineError> {
    let atlas = Atlas::of(intel.rules());
    check(&atlas, intel)?;
    let outlook = Outlook::new(&atlas, intel.clone());
    let known = Known::new(&outlook)?;
    let mut hint = Hint {
        exact: known.exact,
        shots: advise(&known, count, aimed, marked),
    };
    if !known.exact {
        // One position can afford the full odds, and the player may have them in view.
        let chances = Chances::of(intel)?;
        hint.exact = chances.exact;
        hint.shots
            .iter_mut()
            .for_each(|shot| shot.chance = chances.at(shot.cell));
        hint.shots.retain(|shot| shot.chance > 0);
    }
    Ok(hint)
}

/// What the best known play averages, with no weapon: measured for the presets, and otherwise the value of the empty board.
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
    Ok(hundredths(value(&Outlook::new(
        &Atlas::of(rules),
        Intel::from_true_answers(rules, Vec::new()),
    ))))
}

/// The shots that a hint gives, with the review's own chances.
pub(in crate::engine) fn advise(
    known: &Known,
    count: usize,
    aimed: CellSet,
    marked: CellSet,
) -> Vec<Advice> {
    let cells = match count + aimed.len() {
        1 if count == 1 => best(known, &Costs::new(known.outlook), marked)
            .into_iter()
            .collect(),
        _ => salvo::choose(known, count, aimed, marked),
    };
    let explainer = Explainer::new(known);
    cells
        .into_iter()
        .map(|cell| Advice {
            cell,
            chance: known.chance(cell),
            why: explainer.merit(cell),
        })
        .collect()
}

fn check(atlas: &Atlas, intel: &Intel) -> Result<(), EngineError> {
    match layouts::ruled_out(&Position::new(atlas, intel), CHECK_BUDGET) {
        true => Err(EngineError::ruled_out(intel.rules())),
        false => Ok(()),
    }
}

/// All but the luck.
fn judge_volley(known: &Known, cells: &[Cell]) -> Vec<Judgement> {
    let swaps = if let [cell] = *cells {
        vec![judge_single(known, cell)]
    } else {
        salvo::judge(known, cells)
    };
    let (explainer, volley) = (Explainer::new(known), cells.iter().copied().collect());
    let judgement = |(&cell, Swap { cost, better }): (&Cell, Swap)| {
        let (chance, better) = (known.chance(cell), better.filter(|_| cost >= TOLERANCE));
        let why = match better {
            _ if chance == 0 => explainer.hopeless(cell),
            Some(better) => explainer.fault(cell, better, volley),
            None => explainer.merit(cell),
        };
        let better = better.map(|cell| Advice {
            cell,
            chance: known.chance(cell),
            why: explainer.merit(cell),
        });
        Judgement {
            cost,
            luck: 0,
            chance,
            exact: known.exact,
            why,
            better,
        }
    };
    cells.iter().zip(swaps).map(judgement).collect()
}

fn judge_single(known: &Known, cell: Cell) -> Swap {
    let costs = Costs::new(known.outlook);
    let better = best(known, &costs, CellSet::EMPTY);
    // The true chances may have overruled the best known play, and then its stand-in is the measure.
    let beyond = |better: Cell| (cost(known, &costs, cell) - cost(known, &costs, better)).max(0.0);
    Swap {
        cost: hundredths(known.plain_cost(cell).or(better.map(beyond)).unwrap_or(0.0)),
        better,
    }
}

fn cost(known: &Known, costs: &Costs, cell: Cell) -> f64 {
    known.plain_cost(cell).unwrap_or_else(|| costs.of(cell))
}

/// The shot of the best known play, or else the cheapest, and of those the likeliest.
fn best(known: &Known, costs: &Costs, marked: CellSet) -> Option<Cell> {
    let open = known.possible - marked;
    let rank = |&cell: &Cell| {
        (
            hundredths(cost(known, costs, cell)),
            u32::MAX - known.chance(cell),
        )
    };
    let planned = costs.best.filter(|&best| open.contains(best));
    // The coach teaches to finish a hit, so it leaves one only for a gain.
    let leads = open & known.outlook.intel.live_hits().sides();
    let lead = || {
        leads
            .iter()
            .min_by_key(rank)
            .filter(|cell| rank(cell).0 == 0)
    };
    planned
        .filter(|&best| leads.contains(best))
        .or_else(lead)
        .or(planned)
        .or_else(|| open.iter().min_by_key(rank))
}

/// The mean value over the shot's possible answers, less the value after its real one. Whatever the errors of the
/// value, this averages to 0, which is what makes the score fair.
fn luck(known: &Known, shot: Shot, next: &Outlook) -> f64 {
    let real = value(next);
    let others = answers::possible(known.outlook, &known.by_spot, shot.cell).into_iter();
    let gains = others
        .filter(|&(answer, _)| answer != shot.answer)
        .map(|(answer, chance)| {
            chance * (value(&known.outlook.after(Shot { answer, ..shot })) - real)
        });
    gains.sum()
}

fn value(outlook: &Outlook) -> f64 {
    let (rules, hits) = (outlook.intel.rules(), outlook.hits_needed() as f64);
    let blind = if rules.turn() == Turn::Salvo {
        rules.ships().len() - 1
    } else {
        0
    };
    let misses = (f64::from(Summary::of(outlook).value(&VALUE)) - hits)
        * (1.0 + BLIND_MISSES * blind as f64);
    (hits + misses).min(outlook.position.unfired.len() as f64)
}

fn hundredths(shots: f64) -> i32 {
    (shots * f64::from(ONE_SHOT)).round() as i32
}
