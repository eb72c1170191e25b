//! The prompt that asks the player to confirm something that cannot be undone.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::language::Msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::Screen;

/// A request for confirmation. Nothing happens unless the player confirms.
pub struct Question {
    text: String,
    confirm_label: Msg<0>,
    on_confirm: Box<dyn Fn(&mut Context) -> Outcome>,
    still_applies: Box<dyn Fn(&mut Context) -> bool>,
}

/// The player has pressed the button that confirms.
pub struct Confirmed;

impl Question {
    pub fn new(
        text: String,
        confirm_label: Msg<0>,
        on_confirm: impl Fn(&mut Context) -> Outcome + 'static,
    ) -> Question {
        Question {
            text,
            confirm_label,
            on_confirm: Box::new(on_confirm),
            still_applies: Box::new(|_| true),
        }
    }

    /// Makes the question close by itself once `still_applies` is false, as a friend or another tab may make it.
    pub fn only_while(self, still_applies: impl Fn(&mut Context) -> bool + 'static) -> Question {
        Question {
            still_applies: Box::new(still_applies),
            ..self
        }
    }
}

impl Update for Question {
    type Command = Confirmed;

    fn command_for(input: &Input) -> Option<Confirmed> {
        match input.button()? {
            (Action::Confirm, _) => Some(Confirmed),
            _ => None,
        }
    }

    fn update(&mut self, _: Confirmed, cx: &mut Context) -> Outcome {
        (self.on_confirm)(cx).close()
    }
}

impl Mode for Question {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        !(self.still_applies)(cx)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen.bindings.text(Id::QuestionText, &self.text);
        screen
            .bindings
            .text(Id::Confirm, &cx.words().get(self.confirm_label));
        screen.bindings.open(Id::Question);
    }
}
