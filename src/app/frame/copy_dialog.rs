//! The dialog from which the player copies a text by hand.

use crate::app::context::Context;
use crate::app::language::Msg;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode};
use crate::app::screen::Screen;

/// Shows a text to be copied by hand, where there is neither a share sheet nor a clipboard, as on plain HTTP.
pub struct CopyDialog {
    pub instruction: Msg<0>,
    pub text: String,
}

impl HandleInput for CopyDialog {}

impl Mode for CopyDialog {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen
            .bindings
            .text(Id::CopyStatus, &cx.words().get(self.instruction));
        screen.bindings.value(Id::CopyText, &self.text);
        screen.bindings.open(Id::Copy);
    }
}
