//! The best single shot in a position, and the cost of any other.

use super::cost::ShotCosts;
use super::review_odds::ReviewOdds;
use super::{Comparison, hundredths};
use crate::model::{Cell, CellSet};

/// Compares a single shot with the best one.
pub fn judge(odds: &ReviewOdds, cell: Cell) -> Comparison {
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
pub fn best(odds: &ReviewOdds, costs: &ShotCosts, marked: CellSet) -> Option<Cell> {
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
