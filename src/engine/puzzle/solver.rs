//! The deductive solver. It takes the easiest step that there is, until the puzzle is solved or no technique helps.

use serde::{Deserialize, Serialize};

use super::chains::Budget;
use super::grid::Grid;
use super::what_if;
use super::{Grade, Marks, Puzzle, Step, Technique, conflicts, techniques};
use crate::model::CellSet;

/// The reason why there is no answer about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum PuzzleError {
    /// The steps have proved that there is no solution.
    #[error("the puzzle has no solution")]
    Contradiction,
    /// The search has passed its limit of work.
    #[error("the puzzle needs more work than one search may do")]
    TooHard,
}

/// All the steps that the solver finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The grade of the hardest step, if the steps settle every cell.
    pub grade: Option<Grade>,
    /// The steps in order. Each rests only on the puzzle and the steps before it.
    pub steps: Vec<Step>,
}

/// Solves a puzzle step by step, as far as the techniques go. It never guesses, and never assumes that there is only one
/// solution.
pub fn explain(puzzle: &Puzzle) -> Result<Explanation, PuzzleError> {
    if !puzzle.totals_agree() {
        return Err(PuzzleError::Contradiction);
    }
    let mut grid = Grid::new(puzzle, Marks::default());
    let mut budget = Budget::new();
    let mut steps = Vec::new();
    let mut hardest = Grade::Easy;
    while let Some(step) = best_step(&grid, &mut budget)? {
        grid.settle(step.proves);
        hardest = hardest.max(step.technique.grade());
        steps.push(step);
    }
    let grade = grid.open.is_empty().then_some(hardest);
    Ok(Explanation { grade, steps })
}

/// Returns the step that a person would find first.
pub fn best_step(grid: &Grid, budget: &mut Budget) -> Result<Option<Step>, PuzzleError> {
    match first_step(grid, Grade::Hard)? {
        Some(step) => Ok(Some(plainest_like(step, grid))),
        None => what_if::shortest(grid, budget),
    }
}

/// Returns the first step of the easiest technique that has one, up to a grade. It never makes a what-if.
pub fn first_step(grid: &Grid, grade: Grade) -> Result<Option<Step>, PuzzleError> {
    let mut checked = None;
    for &technique in techniques::up_to(grade) {
        // The conflicts of a grade cost as much to find as its steps, so they wait until those are needed.
        if checked != Some(technique.grade()) {
            checked = Some(technique.grade());
            if conflicts::first_of_grade(grid, technique.grade()).is_some() {
                return Err(PuzzleError::Contradiction);
            }
        }
        for subject in techniques::subjects(technique, grid) {
            if let Some(step) = techniques::deduce(technique, subject, grid) {
                return Ok(Some(step));
            }
        }
    }
    Ok(None)
}

/// Of all the steps of one technique, returns the one with the fewest ways to compare, or else the one that settles most.
fn plainest_like(first: Step, grid: &Grid) -> Step {
    let technique = first.technique;
    let compares_ways = matches!(technique, Technique::SharedCells | Technique::WaysToFill);
    let steps = techniques::subjects(technique, grid)
        .filter_map(|subject| techniques::deduce(technique, subject, grid));
    let plainest = steps.min_by_key(|step| {
        let ways = if compares_ways { step.number } else { 0 };
        (ways, std::cmp::Reverse(step.proves.cells().len()))
    });
    plainest.unwrap_or(first)
}

/// Takes steps up to a grade for as long as there are any, and returns how many were of that very grade.
///
/// At the expert grade it takes only the [quick](what_if::first_quick) what-ifs.
pub fn advance(grid: &mut Grid, grade: Grade) -> Result<u32, PuzzleError> {
    let mut hardest_steps = 0;
    let mut tried = CellSet::EMPTY;
    loop {
        let proves = match first_step(grid, grade)? {
            Some(step) => {
                hardest_steps += u32::from(step.technique.grade() == grade);
                step.proves
            }
            None if grade == Grade::Expert => {
                let Some(proves) = what_if::first_quick(grid, &mut tried) else {
                    return Ok(hardest_steps);
                };
                hardest_steps += 1;
                proves
            }
            None => return Ok(hardest_steps),
        };
        grid.settle(proves);
    }
}
