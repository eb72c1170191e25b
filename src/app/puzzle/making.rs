//! The view that waits while a worker makes a puzzle.

use super::{Source, worker};
use crate::app::context::Context;
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode, Outcome, Route};
use crate::app::screen::Screen;

pub struct Making {
    pub source: Source,
}

impl HandleInput for Making {}

impl Mode for Making {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if worker::request_puzzle(&self.source, cx).is_none() {
            return Outcome::default();
        }
        Outcome::go(Route::Puzzle(self.source.to_string()))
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
