//! The Open a link dialog. It is the way in for an installed app and for a frame, which no link can open.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::link;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::Screen;

#[derive(Default)]
pub struct OpenLink {
    pasted: String,
}

pub enum Command {
    Paste(String),
    Open,
}

impl Update for OpenLink {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::Set(Id::PastedLink, text) => Some(Command::Paste(text.clone())),
            Input::Press(Action::OpenPasted, _) => Some(Command::Open),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Paste(text) => {
                self.pasted = text;
                Outcome::default()
            }
            Command::Open => match link::find_in(&self.pasted) {
                Some(ending) => Outcome::go(Route::Pasted(ending)),
                None => Outcome::refuse(cx.words().get(msg::NO_LINK_FOUND)),
            },
        }
    }
}

impl Mode for OpenLink {
    fn draw(&self, _: &Context, screen: &mut Screen) {
        screen.bindings.value(Id::PastedLink, &self.pasted);
        screen.bindings.open(Id::OpenLink);
    }
}
