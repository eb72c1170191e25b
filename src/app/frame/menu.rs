use crate::app::mode::{Mode, Outcome, Update};
use crate::app::{Context, Input, Screen};

/// Any of its buttons closes it, and then does what it would do anywhere.
pub struct Menu;

impl Update for Menu {
    type Action = Input;

    fn read(input: &Input) -> Option<Input> {
        input.button().map(|_| input.clone())
    }

    fn update(&mut self, button: Input, _: &mut Context) -> Outcome {
        Outcome::pass_on(button).close()
    }
}

impl Mode for Menu {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.parts.open("menu");
    }
}
