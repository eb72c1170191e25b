//! One relay: connecting to it, acting on what it says, and how far it can be trusted.

use super::allowance::Allowance;
use super::connection::{Connection, Source};
use super::correspondence::{Correspondence, Verdict};
use super::recent::Recent;
use super::shelf::Shelf;
use super::{Now, Output, SECOND, Socket, back_off};
use crate::event::Event;
use crate::frame::{self, Frame, Refusal};

const FIRST_RETRY: u64 = SECOND / 2;
const LONGEST_RETRY: u64 = 30 * SECOND;
const UNWELCOME_RETRY: u64 = 600 * SECOND;
/// A connection that lasts this long wipes out the failures before it.
const STEADY: u64 = 30 * SECOND;
const MOST_FORGERIES: usize = 32;

pub struct Relay {
    pub url: String,
    pub allowance: Allowance,
    pub standing: Standing,
    connection: Option<Connection>,
    failures: usize,
    retry_at: u64,
    /// The ids of the posts that the allowance has counted.
    counted: Recent<String, 64>,
}

/// How its last post went, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Good,
    Slow,
    /// Refused, or accepted and not kept.
    Failed,
}

impl Relay {
    pub fn new(url: &str) -> Relay {
        Relay {
            url: url.into(),
            allowance: Allowance::default(),
            standing: Standing::Good,
            connection: None,
            failures: 0,
            retry_at: 0,
            counted: Recent::default(),
        }
    }

    pub fn socket(&self) -> Option<Socket> {
        self.connection.as_ref().map(|connection| connection.socket)
    }

    /// Whether it has failed, and has not let a socket open since.
    pub fn is_down(&self) -> bool {
        self.failures > 0
            && !self
                .connection
                .as_ref()
                .is_some_and(|connection| connection.open)
    }

    pub fn is_willing(&self, now: u64) -> bool {
        self.standing != Standing::Failed && !self.allowance.is_resting(now)
    }

