use std::convert::Infallible;

use crate::app::mode::{Mode, Outcome, Update};
use crate::app::{Context, Input, Screen};

/// Shows a text to be copied by hand, where there is neither a share sheet nor a clipboard, as on plain HTTP.
pub struct Copying(pub String);

impl Update for Copying {
    type Action = Infallible;

    fn read(_: &Input) -> Option<Infallible> {
        None
    }

    fn update(&mut self, action: Infallible, _: &mut Context) -> Outcome {
        match action {}
    }
}

impl Mode for Copying {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.value("copy-text", &self.0);
        screen.parts.open("copy");
    }
}
