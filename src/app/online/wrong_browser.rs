//! The view for a link whose game this browser does not have, as when a messenger opens it in a browser of its own.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Input;
use crate::app::language::Msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::Screen;

pub struct WrongBrowser {
    pub explanation: Msg<0>,
    pub fragment: String,
}

/// The player has asked for the link on the clipboard.
pub struct CopyLink;

impl Update for WrongBrowser {
    type Command = CopyLink;

    fn command_for(input: &Input) -> Option<CopyLink> {
        matches!(input.button()?, (Action::CopyLink, _)).then_some(CopyLink)
    }

    fn update(&mut self, _: CopyLink, cx: &mut Context) -> Outcome {
        cx.effect(Effect::Copy(cx.shared_link(&self.fragment)));
        Outcome::default()
    }
}

impl Mode for WrongBrowser {
    fn status(&self, cx: &Context) -> String {
        cx.words().get(self.explanation)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        // The link stays in the address, so that the messenger's "Open in browser" passes it on.
        screen.address = cx.link(&self.fragment);
        screen.default_focus = Id::WrongBrowserTitle;
        screen.bindings.show(Id::WrongBrowser);
        screen
            .bindings
            .value(Id::WrongBrowserLink, &cx.shared_link(&self.fragment));
    }
}
