//! The view that stands in for an online game while the transport's code is being fetched.

use crate::app::context::Context;
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode, Outcome, Route};
use crate::app::screen::Screen;
use crate::app::transport::LoadState;

pub struct Loading {
    next: Option<Route>,
}

impl Loading {
    pub fn start(next: Route, cx: &mut Context) -> Loading {
        cx.transport.load();
        Loading { next: Some(next) }
    }
}

impl HandleInput for Loading {}

impl Mode for Loading {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if cx.transport.load_state() != LoadState::Ready {
            return Outcome::default();
        }
        self.next.take().map(Outcome::go).unwrap_or_default()
    }

    fn hides_table(&self) -> bool {
        true
    }

    fn status(&self, cx: &Context) -> String {
        match cx.transport.load_state() {
            LoadState::Failed => cx.words().get(msg::PART_NOT_LOADED),
            _ => cx.words().get(msg::LOADING),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        // The address stays as it is, so that a reload tries the same link again.
        screen.address.clear();
        screen.bindings.show_if(
            Id::GiveUpLoading,
            cx.transport.load_state() == LoadState::Failed,
        );
    }
}
