//! Keeps every game with a friend going, whichever game is at the table.

use super::{deliver, find_game, sentences};
use crate::app::context::Context;
use crate::app::effect::{Effect, Sound};
use crate::app::game::Session;
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::mode::{Feedback, Mode, Outcome, Update};
use crate::app::screen::{Part, Screen};
use crate::app::transport::{Channel, LoadState, TransportEvent};
use crate::model::Side;
use crate::protocol::invitation;
use crate::protocol::{Medium, Message, MessageError};

/// A finished game stays this long, to deliver its last letter and to hear of a rematch.
const LINGERING_MILLISECONDS: u64 = 7 * 24 * 3_600_000;
const LETTERS_HELD: usize = 200;

#[derive(Default)]
pub struct OnlineSync {
    /// As the transport was last given them.
    games: Vec<Session>,
    /// The store's count of changes to them, when they were read.
    revision: Option<u32>,
    watched: Vec<Channel>,
    /// Only the tab that sends takes letters in. The others hold them, in case it goes away.
    leads: bool,
    held: Vec<TransportEvent>,
}

pub enum Command {
    Transport(TransportEvent),
    /// The player's own, as typed so far.
    Name(String),
}

impl OnlineSync {
    fn take_letter(&mut self, news: TransportEvent, cx: &mut Context) -> Option<Outcome> {
        let TransportEvent::Message {
            channel,
            from,
            text,
        } = news
        else {
            return None;
        };
        let mut game = find_game(cx, &|game| game.key == channel)?;
        let letter = match Message::read(&text) {
            Err(MessageError::Newer) if game.online()?.game.friend == from => {
                return Some(Outcome::refuse(cx.words().get(msg::FRIEND_IS_NEWER)));
            }
            letter => letter.ok()?,
        };
        let was_awaited = awaits_player(&game);
        deliver(&mut game, &from, &letter, Medium::Relay, cx)?;
        let fires_again = game
            .state
            .history()
            .and_then(|history| history.volleys().last())
            .is_some_and(|last| last.side == Side::First);
        if was_awaited || !awaits_player(&game) || (fires_again && game.state.winner().is_none()) {
            return None;
        }
        let (name, at_table) = (sentences::friend(&game, cx.words()), cx.at_table == game.id);
        let news = cx.words().say(msg::FRIEND_AWAITS, [&name]);
        if cx.settings.sound {
            cx.effect(Effect::Sound(Sound::Turn));
        }
        if cx.settings.notify {
            cx.effect(Effect::Notify(news.clone()));
        }
        (!at_table).then(|| {
            Outcome::feedback(Feedback::Append(
                cx.words()
                    .sentences(&[news, cx.words().get(msg::SEE_MY_GAMES)]),
            ))
        })
    }

    /// What has been sent is never taken back, though another tab may have saved over it in the same instant.
    fn read_games(&mut self, cx: &mut Context) {
        let mut games = cx.store.online_games();
        for game in games.iter_mut().filter(|_| self.leads) {
            let is_lost = |sent: &&Session| {
                sent.id == game.id && !game.continues(sent) && !sent.is_overtaken()
            };
            if let Some(sent) = self.games.iter().find(is_lost) {
                game.clone_from(sent);
                cx.store.save_game(game);
            }
        }
        let is_stale = |game: &mut Session| {
            let heard = game.online().map_or(0, |online| online.game.heard);
            !game.is_in_progress()
                && game.id != cx.at_table
                && heard + LINGERING_MILLISECONDS < cx.now.milliseconds
        };
        for stale in games.extract_if(.., is_stale).collect::<Vec<_>>() {
            cx.store.delete_game(&stale.id);
        }
        self.games = games;
    }
}

fn awaits_player(game: &Session) -> bool {
    game.can_fire()
        || game.online().is_some_and(|online| {
            online.game.friend_wants_rematch() && game.state.winner().is_some()
        })
}

fn channel(game: &Session, page: &str) -> Option<Channel> {
    let duel = &game.online()?.game;
    Some(Channel {
        id: duel.key.clone(),
        secret: duel.invitation.secret.clone(),
        signer: duel.signer.clone(),
        peer: Some(duel.friend.clone()).filter(|friend| !friend.is_empty()),
        relays: duel
            .invitation
            .relays
            .iter()
            .filter(|relay| invitation::may_call(relay, page))
            .cloned()
            .collect(),
        text: duel.outgoing(),
    })
}

impl Update for OnlineSync {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input {
            Input::Transport(news) => Some(Command::Transport(news.clone())),
            Input::Set(Id::FriendName, name) => Some(Command::Name(name.clone())),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Name(name) => cx.settings.name = name,
            Command::Transport(TransportEvent::Lead(leads)) => self.leads = leads,
            Command::Transport(TransportEvent::Delivery(channel, reach)) => {
                cx.set_delivery(channel, reach)
            }
            Command::Transport(letter) => self.held.push(letter),
        }
        self.held
            .drain(..self.held.len().saturating_sub(LETTERS_HELD));
        let letters = if self.leads {
            std::mem::take(&mut self.held)
        } else {
            Vec::new()
        };
        letters
            .into_iter()
            .fold(None, |told, letter| self.take_letter(letter, cx).or(told))
            .unwrap_or_default()
    }
}

impl Mode for OnlineSync {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        if self.revision != Some(cx.store.online_revision()) {
            self.read_games(cx);
            self.revision = Some(cx.store.online_revision());
        }
        false
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.sync_with_store(cx);
        let channels: Vec<Channel> = self
            .games
            .iter()
            .filter_map(|game| channel(game, &cx.page))
            .collect();
        match cx.transport.load_state() {
            LoadState::NotRequested if !channels.is_empty() => cx.transport.load(),
            LoadState::Ready if channels != self.watched => {
                cx.transport.watch(&channels);
                self.watched = channels;
            }
            _ => {}
        }
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, awaited) = (cx.words(), |game: &&Session| awaits_player(game));
        let title = words.get(msg::TITLE);
        let title = self
            .games
            .iter()
            .find(awaited)
            .map_or(title.clone(), |_| words.say(msg::TITLE_YOUR_TURN, [&title]));
        screen.parts.text(Id::TabTitle, &title);
        let elsewhere = self
            .games
            .iter()
            .filter(awaited)
            .any(|game| game.id != cx.at_table);
        screen.parts.flag(Part::Root, "data-awaited", elsewhere);
    }
}
