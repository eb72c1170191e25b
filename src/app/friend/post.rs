//! Keeps every game with a friend going, whichever game is at the table.

use super::{deliver, words};
use crate::app::courier::{Mailbox, PostNews, Readiness};
use crate::app::game::Session;
use crate::app::game::duel::{Carriage, Letter, invitation};
use crate::app::language::msg;
use crate::app::mode::{Mode, News, Outcome, Update};
use crate::app::saved::Unreadable;
use crate::app::screen::Parts;
use crate::app::{Context, Effect, Input, Screen, Sound};
use crate::model::Side;

/// A finished game stays this long, to deliver its last letter and to hear of a rematch.
const LINGERING_MILLISECONDS: u64 = 7 * 24 * 3_600_000;
const LETTERS_HELD: usize = 200;

#[derive(Default)]
pub struct Post {
    /// As the courier was last given them.
    games: Vec<Session>,
    /// The store's count of changes to them, when they were read.
    revision: Option<u32>,
    watched: Vec<Mailbox>,
    /// Only the tab that sends takes letters in. The others hold them, in case it goes away.
    leads: bool,
    held: Vec<PostNews>,
}

pub enum Action {
    News(PostNews),
    /// The player's own, as typed so far.
    Name(String),
}

impl Post {
    fn take_letter(&mut self, news: PostNews, cx: &mut Context) -> Option<Outcome> {
        let PostNews::Letter { mailbox, from, text } = news else { return None };
        let is_for = |game: &Session| game.duel().is_some_and(|duel| duel.key == mailbox);
        let mut game = cx.store.distant_games().into_iter().rfind(is_for)?;
        let letter = match Letter::read(&text) {
            Err(Unreadable::Newer) if game.duel()?.friend == from => {
                return Some(Outcome::refuse(cx.words().get(msg::FRIEND_IS_NEWER)));
            }
            letter => letter.ok()?,
        };
        let was_awaited = awaits_player(&game);
        deliver(&mut game, &from, &letter, Carriage::Relay, cx)?;
        let fires_again =
            game.history().and_then(|history| history.volleys().last()).is_some_and(|last| last.side == Side::First);
        if was_awaited || !awaits_player(&game) || (fires_again && game.winner().is_none()) {
            return None;
        }
        let (name, at_table) = (words::friend(&game, cx.words()), cx.at_table == game.id);
        let news = cx.words().say(msg::FRIEND_AWAITS, [&name]);
        if cx.settings.sound {
            cx.effect(Effect::Sound(Sound::Turn));
        }
        if cx.settings.notify {
            cx.effect(Effect::Notify(news.clone()));
        }
        (!at_table)
            .then(|| Outcome::news(News::Aside(cx.words().sentences(&[news, cx.words().get(msg::SEE_MY_GAMES)]))))
    }

    /// What has been sent is never taken back, though another tab may have saved over it in the same instant.
    fn read_games(&mut self, cx: &mut Context) {
        let mut games = cx.store.distant_games();
        for game in games.iter_mut().filter(|_| self.leads) {
            let is_lost = |sent: &&Session| sent.id == game.id && !game.continues(sent) && !sent.is_overtaken();
            if let Some(sent) = self.games.iter().find(is_lost) {
                game.clone_from(sent);
                cx.store.save_game(game);
            }
        }
        let is_stale = |game: &mut Session| {
            let heard = game.duel().map_or(0, |duel| duel.heard);
            !game.is_under_way() && game.id != cx.at_table && heard + LINGERING_MILLISECONDS < cx.now.milliseconds
        };
        for stale in games.extract_if(.., is_stale).collect::<Vec<_>>() {
            cx.store.delete_game(&stale.id);
        }
        self.games = games;
    }
}

fn awaits_player(game: &Session) -> bool {
    game.game_to_fire_in().is_some()
        || game.duel().is_some_and(|duel| duel.friend_wants_more() && game.winner().is_some())
}

fn mailbox(game: &Session, page: &str) -> Option<Mailbox> {
    let duel = game.duel()?;
    Some(Mailbox {
        id: duel.key.clone(),
        secret: duel.invitation.secret.clone(),
        signer: duel.signer.clone(),
        peer: Some(duel.friend.clone()).filter(|friend| !friend.is_empty()),
        relays: duel.invitation.relays.iter().filter(|relay| invitation::may_call(relay, page)).cloned().collect(),
        text: duel.outgoing(),
    })
}

impl Update for Post {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        match input {
            Input::Post(news) => Some(Action::News(news.clone())),
            Input::Set(control, name) if control == "friend-name" => Some(Action::Name(name.clone())),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Name(name) => cx.settings.name = name,
            Action::News(PostNews::Lead(leads)) => self.leads = leads,
            Action::News(PostNews::Reach(mailbox, reach)) => cx.note_reach(mailbox, reach),
            Action::News(letter) => self.held.push(letter),
        }
        self.held.drain(..self.held.len().saturating_sub(LETTERS_HELD));
        let letters = if self.leads { std::mem::take(&mut self.held) } else { Vec::new() };
        letters.into_iter().fold(None, |told, letter| self.take_letter(letter, cx).or(told)).unwrap_or_default()
    }
}

impl Mode for Post {
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        if self.revision != Some(cx.store.distant_revision()) {
            self.read_games(cx);
            self.revision = Some(cx.store.distant_revision());
        }
        false
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.catch_up(cx);
        let mailboxes: Vec<Mailbox> = self.games.iter().filter_map(|game| mailbox(game, &cx.page)).collect();
        match cx.courier.readiness() {
            Readiness::Unasked if !mailboxes.is_empty() => cx.courier.fetch(),
            Readiness::Ready if mailboxes != self.watched => {
                cx.courier.watch(&mailboxes);
                self.watched = mailboxes;
            }
            _ => {}
        }
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, awaited) = (cx.words(), |game: &&Session| awaits_player(game));
        let title = words.get(msg::TITLE);
        let title =
            self.games.iter().find(awaited).map_or(title.clone(), |_| words.say(msg::TITLE_YOUR_TURN, [&title]));
        screen.parts.text("tab-title", &title);
        let elsewhere = self.games.iter().filter(awaited).any(|game| game.id != cx.at_table);
        screen.parts.flag(Parts::ROOT, "data-awaited", elsewhere);
    }
}
