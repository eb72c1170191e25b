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

/// Carries a reply inside the JSON as the hexadecimal of its postcard form. Reading each of a step's types from JSON
/// would add several kilobytes to the page's module, which every first visit waits for.
pub mod compact {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::PuzzleReply;

    pub fn serialize<S: Serializer>(reply: &PuzzleReply, out: S) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_allocvec(reply).expect("a reply is plain data");
        out.serialize_str(&base16ct::lower::encode_string(&bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<PuzzleReply, D::Error> {
        let bytes = base16ct::lower::decode_vec(String::deserialize(source)?).unwrap_or_default();
        postcard::from_bytes(&bytes).map_err(|_| de::Error::custom("not a puzzle's reply"))
    }
}
