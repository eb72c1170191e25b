//! Answers a player's questions: whether a puzzle is sound, whether they have made a mistake, and what to do next.

use serde::{Deserialize, Serialize};

use super::chains::Budget;
use super::counter::{self, MOST_KEPT};
use super::grid::Grid;
use super::solver::{advance, best_step};
use super::{Grade, Marks, Puzzle, PuzzleError, Step};
use crate::model::CellSet;

/// How many solutions a puzzle has, when it has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It has exactly one.
    Unique,
    /// It has two or more.
    Several,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "one exists at a time")]
pub enum Hint {
    /// These marks are wrong.
    Mistakes(CellSet),
    /// This step follows from the player's marks.
    Step(Step),
    /// No technique helps, but a search has shown that this mark is right.
    Searched(Marks),
    /// Several solutions are left, so the player has to choose. One of them has this mark.
    Choice(Marks),
}

/// Says whether a puzzle has one solution or several. It fails with a contradiction if there is none.
pub fn examine(puzzle: &Puzzle) -> Result<Verdict, PuzzleError> {
    match solutions(puzzle, Marks::default(), 2)?.len() {
        0 => Err(PuzzleError::Contradiction),
        1 => Ok(Verdict::Unique),
        _ => Ok(Verdict::Several),
    }
}

/// Returns the marks that are wrong. If there are several solutions, marks that agree with any of them are all right,
/// and others are compared with the nearest solution that was found.
pub fn find_mistakes(puzzle: &Puzzle, marks: Marks) -> Result<CellSet, PuzzleError> {
    let found = solutions(puzzle, Marks::default(), MOST_KEPT)?;
    let mistakes = found.iter().map(|&solution| marks.mistakes(solution));
    let fewest = mistakes
        .min_by_key(|cells| cells.len())
        .ok_or(PuzzleError::Contradiction)?;
    let may_be_more = found.len() == MOST_KEPT as usize;
    if !fewest.is_empty() && may_be_more && !solutions(puzzle, marks, 1)?.is_empty() {
        return Ok(CellSet::EMPTY);
    }
    Ok(fewest)
}

/// Points out any mistake, and otherwise gives the next step from the player's own marks.
pub fn hint(puzzle: &Puzzle, marks: Marks) -> Result<Hint, PuzzleError> {
    let grid = Grid::new(puzzle, marks);
    match find_mistakes(puzzle, marks) {
        Ok(mistakes) if !mistakes.is_empty() => return Ok(Hint::Mistakes(mistakes)),
        // A puzzle that is too large to search may still have steps.
        Ok(_) | Err(PuzzleError::TooHard) => {}
        Err(error) => return Err(error),
    }
    match best_step(&grid, &mut Budget::new()) {
        Ok(Some(step)) => return Ok(Hint::Step(step)),
        Ok(None) | Err(PuzzleError::TooHard) => {}
        // Only the player's marks can be to blame, and the search could not say which.
        Err(PuzzleError::Contradiction) => return Err(PuzzleError::TooHard),
    }
    let left = solutions(puzzle, marks, 2)?;
    let reveal = |cells: CellSet| Marks::ship((cells & grid.open).first().into_iter().collect());
    match left[..] {
        [only] => Ok(Hint::Searched(reveal(only))),
        [one, other] => Ok(Hint::Choice(reveal(one - other))),
        _ => Err(PuzzleError::Contradiction),
    }
}

/// Lets the solver settle what it quickly can, which is all of any generated puzzle, and searches the rest.
fn solutions(puzzle: &Puzzle, marks: Marks, limit: u32) -> Result<Vec<CellSet>, PuzzleError> {
    let mut grid = Grid::new(puzzle, marks);
    if advance(&mut grid, Grade::Expert).is_err() {
        return Ok(Vec::new());
    }
    counter::solutions(puzzle, grid.marks, limit)
}
