use std::convert::Infallible;

use crate::app::courier::Readiness;
use crate::app::mode::{Layer, Mode, Outcome, Update};
use crate::app::{Context, Input, Route, Screen};

/// A link as a picture, for somebody across the table.
pub struct QrCode {
    path: String,
}

impl QrCode {
    pub fn open(text: &str, cx: &Context) -> Layer {
        match (cx.courier.readiness() == Readiness::Ready).then(|| cx.courier.qr(text)).flatten() {
            Some(path) => Layer::Prompt(Box::new(QrCode { path })),
            None => Layer::Instead(Outcome::go(Route::Share(text.into()))),
        }
    }
}

impl Update for QrCode {
    type Action = Infallible;

    fn read(_: &Input) -> Option<Infallible> {
        None
    }

    fn update(&mut self, action: Infallible, _: &mut Context) -> Outcome {
        match action {}
    }
}

impl Mode for QrCode {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.attribute("qr-path", "d", &self.path);
        screen.parts.open("qr");
    }
}
