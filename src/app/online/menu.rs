//! The dialog of a game with a friend: the phrases, notifications, the move as a link, and resigning.

use strum::VariantArray;

use super::{change_stored_game, sentences};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{OnlineMatch, Session};
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Layer, Mode, Outcome, Route, Update};
use crate::app::screen::{Parts, Screen};
use crate::protocol::Phrase;

const NOTIFY: Id = Id::FriendNotify;

pub struct FriendMenu {
    game: Session,
}

pub enum Command {
    Say(Phrase),
    /// The player's wish.
    Notify(bool),
    /// The browser's answer to it.
    Permitted(bool),
    SendMove,
    Leave,
}

impl FriendMenu {
    pub fn open(id: &str, cx: &mut Context) -> Layer {
        let game = cx.store.game(id).filter(|game| game.online().is_some());
        game.map_or(Layer::Table(None), |game| {
            Layer::Dialog(Box::new(FriendMenu { game }))
        })
    }
}

impl Update for FriendMenu {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input {
            Input::Press(Action::Say, phrase) => phrase.parse().ok().map(Command::Say),
            Input::Set(NOTIFY, on) => on.parse().ok().map(Command::Notify),
            Input::NotifyPermission(permitted) => Some(Command::Permitted(*permitted)),
            Input::Press(Action::SendMove, _) => Some(Command::SendMove),
            Input::Press(Action::Resign, _) => Some(Command::Leave),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Say(phrase) => {
                let volleys = self
                    .game
                    .state
                    .history()
                    .map_or(0, |history| history.volleys().len());
                change_stored_game(&self.game.id, cx, &|duel| duel.say(phrase, volleys));
                return Outcome::default().close();
            }
            Command::Notify(true) => cx.effect(Effect::AskToNotify),
            Command::Notify(false) => cx.settings.notify = false,
            Command::Permitted(true) => cx.settings.notify = true,
            Command::Permitted(false) => {
                return Outcome::refuse(cx.words().get(msg::NOTIFY_REFUSED));
            }
            Command::SendMove => return Outcome::go(Route::SendMove(self.game.id.clone())).close(),
            Command::Leave => {
                return Outcome::go(Route::LeaveOnlineGame(self.game.id.clone())).close();
            }
        }
        Outcome::default()
    }
}

impl Mode for FriendMenu {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if let Some(game) = cx.store.game(&self.game.id) {
            self.game = game;
        }
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let Some(OnlineMatch {
            game: duel,
            state: course,
            ..
        }) = self.game.online()
        else {
            return;
        };
        let (words, parts) = (cx.words(), &mut screen.parts);
        let row = |&phrase: &Phrase| {
            Parts::option(phrase.as_ref(), &words.get(sentences::phrase(phrase)))
        };
        parts.open(Id::FriendDialog);
        parts.text(Id::FriendTitle, &sentences::friend(&self.game, words));
        parts.rows(
            Id::Phrases,
            Phrase::VARIANTS
                .iter()
                .filter(|_| duel.is_joined())
                .map(row)
                .collect(),
        );
        parts.value(NOTIFY, &cx.settings.notify.to_string());
        parts.show_if(Id::SendMove, duel.outgoing().is_some());
        parts.show_if(Id::Resign, course.end.is_none());
        parts.text(Id::Resign, &words.get(sentences::leave_button(course)));
    }
}
