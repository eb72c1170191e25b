use std::convert::Infallible;

use crate::app::courier::Readiness;
use crate::app::language::msg;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::{Context, Input, Route, Screen};

/// Stands in for a game with a friend while the courier's code is fetched.
pub struct Loading {
    then: Option<Route>,
}

impl Loading {
    pub fn start(then: Route, cx: &mut Context) -> Loading {
        cx.courier.fetch();
        Loading { then: Some(then) }
    }
}

impl Update for Loading {
    type Action = Infallible;

    fn read(_: &Input) -> Option<Infallible> {
        None
    }

    fn update(&mut self, action: Infallible, _: &mut Context) -> Outcome {
        match action {}
    }
}

impl Mode for Loading {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        match cx.courier.readiness() {
            Readiness::Ready => self.then.take().map(Outcome::go).unwrap_or_default(),
            _ => Outcome::default(),
        }
    }

    fn hides_table(&self) -> bool {
        true
    }

    fn status(&self, cx: &Context) -> String {
        cx.words().get(if cx.courier.readiness() == Readiness::Failed {
            msg::ENGINE_OUT_OF_REACH
        } else {
            msg::LOADING
        })
    }

    /// The address stays as it is, so that a reload tries the same link again.
    fn draw(&self, _: &Context, screen: &mut Screen) {
        (screen.address, screen.home) = (String::new(), "own-game");
        screen.parts.show("own-game");
    }
}
