//! The seal on a hidden fleet. It is in the page only while this dialog is open, and its text only once the game is over.

use std::convert::Infallible;

use super::game::{Phase, Session, sha256};
use super::mode::{Mode, Outcome, Update};
use super::{Context, Input, Screen};

pub struct FairPlay {
    id: String,
    game: Option<Session>,
}

impl FairPlay {
    pub fn new(id: String) -> FairPlay {
        FairPlay { id, game: None }
    }
}

impl Update for FairPlay {
    type Action = Infallible;

    fn read(_: &Input) -> Option<Infallible> {
        None
    }

    fn update(&mut self, action: Infallible, _: &mut Context) -> Outcome {
        match action {}
    }
}

impl Mode for FairPlay {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.game = cx.store.game(&self.id);
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let parts = &mut screen.parts;
        parts.open("seal");
        let Some(game) = &self.game else { return };
        let Some(text) = game.sealed_text() else {
            parts.text("seal-none", &cx.words().get(super::language::msg::SEAL_NONE));
            return parts.show_if("seal-none", game.shares_device());
        };
        parts.show("seal-details");
        parts.text("seal-hash", &sha256(&text));
        if game.phase() == Phase::Over {
            parts.show("seal-opened");
            parts.text("seal-text", &text);
            parts.text("seal-command", &format!("printf %s '{text}' | sha256sum"));
        } else {
            parts.show("seal-closed");
        }
    }
}
