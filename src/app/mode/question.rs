use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::language::Msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::Screen;

/// Asks before something that cannot be undone. Nothing happens until the player agrees.
pub struct Question {
    text: String,
    yes: Msg<0>,
    then: Box<dyn Fn(&mut Context) -> Outcome>,
    stands: Box<dyn Fn(&mut Context) -> bool>,
}

pub struct Agree;

impl Question {
    pub fn new(
        text: String,
        yes: Msg<0>,
        then: impl Fn(&mut Context) -> Outcome + 'static,
    ) -> Question {
        Question {
            text,
            yes,
            then: Box::new(then),
            stands: Box::new(|_| true),
        }
    }

    /// Withdraws the question once a friend or another tab has made its words untrue.
    pub fn only_while(self, stands: impl Fn(&mut Context) -> bool + 'static) -> Question {
        Question {
            stands: Box::new(stands),
            ..self
        }
    }
}

impl Update for Question {
    type Command = Agree;

    fn read(input: &Input) -> Option<Agree> {
        (input.button()?.0 == Action::Confirm).then_some(Agree)
    }

    fn update(&mut self, _: Agree, cx: &mut Context) -> Outcome {
        (self.then)(cx).close()
    }
}

impl Mode for Question {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        !(self.stands)(cx)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen.parts.text(Id::QuestionText, &self.text);
        screen.parts.text(Id::Confirm, &cx.words().get(self.yes));
        screen.parts.open(Id::Question);
    }
}
