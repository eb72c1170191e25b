//! One socket and its two subscriptions: one that stays open for new letters, and one at a time that reads what is stored.

use super::correspondence::Correspondence;
use super::{Output, SECOND, Socket};
use crate::frame::{self, Filter};

const CONNECT_TIMEOUT: u64 = 10 * SECOND;
const READ_TIMEOUT: u64 = 5 * SECOND;
const READ_TIMEOUT_PER_MAILBOX: u64 = SECOND / 4;
/// Reading again finds a dead socket, a letter that went astray and one that the relay forgot.
const SHORTEST_RECHECK: u64 = 10 * SECOND;
const LONGEST_RECHECK: u64 = 45 * SECOND;
const MOST_STORED: usize = 200;

pub struct Connection {
    pub socket: Socket,
    pub started: u64,
    pub open: bool,
    /// Events with a false id or signature, each of which is dear to find out.
    pub forgeries: usize,
    live: Option<Live>,
    reading: Option<Reading>,
    last_recheck: u64,
    subscriptions: usize,
    rechecks: usize,
}

struct Live {
    name: String,
    filters: Vec<Filter>,
    past_stored: bool,
}

struct Reading {
    name: String,
    deadline: u64,
}

/// Which subscription a frame belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Reading,
    /// The live one, while it still sends what is stored.
    Backlog,
    Live,
}

impl Connection {
    pub fn new(socket: Socket, now: u64) -> Connection {
        Connection {
            socket,
            started: now,
            open: false,
            forgeries: 0,
            live: None,
            reading: None,
            last_recheck: now,
            subscriptions: 0,
            rechecks: 0,
        }
    }

    pub fn is_dead(&self, now: u64) -> bool {
        match &self.reading {
            Some(reading) => now >= reading.deadline,
            None => !self.open && now >= self.started + CONNECT_TIMEOUT,
        }
    }

    pub fn source(&self, subscription: &str) -> Option<Source> {
        match (&self.reading, &self.live) {
            (Some(reading), _) if reading.name == subscription => Some(Source::Reading),
            (_, Some(live)) if live.name == subscription => Some(if live.past_stored {
                Source::Live
            } else {
                Source::Backlog
            }),
            _ => None,
        }
    }

    pub fn send(&self, text: String, outputs: &mut Vec<Output>) {
        outputs.push(Output::Send {
            socket: self.socket,
            text,
        });
    }

    /// Keeps the live subscription in step with the mailboxes.
    pub fn listen(&mut self, games: &[&mut Correspondence], outputs: &mut Vec<Output>) {
        // It needs nothing stored, but relays disagree on what a limit of 0 means.
        let filters = filters(games.iter().map(|game| &**game), 1);
        if self
            .live
            .as_ref()
            .is_none_or(|live| live.filters != filters)
        {
            let name = self.subscribe(&filters, outputs);
            if let Some(old) = self.live.replace(Live {
                name,
                filters,
                past_stored: false,
            }) {
                self.send(frame::close(&old.name), outputs);
            }
        }
    }

    /// Reads the mailboxes that are stale on the relay at `url` or, now and then, the next in turn.
    pub fn read(
        &mut self,
        url: &str,
        games: &mut [&mut Correspondence],
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        if self.reading.is_some() {
            return;
        }
        let quiet = games
            .iter()
            .map(|game| now.saturating_sub(game.last_active))
            .min()
            .unwrap_or(0);
        let recheck =
            now >= self.last_recheck + (quiet / 8).clamp(SHORTEST_RECHECK, LONGEST_RECHECK);
        self.rechecks += usize::from(recheck);
        let in_turn = self.rechecks.checked_rem(games.len()).filter(|_| recheck);
        let mut wanted = Vec::new();
        for (index, game) in games.iter_mut().enumerate() {
            if let Some(shelf) = game
                .shelf_mut(url)
                .filter(|shelf| shelf.stale || in_turn == Some(index))
            {
                shelf.begin_reading();
                wanted.push(&**game);
            }
        }
        if !wanted.is_empty() {
            let deadline = now + READ_TIMEOUT + READ_TIMEOUT_PER_MAILBOX * wanted.len() as u64;
            let name = self.subscribe(&filters(wanted.into_iter(), MOST_STORED), outputs);
            self.reading = Some(Reading { name, deadline });
        }
        if recheck {
            self.last_recheck = now;
        }
    }

    pub fn end_of_stored(&mut self, source: Source, outputs: &mut Vec<Output>) {
        if let Some(reading) = self.reading.take_if(|_| source == Source::Reading) {
            self.send(frame::close(&reading.name), outputs);
        } else if let Some(live) = &mut self.live {
            live.past_stored = true;
        }
    }

    fn subscribe(&mut self, filters: &[Filter], outputs: &mut Vec<Output>) -> String {
        self.subscriptions += 1;
        let name = self.subscriptions.to_string();
        self.send(frame::request(&name, filters), outputs);
        name
    }
}

/// Relays allow few filters, so there is one for all games whose friend is known and one for all open invitations.
fn filters<'a>(games: impl Iterator<Item = &'a Correspondence>, limit: usize) -> Vec<Filter> {
    let (mut joined, mut open) = (Filter::new(limit), Filter::new(limit));
    for game in games {
        match game.peer() {
            Some(peer) => {
                joined.topics.push(game.channel.topic.clone());
                joined.authors.extend([game.own_key.clone(), peer.clone()]);
            }
            None => open.topics.push(game.channel.topic.clone()),
        }
    }
    [joined, open]
        .into_iter()
        .filter(|filter| !filter.topics.is_empty())
        .collect()
}