    pub fn opened(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.open = true;
        }
    }

    pub fn wake(&mut self, games: &mut [Correspondence], now: u64, outputs: &mut Vec<Output>) {
        // An attempt that began without a network may hang on.
        if self
            .connection
            .as_ref()
            .is_some_and(|connection| !connection.open && now > connection.started + 2 * SECOND)
        {
            self.hang_up(games, now, outputs);
        }
        self.retry_at = now;
    }

    pub fn hang_up(&mut self, games: &mut [Correspondence], now: u64, outputs: &mut Vec<Output>) {
        let Some(connection) = self.connection.take() else {
            return;
        };
        outputs.push(Output::Close {
            socket: connection.socket,
        });
        if connection.open && now >= connection.started + STEADY {
            self.failures = 0;
        }
        self.retry_at = now + back_off(FIRST_RETRY, self.failures, LONGEST_RETRY);
        self.failures += 1;
        for shelf in shelves(games, &self.url) {
            *shelf = Shelf::unread();
        }
    }

    /// Does whatever the mailboxes and the time call for, short of posting.
    pub fn tend(
        &mut self,
        games: &mut [Correspondence],
        last_socket: &mut Socket,
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        if self
            .connection
            .as_ref()
            .is_some_and(|connection| connection.is_dead(now))
        {
            self.hang_up(games, now, outputs);
        }
        for shelf in shelves(games, &self.url).filter(|shelf| shelf.is_overdue(now)) {
            shelf.expect_post();
            self.standing = self.standing.max(Standing::Slow);
        }
        let mut games: Vec<_> = games
            .iter_mut()
            .filter(|game| game.shelf(&self.url).is_some())
            .collect();
        match &mut self.connection {
            _ if games.is_empty() => {
                outputs.extend(self.connection.take().map(|connection| Output::Close {
                    socket: connection.socket,
                }));
                (self.failures, self.retry_at) = (0, now);
            }
            Some(connection) if connection.open => {
                connection.listen(&games, outputs);
                connection.read(&self.url, &mut games, now, outputs);
            }
            None if now >= self.retry_at => {
                *last_socket += 1;
                self.connection = Some(Connection::new(*last_socket, now));
                outputs.push(Output::Connect {
                    socket: *last_socket,
                    url: self.url.clone(),
                });
            }
            _ => {}
        }
    }

    pub fn post(&mut self, game: &mut Correspondence, now: Now, outputs: &mut Vec<Output>) {
        if let Some(connection) = &self.connection
            && let Some(event) = game.write(&self.url, now)
        {
            connection.send(frame::publish(&event), outputs);
            self.allowance.count_post(now.milliseconds);
            self.counted.insert(event.id);
        }
    }

    pub fn receive(
        &mut self,
        text: &str,
        games: &mut [Correspondence],
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        let (Some(connection), Some(frame)) = (&mut self.connection, Frame::read(text)) else {
            return;
        };
        match frame {
            Frame::Event {
                subscription,
                event,
            } => {
                if let Some(source) = connection.source(&subscription) {
                    self.hear(&event, source, games, now, outputs);
                }
            }
            Frame::EndOfStored { subscription } => {
                let Some(source) = connection.source(&subscription) else {
                    return;
                };
                connection.end_of_stored(source, outputs);
                if source == Source::Reading {
                    self.end_reading(games);
                }
            }
            Frame::Accepted { id } => {
                shelves(games, &self.url).for_each(|shelf| shelf.note_acceptance(&id))
            }
            Frame::Refused { id, refusal } if self.counted.contains(&id) => {
                shelves(games, &self.url).for_each(|shelf| shelf.note_refusal(&id));
                self.allowance.note_refusal(refusal, now);
                self.standing = Standing::Failed;
            }
            Frame::Closed {
                subscription,
                refusal,
            } if connection.source(&subscription).is_some() => {
                self.hang_up(games, now, outputs);
                match refusal {
                    Refusal::Unwelcome => self.retry_at = now + UNWELCOME_RETRY,
                    Refusal::TooFast => self.retry_at = now + LONGEST_RETRY,
                    Refusal::Other => {}
                }
            }
            Frame::Refused { .. } | Frame::Closed { .. } => {}
        }
    }

    fn hear(
        &mut self,
        event: &Event,
        source: Source,
        games: &mut [Correspondence],
        now: u64,
        out: &mut Vec<Output>,
    ) {
        let mut forged = false;
        for game in games
            .iter_mut()
            .filter(|game| game.shelf(&self.url).is_some())
        {
            let verdict = game.hear(event, now, out);
            let Some(shelf) = game.shelf_mut(&self.url) else {
                continue;
            };
            forged |= matches!(verdict, Verdict::Forged);
            match verdict {
                Verdict::NotOurs | Verdict::Forged => continue,
                Verdict::Friends => shelf.friend_heard = true,
                Verdict::Own(stored) if source == Source::Reading => shelf.find(stored),
                // Another tab or device has written. Only a reading tells whether the relay kept it.
                Verdict::Own(_) => shelf.stale |= !self.counted.contains(&event.id),
            }
            if source == Source::Live && self.counted.insert(event.id.clone()) {
                self.allowance.count_post(now);
            }
        }
        if let Some(connection) = self.connection.as_mut().filter(|_| forged) {
            connection.forgeries += 1;
            if connection.forgeries > MOST_FORGERIES {
                self.hang_up(games, now, out);
                self.retry_at = now + UNWELCOME_RETRY;
            }
        }
    }

    fn end_reading(&mut self, games: &mut [Correspondence]) {
        for kept in shelves(games, &self.url).filter_map(Shelf::end_reading) {
            self.standing = if kept {
                Standing::Good
            } else {
                Standing::Failed
            };
            if kept {
                self.allowance.note_success();
            }
        }
    }
}

fn shelves<'a>(
    games: &'a mut [Correspondence],
    url: &'a str,
) -> impl Iterator<Item = &'a mut Shelf> {
    games.iter_mut().filter_map(move |game| game.shelf_mut(url))
}
