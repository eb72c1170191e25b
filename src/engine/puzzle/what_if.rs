//! Proof by contradiction: suppose that a cell is ship, or water, and follow the other techniques to a conflict.

use super::chains::{self, Budget, GRADES, effort, effort_of};
use super::grid::Grid;
use super::solver::first_step;
use super::{
    Conflict, ConflictKind, Grade, Marks, PuzzleError, Step, Subject, Technique, WhatIf, cases,
};
use crate::model::{Cell, CellSet};

/// A quick what-if meets its conflict within this many easy and medium steps, counting those that it does not need.
const QUICK_STEPS: usize = 8;

/// An open cell, taken to be ship or water.
#[derive(Clone, Copy)]
pub struct Supposition {
    cell: Cell,
    pub marks: Marks,
}

impl Supposition {
    /// Iterates over each of these cells as ship, and then over each as water.
    pub fn on(cells: CellSet) -> impl Iterator<Item = Supposition> {
        let each_as = move |mark: fn(CellSet) -> Marks| {
            cells.iter().map(move |cell| Supposition {
                cell,
                marks: mark(cell.into()),
            })
        };
        each_as(Marks::ship).chain(each_as(Marks::water))
    }

    /// Returns the step that proves the opposite, since every one of these cases ends in a conflict.
    pub fn refuted_by(self, cases: Vec<WhatIf>) -> Step {
        Step {
            technique: Technique::WhatIf,
            subject: Subject::Cell(self.cell),
            basis: cases
                .iter()
                .flat_map(|case| case.conflict.cells.iter())
                .collect(),
            number: 0,
            proves: self.marks.opposite(),
            ways: Vec::new(),
            cases,
        }
    }
}

/// Returns the mark that the first quick what-if proves. The generator allows no others, so that a person can follow
/// every what-if that its puzzles need.
///
/// `tried` has the cells that were tried in vain by earlier calls. They are tried last, since little has changed.
pub fn first_quick(grid: &Grid, tried: &mut CellSet) -> Option<Marks> {
    // A supposition that runs out without a conflict shows that none of its consequences has one either.
    let mut harmless = Marks::default();
    let suppositions =
        Supposition::on(grid.open - *tried).chain(Supposition::on(grid.open & *tried));
    for supposed in suppositions {
        if supposed.marks.ship.intersects(harmless.ship)
            || supposed.marks.water.intersects(harmless.water)
        {
            continue;
        }
        let mut trial = grid.with(supposed.marks);
        for _ in 0..=QUICK_STEPS {
            match first_step(&trial, Grade::Medium) {
                Ok(Some(step)) => trial.settle(step.proves),
                Ok(None) => {
                    harmless.ship |= trial.marks.ship;
                    harmless.water |= trial.marks.water;
                    break;
                }
                Err(_) => return Some(supposed.marks.opposite()),
            }
        }
        tried.insert(supposed.cell);
    }
    None
}

/// Returns the what-if that takes the least effort to follow. It has several cases only if no single chain will do.
pub fn shortest(grid: &Grid, budget: &mut Budget) -> Result<Option<Step>, PuzzleError> {
    let mut best = None;
    let mut least_effort = u32::MAX;
    for grade in GRADES {
        for supposed in Supposition::on(grid.open) {
            // Any chain that uses nothing of this grade has been tried already.
            if least_effort <= effort_of(grade) {
                break;
            }
            if let Some(proof) =
                chains::refute(&grid.with(supposed.marks), grade, least_effort, budget)?
            {
                least_effort = effort(&proof);
                best = Some((supposed, proof));
            }
        }
    }
    let Some((supposed, proof)) = best else {
        return cases::fewest(grid, budget);
    };
    let proof = chains::without_spare_cells(&grid.with(supposed.marks), proof);
    let places = places_that_are_lost(grid, proof.conflict);
    let mut step = supposed.refuted_by(vec![proof]);
    step.basis |= places;
    Ok(Some(step))
}

/// Returns the cells on which a ship can lie now, if the conflict is that it would have no room.
fn places_that_are_lost(grid: &Grid, conflict: Conflict) -> CellSet {
    let (ConflictKind::NoRoom, Subject::Length(length)) = (conflict.kind, conflict.subject) else {
        return CellSet::EMPTY;
    };
    let places = grid
        .places()
        .of_length(grid, length, usize::MAX)
        .unwrap_or_default();
    places.iter().flat_map(|place| place.iter()).collect()
}
