//! Asks the engine's worker about puzzles.

use super::Source;
use crate::app::context::Context;
use crate::app::job::{Job, PuzzleJob, PuzzleReply, Reply};
use crate::engine::puzzle::Puzzle;

/// Requests a job, and returns its reply once there is one. If the worker fails, the frame says so and offers another
/// try.
pub fn request(job: PuzzleJob, cx: &mut Context) -> Option<PuzzleReply> {
    match cx.request_job(&Job::Puzzle(job))? {
        Ok(Reply::Puzzle(reply)) => Some(reply),
        _ => None,
    }
}

/// Requests the generator's puzzle for a source, and returns it once it is made.
pub fn request_puzzle(source: &Source, cx: &mut Context) -> Option<Puzzle> {
    let (kind, seed) = source.recipe()?;
    match request(PuzzleJob::Make(kind.size, kind.grade, seed), cx)? {
        PuzzleReply::Made(puzzle) => Some(puzzle),
        _ => None,
    }
}
