use crate::app::mode::{Controls, Mode};
use crate::app::{Context, Screen};

/// Shows a text to be copied by hand, where there is neither a share sheet nor a clipboard, as on plain HTTP.
pub struct Copying(pub String);

impl Controls for Copying {}

impl Mode for Copying {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.value("copy-text", &self.0);
        screen.parts.open("copy");
    }
}
