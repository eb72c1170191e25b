use crate::app::courier::Readiness;
use crate::app::language::msg;
use crate::app::mode::{Controls, Layer, Mode, Outcome};
use crate::app::{Context, Route, Screen};

/// Code that a first game does not need.
#[derive(Clone, Copy)]
pub enum Need {
    Views,
    Courier,
}

/// Stands in for a route while its code is fetched.
pub struct Loading {
    need: Need,
    then: Option<Route>,
    /// Such a wait leaves the page as it is.
    is_for_dialog: bool,
}

impl Loading {
    pub fn start(need: Need, then: Route, cx: &mut Context) -> Layer {
        match need {
            Need::Views => cx.fetch_views(),
            Need::Courier => cx.courier.fetch(),
        }
        let is_for_dialog = then.is_dialog();
        let layer = if is_for_dialog { Layer::Dialog } else { Layer::View };
        layer(Box::new(Loading { need, then: Some(then), is_for_dialog }))
    }

    fn readiness(&self, cx: &Context) -> Readiness {
        match self.need {
            Need::Views => cx.views,
            Need::Courier => cx.courier.readiness(),
        }
    }
}

impl Controls for Loading {}

impl Mode for Loading {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        match self.readiness(cx) {
            Readiness::Ready => self.then.take().map(Outcome::go).unwrap_or_default(),
            Readiness::Failed if self.is_for_dialog => Outcome::refuse(self.status(cx)).close(),
            _ => Outcome::default(),
        }
    }

    fn hides_table(&self) -> bool {
        true
    }

    fn status(&self, cx: &Context) -> String {
        cx.words().get(if self.readiness(cx) == Readiness::Failed { msg::ENGINE_OUT_OF_REACH } else { msg::LOADING })
    }

    /// The address stays as it is, so that a reload tries the same link again.
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        if self.is_for_dialog {
            return;
        }
        (screen.address, screen.home) = (String::new(), "message");
        screen.parts.show_if("give-up-loading", self.readiness(cx) == Readiness::Failed);
    }
}
