//! The dialog of a game with a friend: the phrases, notifications, the move as a link, and resigning.

use super::{change, words};
use crate::app::game::Session;
use crate::app::game::duel::Phrase;
use crate::app::language::msg;
use crate::app::mode::{Layer, Mode, Outcome, Update};
use crate::app::screen::Parts;
use crate::app::{Context, Effect, Input, Named, Route, Screen};

const NOTIFY: &str = "friend-notify";

pub struct FriendMenu {
    game: Session,
}

pub enum Action {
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
        let game = cx.store.game(id).filter(|game| game.duel().is_some());
        game.map_or(Layer::Table(None), |game| Layer::Dialog(Box::new(FriendMenu { game })))
    }
}

impl Update for FriendMenu {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        match input.control()? {
            ("say", phrase) => Phrase::from_name(phrase).map(Action::Say),
            (NOTIFY, on) => on.parse().ok().map(Action::Notify),
            ("notify-permitted", permitted) => permitted.parse().ok().map(Action::Permitted),
            ("send-move", _) => Some(Action::SendMove),
            ("resign", _) => Some(Action::Leave),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Say(phrase) => {
                let volleys = self.game.history().map_or(0, |history| history.volleys().len());
                change(&self.game.id, cx, &|duel| duel.say(phrase, volleys));
                return Outcome::default().close();
            }
            Action::Notify(true) => cx.effect(Effect::AskToNotify),
            Action::Notify(false) => cx.settings.notify = false,
            Action::Permitted(true) => cx.settings.notify = true,
            Action::Permitted(false) => return Outcome::refuse(cx.words().get(msg::NOTIFY_REFUSED)),
            Action::SendMove => return Outcome::go(Route::SendMove(self.game.id.clone())).close(),
            Action::Leave => return Outcome::go(Route::Leave(self.game.id.clone())).close(),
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
        let (Some(duel), Some(course)) = (self.game.duel(), self.game.course()) else { return };
        let (words, parts) = (cx.words(), &mut screen.parts);
        let row = |&phrase: &Phrase| Parts::option(phrase.name(), &words.get(words::phrase(phrase)));
        parts.open("friend-dialog");
        parts.text("friend-title", &words::friend(&self.game, words));
        parts.rows("phrases", Phrase::ALL.iter().filter(|_| duel.is_joined()).map(row).collect());
        parts.value(NOTIFY, &cx.settings.notify.to_string());
        parts.show_if("send-move", duel.outgoing().is_some());
        parts.show_if("resign", course.end.is_none());
        parts.text("resign", &words.get(words::leaving(course)));
    }
}
