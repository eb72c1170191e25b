use crate::app::context::Context;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Layer, Mode, Outcome, Route};
use crate::app::screen::Screen;
use crate::app::transport::LoadState;

/// A link as a picture, for somebody across the table.
pub struct QrCode {
    path: String,
}

impl QrCode {
    pub fn open(text: &str, cx: &Context) -> Layer {
        match (cx.transport.load_state() == LoadState::Ready)
            .then(|| cx.transport.qr(text))
            .flatten()
        {
            Some(path) => Layer::Prompt(Box::new(QrCode { path })),
            None => Layer::Redirect(Outcome::go(Route::Share(text.into()))),
        }
    }
}

impl HandleInput for QrCode {}

impl Mode for QrCode {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.attribute(Id::QrPath, "d", &self.path);
        screen.parts.open(Id::Qr);
    }
}
