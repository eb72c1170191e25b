//! Battleship as a logic puzzle: a deductive solver, a generator that it drives, and an exact counter that checks both.
//!
//! docs/puzzle-solver.md explains the techniques and the grades.
//!
//! ```
//! use battleship::engine::puzzle::{Grade, Size, count_solutions, explain, make};
//!
//! let puzzle = make(Size::Eight, Grade::Medium, 1234);
//! assert_eq!(count_solutions(&puzzle, 2)?, 1);
//! assert_eq!(explain(&puzzle)?.grade, Some(Grade::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The puzzle and its rules. The page's module links only these.
mod definition;
mod line;
mod marks;
mod rules;
mod step;
mod text;

// The solver.
mod cases;
mod chains;
mod conflicts;
mod grid;
mod places;
mod solver;
mod subjects;
mod techniques;
mod ways;
mod what_if;

// What is built on the solver, and the counter, which is not.
mod advice;
mod counter;
mod example;
mod generator;

pub use advice::{Hint, Verdict, examine, find_mistakes, hint};
pub use counter::count_solutions;
pub use definition::{Given, MalformedPuzzle, Piece, Puzzle};
pub use example::{Example, example};
pub use generator::{Size, make};
pub use line::Line;
pub use marks::{Mark, Marks};
pub(crate) use rules::run_through;
pub use solver::{Explanation, PuzzleError, explain};
pub use step::{Conflict, ConflictKind, Grade, Step, Subject, Technique, WhatIf};
pub(crate) use text::{read_cell_codes, write_cell_code};
