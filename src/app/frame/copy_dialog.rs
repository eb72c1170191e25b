//! The dialog from which the player copies a text by hand.

use crate::app::context::Context;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode};
use crate::app::screen::Screen;

/// Shows a text to be copied by hand, where there is neither a share sheet nor a clipboard, as on plain HTTP.
pub struct CopyDialog(pub String);

impl HandleInput for CopyDialog {}

impl Mode for CopyDialog {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.value(Id::CopyText, &self.0);
        screen.parts.open(Id::Copy);
    }
}
