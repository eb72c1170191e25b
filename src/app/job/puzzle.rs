//! The logic puzzle's jobs. Only a worker runs them, so the page's module holds no solver.

use serde::{Deserialize, Serialize};

use crate::engine::puzzle::{
    self, Example, Grade, Hint, Marks, Puzzle, PuzzleError, Size, Technique, Verdict,
};
use crate::model::CellSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleJob {
    Make(Size, Grade, u32),
    /// Finds out whether the puzzle has one solution or several.
    Examine(Puzzle),
    /// Looks for mistakes among these marks.
    Check(Puzzle, Marks),
    Hint(Puzzle, Marks),
    Example(Technique),
}

/// The reply to a [`PuzzleJob`]. The variants are in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleReply {
    Made(Puzzle),
    Verdict(Verdict),
    Mistakes(CellSet),
    Hint(Box<Hint>),
    Example(Option<Box<Example>>),
    Failed(PuzzleError),
}

impl PuzzleJob {
    pub fn run(&self) -> PuzzleReply {
        let reply = match self {
            PuzzleJob::Make(size, grade, seed) => {
                Ok(PuzzleReply::Made(puzzle::make(*size, *grade, *seed)))
            }
            PuzzleJob::Examine(puzzle) => puzzle::examine(puzzle).map(PuzzleReply::Verdict),
            PuzzleJob::Check(puzzle, marks) => {
                puzzle::find_mistakes(puzzle, *marks).map(PuzzleReply::Mistakes)
            }
            PuzzleJob::Hint(puzzle, marks) => puzzle::hint(puzzle, *marks)
                .map(Box::new)
                .map(PuzzleReply::Hint),
            PuzzleJob::Example(technique) => Ok(PuzzleReply::Example(
                puzzle::example(*technique).map(Box::new),
            )),
        };
        reply.unwrap_or_else(PuzzleReply::Failed)
    }
}
