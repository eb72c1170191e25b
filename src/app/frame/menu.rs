//! The header's menu.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::markup::Id;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::Screen;

/// Pressing any button closes the menu, and the press then goes to the modes under it.
pub struct Menu;

impl Update for Menu {
    type Command = Input;

    fn command_for(input: &Input) -> Option<Input> {
        input.button()?;
        Some(input.clone())
    }

    fn update(&mut self, button: Input, _: &mut Context) -> Outcome {
        Outcome::forward(button).close()
    }
}

impl Mode for Menu {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.bindings.open(Id::Menu);
    }
}
