//! The view that waits while a worker makes a puzzle.

use super::Source;
use crate::app::context::Context;
use crate::app::job::{Job, JobResult, PuzzleJob};
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode, Outcome, Route};
use crate::app::screen::Screen;

pub struct Making {
    pub source: Source,
}

/// Calls [`Context::request_job`] for a puzzle of the generator's.
pub fn request(source: &Source, cx: &mut Context) -> Option<JobResult> {
    let (kind, seed) = source.recipe()?;
    cx.request_job(&Job::Puzzle(PuzzleJob::Make(kind.size, kind.grade, seed)))
}

impl HandleInput for Making {}

impl Mode for Making {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        match request(&self.source, cx) {
            Some(Ok(_)) => Outcome::go(Route::Puzzle(self.source.to_string())),
            Some(Err(_)) | None => Outcome::default(),
        }
    }

    fn hides_table(&self) -> bool {
        true
    }

    fn status(&self, cx: &Context) -> String {
        if cx.failure().is_some() {
            return String::new();
        }
        cx.words().get(msg::MAKING_PUZZLE)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen.address = cx.link(&self.source.fragment());
        screen.bindings.show(Id::GiveUpLoading);
    }
}
