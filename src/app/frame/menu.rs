use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::markup::Id;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::Screen;

/// Any of its buttons closes it, and then does what it would do anywhere.
pub struct Menu;

impl Update for Menu {
    type Command = Input;

    fn read(input: &Input) -> Option<Input> {
        input.button().map(|_| input.clone())
    }

    fn update(&mut self, button: Input, _: &mut Context) -> Outcome {
        Outcome::forward(button).close()
    }
}

impl Mode for Menu {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.open(Id::Menu);
    }
}
