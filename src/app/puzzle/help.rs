//! Check and Hint. Each takes two presses, and any move puts them away.

use super::worker;
use crate::app::context::Context;
use crate::app::job::{PuzzleJob, PuzzleReply};
use crate::engine::puzzle::{Hint, Marks, Puzzle, PuzzleError};
use crate::model::CellSet;

/// The help that has been asked for in the present position.
#[derive(Default)]
pub enum Help {
    #[default]
    None,
    /// The engine is looking for mistakes.
    Checking,
    /// The player has been told whether there are mistakes, but not that they are these.
    Checked(CellSet),
    /// The engine is looking for a hint. `applies` is set if Hint has been pressed again meanwhile.
    Asking {
        applies: bool,
    },
    /// `choice` is the way or the case that the player has chosen to see.
    Showing {
        hint: Box<Hint>,
        choice: Option<usize>,
    },
    /// A hint was applied before it could be read, so this sentence of its reason stays.
    Applied(String),
    Failed(PuzzleError),
}

impl Help {
    pub fn showing(hint: Hint) -> Help {
        Help::Showing {
            hint: Box::new(hint),
            choice: None,
        }
    }

    /// Requests the job that is waited for, and returns what follows once it is done.
    pub fn answer(&self, puzzle: &Puzzle, marks: Marks, cx: &mut Context) -> Option<Help> {
        let job = match self {
            Help::Checking => PuzzleJob::Check(puzzle.clone(), marks),
            Help::Asking { .. } => PuzzleJob::Hint(puzzle.clone(), marks),
            _ => return None,
        };
        match worker::request(job, cx)? {
            PuzzleReply::Mistakes(cells) => Some(Help::Checked(cells)),
            PuzzleReply::Hint(hint) => Some(Help::showing(*hint)),
            PuzzleReply::Failed(error) => Some(Help::Failed(error)),
            _ => None,
        }
    }
}

/// Returns the marks after a hint has been applied to them.
pub fn apply(hint: &Hint, marks: Marks) -> Marks {
    match hint {
        Hint::Mistakes(cells) => marks.within(marks.cells() - *cells),
        Hint::Step(step) => marks.with(step.proves),
        Hint::Searched(found) | Hint::Choice(found) => marks.with(*found),
    }
}
