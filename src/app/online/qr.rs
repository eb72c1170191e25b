//! Shows a link as a QR code, for a friend who is in the same room.

use super::is_transport_ready;
use crate::app::context::Context;
use crate::app::markup::Id;
use crate::app::mode::{Destination, HandleInput, Mode, Outcome, Route};
use crate::app::screen::Screen;

pub struct QrCode {
    /// The code, as an SVG path.
    path: String,
}

impl QrCode {
    /// Shares the link in the usual way if it cannot be drawn.
    pub fn open(text: &str, cx: &Context) -> Destination {
        if is_transport_ready(cx)
            && let Some(path) = cx.transport.qr(text)
        {
            return Destination::prompt(QrCode { path });
        }
        Destination::Redirect(Outcome::go(Route::Share(text.into())))
    }
}

impl HandleInput for QrCode {}

impl Mode for QrCode {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.bindings.attribute(Id::QrPath, "d", &self.path);
        screen.bindings.open(Id::Qr);
    }
}
