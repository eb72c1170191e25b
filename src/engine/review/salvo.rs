//! The costs of a salvo's shots. Each is compared with the best cell that was passed over, while the others stay as
//! they are.

use super::review_odds::ReviewOdds;
use super::{Comparison, FAULT_THRESHOLD, hundredths};
use crate::engine::admiral::salvo::{SalvoGains, with_plan_bonus};
use crate::engine::scores::CellScores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// A shot overlaps the others if they take away this share of its gain.
const OVERLAP: f64 = 0.3;
/// The most rounds of swaps that improve a hint.
const ROUNDS: usize = 8;

/// Compares each cell with its best alternative. The worst shot is swapped first, so that two shots are not both blamed
/// for one missed chance.
pub fn judge(odds: &ReviewOdds, cells: &[Cell]) -> Vec<Comparison> {
    let fired: CellSet = cells.iter().copied().collect();
    let mut comparisons: Vec<Comparison> = cells
        .iter()
        .map(|&cell| compare(odds, cell, fired, fired))
        .collect();
    let mut worst_first: Vec<usize> = (0..cells.len()).collect();
    worst_first.sort_by_key(|&shot| (-comparisons[shot].cost, cells[shot].index()));
    let mut improved = fired;
    for shot in worst_first {
        let again = compare(odds, cells[shot], improved, fired | improved);
        let cost = again.cost.min(comparisons[shot].cost);
        let better = again.better.or(comparisons[shot].better);
        comparisons[shot] = Comparison { cost, better };
        if let Some(better) = again.better
            && cost >= FAULT_THRESHOLD
        {
            improved = (improved - cells[shot].into()) | better.into();
        }
    }
    comparisons
}

/// Returns up to `count` cells to add to those `aimed`. It starts from the admiral's, and swaps them until the review
/// finds no fault.
pub fn choose(odds: &ReviewOdds, count: usize, aimed: CellSet, marked: CellSet) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut volley = aimed;
    while cells.len() < count
        && let Some(cell) = best(odds, &gains(odds, volley), volley | marked)
    {
        cells.push(cell);
        volley.insert(cell);
    }
    for _ in 0..ROUNDS {
        let before = volley;
        for cell in &mut cells {
            let comparison = compare(odds, *cell, volley, volley | marked);
            if let Some(better) = comparison.better
                && comparison.cost >= FAULT_THRESHOLD
            {
                volley = (volley - (*cell).into()) | better.into();
                *cell = better;
            }
        }
        if volley == before {
            break;
        }
    }
    cells
}

/// Returns the other shots that try for the same ships as this one, if they take away much of its gain.
pub fn overlapping(odds: &ReviewOdds, cell: Cell, volley: CellSet) -> CellSet {
    let others = volley - cell.into();
    if gains(odds, others)[cell] > (1.0 - OVERLAP) * gains(odds, CellSet::EMPTY)[cell] {
        return CellSet::EMPTY;
    }
    let candidates = odds
        .analysis
        .position
        .candidates
        .iter()
        .zip(&odds.by_candidate);
    let through = candidates
        .filter(|&(candidate, &chance)| chance > 0.0 && candidate.placement.cells.contains(cell));
    through.fold(CellSet::EMPTY, |cells, (candidate, _)| {
        cells | candidate.placement.cells
    }) & others
}

/// Compares one cell of the volley with the best cell that is not `barred`.
fn compare(odds: &ReviewOdds, cell: Cell, volley: CellSet, barred: CellSet) -> Comparison {
    let gains = gains(odds, volley - cell.into());
    let better = best(odds, &gains, barred);
    // The plan is one of many that are as good, so a shot must fall short both with it and without it.
    let share = |gains: &CellScores| {
        gains[cell]
            / gains
                .highest(odds.possible - barred)
                .max(gains[cell])
                .max(1e-300)
    };
    let share = share(&gains).max(share(&with_plan_bonus(gains.clone(), &odds.analysis.plan)));
    let cost = odds.certain_cost(cell).unwrap_or(if better.is_some() {
        shortfall_cost(1.0 - share)
    } else {
        0.0
    });
    Comparison {
        cost: hundredths(cost),
        better,
    }
}

/// Turns a shortfall in gain into shots. It is a rule of thumb, by which the costs of a hunt add up to about what each
/// level takes beyond par.
fn shortfall_cost(shortfall: f64) -> f64 {
    shortfall * shortfall.sqrt()
}

/// Returns the possible cell with the highest gain, of those that are not `barred`.
fn best(odds: &ReviewOdds, gains: &CellScores, barred: CellSet) -> Option<Cell> {
    with_plan_bonus(gains.clone(), &odds.analysis.plan)
        .best(odds.possible - barred, &mut Random::new(0))
}

/// Returns the gain from each cell, once these shots are aimed.
fn gains(odds: &ReviewOdds, aimed: CellSet) -> CellScores {
    let mut gains = SalvoGains::new(&odds.analysis.position, &odds.analysis.chances);
    gains.discount(aimed);
    gains.by_cell()
}
