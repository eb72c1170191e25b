//! Keeps every online game going, whichever game is at the table.

use super::stored::{change_stored_game, deliver, find_game, remove_game};
use super::{game_fragment, moving, nudge};
use crate::app::context::Context;
use crate::app::effect::{Effect, Sound};
use crate::app::game::{Moment, OnlineMatch, Phase, Session};
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Feedback, Mode, Outcome, Route, Update};
use crate::app::screen::Screen;
use crate::app::transport::{Channel, Delivery, LoadState, TransportEvent};
use crate::model::Side;
use crate::protocol::{Medium, Message, MessageError, OnlineGame, Restored};

/// A finished game stays for this many days, to deliver its last message and to hear of a rematch.
const DAYS_KEPT: u64 = 7;
/// It stays for this many if the friend's last moves have not come, since those may still correct its outcome.
const DAYS_KEPT_FOR_FRIEND: u64 = 90;
const MOST_MESSAGES_HELD: usize = 200;

#[derive(Default)]
pub struct OnlineSync {
    /// The online games, as they were last read.
    games: Vec<Session>,
    /// The store's revision of them at that time.
    revision: Option<u32>,
    /// The channels that the transport was last given.
    watched: Vec<Channel>,
    /// Whether this is the tab that sends. Only that tab takes messages in.
    is_leader: bool,
    /// The messages that have come while another tab was sending. This tab takes them in if it becomes the leader.
    held: Vec<Incoming>,
}

struct Incoming {
    channel: String,
    from: String,
    text: String,
    age: u64,
}

pub enum Command {
    Transport(TransportEvent),
    /// The player has typed this as their name.
    Name(String),
    /// The player asks the friend of the game at the table to come back.
    Nudge,
    /// The player wants to go on with the game at the table in another browser.
    MoveGame,
    /// The player takes back the game at the table, which they had moved away.
    PlayHere,
}

impl OnlineSync {
    /// Reads the games again if they may have changed, and removes those that have been over for long enough.
    fn read_games_if_changed(&mut self, cx: &mut Context) {
        if self.revision == Some(cx.store.online_revision()) {
            return;
        }
        let mut games = Vec::new();
        for mut game in cx.store.online_games() {
            // What has been sent is never taken back, though another tab may have saved over it in the same instant.
            if let Some(sent) = self.games.iter().find(|sent| sent.id == game.id)
                && self.is_leader
                && !game.continues(sent)
                && !sent.is_overtaken()
            {
                game.clone_from(sent);
                cx.store.save_game(&game);
            }
            match game.online() {
                Some(online) if game.id != cx.at_table && is_long_over(online, cx.now) => {
                    remove_game(&game, online.game.has_left(), cx)
                }
                _ => games.push(game),
            }
        }
        if self.revision.is_some() {
            cx.store.list_other_games();
        }
        self.games = games;
        self.revision = Some(cx.store.online_revision());
    }

    /// Gives the transport the channel of each game that uses the relays, if any has changed.
    fn watch_channels(&mut self, cx: &mut Context) {
        let site_relays = cx.transport.relays();
        let games = self
            .games
            .iter()
            .filter_map(Session::online)
            .map(|online| &online.game);
        let channels: Vec<Channel> = games
            .filter(|game| game.uses_relays())
            .map(|game| channel(game, &site_relays, &cx.page))
            .collect();
        if channels != self.watched {
            cx.watch_channels(&channels);
            self.watched = channels;
        }
    }

    /// Lets each game from a backup or from another browser play on, once the relays have been read for its later moves.
    fn confirm_restored_games(&self, cx: &mut Context) -> Option<Outcome> {
        let mut outcome = None;
        for session in &self.games {
            if let Some(OnlineMatch { game, .. }) = session.online()
                && game.restored == Restored::Unchecked
                && game.uses_relays()
                && matches!(
                    cx.delivery(&game.key),
                    Delivery::Sending | Delivery::Delivered
                )
            {
                change_stored_game(&session.id, cx, &OnlineGame::mark_checked);
                if let Some(checked) = cx.store.game(&session.id).filter(waits_for_player) {
                    outcome = alert_player(&checked, cx).or(outcome);
                }
            }
        }
        outcome
    }
}

fn is_long_over(online: &OnlineMatch, now: Moment) -> bool {
    let may_be_corrected = online.game.has_shots() && !online.game.friend_has_finished();
    let days = if may_be_corrected {
        DAYS_KEPT_FOR_FRIEND
    } else {
        DAYS_KEPT
    };
    !online.is_in_progress() && now.days_since(online.game.updated_at) >= days
}

/// Gives a message to its game, and tells the player if the game now waits for them.
fn take_message(incoming: Incoming, cx: &mut Context) -> Option<Outcome> {
    let mut session = find_game(cx, &|game| game.key == incoming.channel)?;
    let message = match Message::read(&incoming.text) {
        Ok(message) => message,
        Err(MessageError::Newer) if session.online()?.game.friend == incoming.from => {
            return Some(Outcome::refuse(cx.words().get(msg::FRIEND_IS_NEWER)));
        }
        Err(_) => return None,
    };
    let was_waiting = waits_for_player(&session);
    deliver(
        &mut session,
        &incoming.from,
        &message,
        Medium::Relay,
        incoming.age,
        cx,
    )?;
    if was_waiting || !waits_for_player(&session) || fires_again(&session) {
        return None;
    }
    alert_player(&session, cx)
}

