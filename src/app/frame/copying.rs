use crate::app::language::msg;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::{Context, Effect, Input, Screen};

/// Puts a text on the clipboard. It is shown too, since a page on plain HTTP has no clipboard.
pub struct Copying {
    text: String,
    copied: bool,
}

pub struct Copied;

impl Copying {
    pub fn start(text: String, cx: &mut Context) -> Copying {
        cx.effect(Effect::Copy(text.clone()));
        Copying { text, copied: false }
    }
}

impl Update for Copying {
    type Action = Copied;

    fn read(input: &Input) -> Option<Copied> {
        (*input == Input::Copied).then_some(Copied)
    }

    fn update(&mut self, _: Copied, _: &mut Context) -> Outcome {
        self.copied = true;
        Outcome::default()
    }
}

impl Mode for Copying {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen.parts.text("copy-status", &cx.words().get(if self.copied { msg::COPIED } else { msg::COPY_THIS }));
        screen.parts.value("copy-text", &self.text);
        screen.parts.open("copy");
    }
}
