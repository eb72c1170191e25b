//! The dialog with the puzzle's rules and controls. Its texts are all in index.html.

use crate::app::context::Context;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode};
use crate::app::screen::Screen;

pub struct RulesDialog;

impl HandleInput for RulesDialog {}

impl Mode for RulesDialog {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.bindings.open(Id::PuzzleRules);
    }
}
