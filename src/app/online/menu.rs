//! The dialog of an online game: the phrases, notifications, the move as a link, moving the game, and leaving.

use strum::VariantArray;

use super::leaving::Leaving;
use super::stored::change_stored_game;
use super::{moving, sentences};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{OnlineMatch, Session};
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Destination, Mode, Outcome, Route, Update};
use crate::app::screen::{Bindings, Screen};
use crate::protocol::Phrase;

pub struct FriendMenu {
    session: Session,
}

pub enum Command {
    Say(Phrase),
    /// The player has switched notifications on or off.
    WishForNotifications(bool),
    /// The browser has said whether it allows them.
    NotificationsPermitted(bool),
    SendMove,
    /// The player wants to go on in another browser.
    MoveGame,
    Leave,
}

impl FriendMenu {
    pub fn open(id: &str, cx: &mut Context) -> Destination {
        match cx.store.game(id) {
            Some(session) if session.online().is_some() => {
                Destination::dialog(FriendMenu { session })
            }
            _ => Destination::Table(None),
        }
    }
}

impl Update for FriendMenu {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::Press(Action::Say, phrase) => phrase.parse().ok().map(Command::Say),
            Input::Set(Id::FriendNotify, on) => on.parse().ok().map(Command::WishForNotifications),
            Input::NotifyPermission(permitted) => Some(Command::NotificationsPermitted(*permitted)),
            Input::Press(Action::SendMove, _) => Some(Command::SendMove),
            Input::Press(Action::MoveGame, _) => Some(Command::MoveGame),
            Input::Press(Action::Resign, _) => Some(Command::Leave),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        let id = self.session.id.clone();
        match command {
            Command::Say(phrase) => {
                let volleys = self
                    .session
                    .state
                    .history()
                    .map_or(0, |history| history.volleys().len());
                change_stored_game(&id, cx, &|game| game.say(phrase, volleys));
                return Outcome::default().close();
            }
            Command::WishForNotifications(true) => cx.effect(Effect::AskToNotify),
            Command::WishForNotifications(false) => cx.settings.notify = false,
            Command::NotificationsPermitted(true) => cx.settings.notify = true,
            Command::NotificationsPermitted(false) => {
                return Outcome::refuse(cx.words().get(msg::NOTIFY_REFUSED));
            }
            Command::SendMove => return Outcome::go(Route::SendMove(id)).close(),
            Command::MoveGame => {
                return Outcome::forward(Input::Press(Action::MoveGame, String::new())).close();
            }
            Command::Leave => return Outcome::go(Route::LeaveOnlineGame(id)).close(),
        }
        Outcome::default()
    }
}

impl Mode for FriendMenu {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if let Some(session) = cx.store.game(&self.session.id) {
            self.session = session;
        }
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let Some(OnlineMatch { game, state, .. }) = self.session.online() else {
            return;
        };
        let words = cx.words();
        let bindings = &mut screen.bindings;
        bindings.open(Id::FriendDialog);
        bindings.text(Id::FriendTitle, &words.distant_friend(&self.session));
        if game.is_joined() && !game.is_behind() {
            let button = |&phrase: &Phrase| {
                Bindings::option(phrase.as_ref(), &words.get(sentences::phrase(phrase)))
            };
            bindings.rows(Id::Phrases, Phrase::VARIANTS.iter().map(button).collect());
        }
        bindings.show_if(Id::NotifyChoice, cx.can_notify);
        bindings.show_if(Id::MoveGame, moving::can_move(&self.session));
        bindings.value(Id::FriendNotify, &cx.settings.notify.to_string());
        bindings.show_if(Id::SendMove, game.outgoing().is_some());
        if let Some(leaving) = Leaving::of(&self.session, cx.now) {
            bindings.show_if(Id::Resign, state.end.is_none());
            bindings.text(Id::Resign, &words.get(leaving.label()));
        }
    }
}
