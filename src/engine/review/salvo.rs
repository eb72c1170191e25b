//! The costs of a salvo's shots. Each is set against the best cell passed over, with the others left as they are.

use super::known::Known;
use super::{ONE_SHOT, TOLERANCE};
use crate::engine::admiral::volley::{Worth, planned};
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// A shot overlaps the others if they take this share of its worth.
const OVERLAP: f64 = 0.3;
/// A hint is gone over at most this many times.
const ROUNDS: usize = 8;

/// What could have been done with one shot.
#[derive(Clone, Copy)]
pub struct Swap {
    pub cost: i32,
    pub better: Option<Cell>,
}

/// A swap for each cell. The worst is made first, so that two shots are not both blamed for one missed chance.
pub fn judge(known: &Known, cells: &[Cell]) -> Vec<Swap> {
    let fired: CellSet = cells.iter().copied().collect();
    let mut swaps: Vec<Swap> = cells
        .iter()
        .map(|&cell| swap(known, cell, fired, fired))
        .collect();
    let mut worst_first: Vec<usize> = (0..cells.len()).collect();
    worst_first.sort_by_key(|&shot| (-swaps[shot].cost, cells[shot].index()));
    let mut mended = fired;
    for shot in worst_first {
        let again = swap(known, cells[shot], mended, fired | mended);
        let (cost, better) = (
            again.cost.min(swaps[shot].cost),
            again.better.or(swaps[shot].better),
        );
        swaps[shot] = Swap { cost, better };
        if let Some(better) = again.better.filter(|_| cost >= TOLERANCE) {
            mended = (mended - cells[shot].into()) | better.into();
        }
    }
    swaps
}

/// Up to `count` cells to add to those aimed at: the admiral's, swapped until the review has no fault to find.
pub fn choose(known: &Known, count: usize, aimed: CellSet, marked: CellSet) -> Vec<Cell> {
    let (mut cells, mut volley) = (Vec::new(), aimed);
    while cells.len() < count
        && let Some(cell) = best(known, &worth(known, volley), volley | marked)
    {
        cells.push(cell);
        volley.insert(cell);
    }
    for _ in 0..ROUNDS {
        let before = volley;
        for cell in &mut cells {
            if let Swap {
                cost: TOLERANCE..,
                better: Some(better),
            } = swap(known, *cell, volley, volley | marked)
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

/// The other shots that try for the same ships as this one, if that takes much of its worth.
pub fn overlapping(known: &Known, cell: Cell, volley: CellSet) -> CellSet {
    let others = volley - cell.into();
    if worth(known, others)[cell] > (1.0 - OVERLAP) * worth(known, CellSet::EMPTY)[cell] {
        return CellSet::EMPTY;
    }
    let spots = known.outlook.position.spots.iter().zip(&known.by_spot);
    let through = spots.filter(|&(spot, &chance)| chance > 0.0 && spot.berth.cells.contains(cell));
    through.fold(CellSet::EMPTY, |cells, (spot, _)| cells | spot.berth.cells) & others
}

fn swap(known: &Known, cell: Cell, volley: CellSet, barred: CellSet) -> Swap {
    let worth = worth(known, volley - cell.into());
    let better = best(known, &worth, barred);
    // The plan is one of many that are as good, so a shot must fall short both with it and without it.
    let share = |worth: &Scores| {
        worth[cell]
            / worth
                .highest(known.possible - barred)
                .max(worth[cell])
                .max(1e-300)
    };
    let share = share(&worth).max(share(&planned(worth.clone(), &known.outlook.plan)));
    let cost = known.plain_cost(cell).unwrap_or(if better.is_some() {
        shortfall_cost(1.0 - share)
    } else {
        0.0
    });
    Swap {
        cost: (cost * f64::from(ONE_SHOT)).round() as i32,
        better,
    }
}

/// A rule of thumb, with which the costs of a hunt add up to about what each level takes beyond par.
fn shortfall_cost(shortfall: f64) -> f64 {
    shortfall * shortfall.sqrt()
}

fn best(known: &Known, worth: &Scores, barred: CellSet) -> Option<Cell> {
    planned(worth.clone(), &known.outlook.plan).best(known.possible - barred, &mut Random::new(0))
}

fn worth(known: &Known, aimed: CellSet) -> Scores {
    let mut worth = Worth::new(&known.outlook.position, &known.outlook.chances);
    worth.discount(aimed);
    worth.by_cell()
}
