use crate::app::courier::Readiness;
use crate::app::mode::{Controls, Layer, Mode, Outcome};
use crate::app::{Context, Route, Screen};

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

impl Controls for QrCode {}

impl Mode for QrCode {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.attribute("qr-path", "d", &self.path);
        screen.parts.open("qr");
    }
}