fn alert_player(session: &Session, cx: &mut Context) -> Option<Outcome> {
    let news = cx
        .words()
        .say(msg::FRIEND_AWAITS, [&cx.words().distant_friend(session)]);
    cx.effect(Effect::Sound(Sound::Turn));
    if cx.settings.notify && cx.can_notify {
        cx.effect(Effect::Notify {
            text: news.clone(),
            fragment: game_fragment(&session.online()?.game),
        });
    }
    if cx.at_table == session.id {
        return None;
    }
    Some(Outcome::feedback(Feedback::Append(news)))
}

/// Returns whether it is the player's turn, or the friend has offered a rematch.
pub fn waits_for_player(session: &Session) -> bool {
    let is_offered_rematch = session
        .online()
        .is_some_and(|online| online.game.friend_wants_rematch() && online.game.uses_relays());
    session.can_fire() || (is_offered_rematch && session.phase() == Phase::Over)
}

/// Returns whether it is the player's turn because their own last shot hit.
fn fires_again(session: &Session) -> bool {
    let last = session
        .state
        .history()
        .and_then(|history| history.volleys().last());
    session.can_fire() && last.is_some_and(|volley| volley.side == Side::First)
}

fn channel(game: &OnlineGame, site_relays: &[String], page: &str) -> Channel {
    let relays = game.invitation.relays_to_call(site_relays, page);
    Channel {
        id: game.key.clone(),
        secret: game.invitation.secret.clone(),
        signer: game.signer.clone(),
        peer: if game.friend.is_empty() {
            None
        } else {
            Some(game.friend.clone())
        },
        relays,
        text: game.outgoing(),
    }
}

impl Update for OnlineSync {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::Transport(event) => Some(Command::Transport(event.clone())),
            Input::Set(Id::FriendName, name) => Some(Command::Name(name.clone())),
            Input::Press(Action::Nudge, _) => Some(Command::Nudge),
            Input::Press(Action::MoveGame, _) => Some(Command::MoveGame),
            Input::Press(Action::PlayHere, _) => Some(Command::PlayHere),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Name(name) => cx.settings.name = name,
            Command::Nudge => {
                let at_table = self.games.iter().find(|game| game.id == cx.at_table);
                if let Some(online) = at_table.and_then(Session::online) {
                    return Outcome::go(nudge(&online.game, cx));
                }
            }
            Command::MoveGame => moving::stand_down(&cx.at_table.clone(), cx),
            Command::PlayHere => {
                change_stored_game(&cx.at_table.clone(), cx, &OnlineGame::take_over);
                return Outcome::go(Route::Table);
            }
            Command::Transport(TransportEvent::Lead(is_leader)) => self.is_leader = is_leader,
            Command::Transport(TransportEvent::Delivery(channel, delivery)) => {
                cx.set_delivery(channel, delivery)
            }
            Command::Transport(TransportEvent::Message {
                channel,
                from,
                text,
                age,
            }) => {
                if self.held.len() == MOST_MESSAGES_HELD {
                    self.held.remove(0);
                }
                self.held.push(Incoming {
                    channel,
                    from,
                    text,
                    age,
                });
            }
        }
        let mut outcome = Outcome::default();
        if self.is_leader {
            for incoming in std::mem::take(&mut self.held) {
                outcome = take_message(incoming, cx).unwrap_or(outcome);
            }
        }
        outcome
    }
}

impl Mode for OnlineSync {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        self.read_games_if_changed(cx);
        false
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.read_games_if_changed(cx);
        let outcome = if self.is_leader {
            self.confirm_restored_games(cx)
        } else {
            None
        };
        self.read_games_if_changed(cx);
        match cx.transport.load_state() {
            LoadState::NotRequested if !self.games.is_empty() => cx.transport.load(),
            LoadState::Ready => self.watch_channels(cx),
            _ => {}
        }
        outcome.unwrap_or_default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let waiting: Vec<&Session> = self
            .games
            .iter()
            .filter(|game| waits_for_player(game))
            .collect();
        let mut title = cx.words().get(msg::TITLE);
        if !waiting.is_empty() {
            title = cx.words().say(msg::TITLE_YOUR_TURN, [&title]);
        }
        screen.bindings.text(Id::TabTitle, &title);
        if let Some(game) = waiting.iter().rfind(|game| game.id != cx.at_table) {
            let label = cx
                .words()
                .say(msg::PLAY_FRIEND, [&cx.words().distant_friend(game)]);
            screen.bindings.show(Id::PlayFriend);
            screen.bindings.text(Id::PlayFriendLabel, &label);
            screen.bindings.attribute(Id::PlayFriend, "value", &game.id);
        }
    }
}
