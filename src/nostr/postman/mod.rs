//! Keeps each mailbox's letter on its relays, and brings in the letters of others. It has no socket or clock of its own.

mod allowance;
mod connection;
mod correspondence;
mod messages;
mod posting;
mod recent;
mod relay;
mod shelf;

use std::mem;

use correspondence::Correspondence;
pub use messages::{Input, Mailbox, Now, Output, Reach, Socket};
use relay::Relay;

const SECOND: u64 = 1000;

/// Serves any number of mailboxes, over one socket for each relay.
///
/// [`tell`](RelayPool::tell) it what happens. After that, and a few times a second, [`poll`](RelayPool::poll) it until it
/// gives nothing.
#[derive(Default)]
pub struct RelayPool {
    games: Vec<Correspondence>,
    /// One that is no longer used stays, with what it has refused.
    relays: Vec<Relay>,
    leads: bool,
    leaving: bool,
    last_socket: Socket,
    outputs: Vec<Output>,
}

impl RelayPool {
    /// Takes note of something that has happened.
    pub fn tell(&mut self, input: Input, now: Now) {
        let now = now.milliseconds;
        match input {
            Input::Watch(mailboxes) => self.watch(mailboxes, now),
            Input::Lead(leads) => self.leads = leads,
            Input::Leave => self.leaving = true,
            Input::Wake => {
                self.leaving = false;
                self.games.iter_mut().for_each(|game| game.wake(now));
                for relay in &mut self.relays {
                    relay.wake(&mut self.games, now, &mut self.outputs);
                }
            }
            Input::Opened(socket) => {
                if let Some(relay) = on_socket(&mut self.relays, socket) {
                    relay.opened();
                }
            }
            Input::Received(socket, text) => {
                if let Some(relay) = on_socket(&mut self.relays, socket) {
                    relay.receive(&text, &mut self.games, now, &mut self.outputs);
                }
            }
            Input::Closed(socket) => {
                if let Some(relay) = on_socket(&mut self.relays, socket) {
                    relay.hang_up(&mut self.games, now, &mut self.outputs);
                }
            }
        }
    }

    /// What to do and to report now, in order.
    pub fn poll(&mut self, now: Now) -> Vec<Output> {
        for relay in &mut self.relays {
            relay.tend(
                &mut self.games,
                &mut self.last_socket,
                now.milliseconds,
                &mut self.outputs,
            );
        }
        for game in &mut self.games {
            game.report_reach(&self.relays, now.milliseconds, &mut self.outputs);
        }
        // The page hears all news before anything is published, since news may change what it wants to say.
        if self.leads && self.outputs.is_empty() {
            for game in &mut self.games {
                if let Some(index) =
                    posting::choose(game, &self.relays, self.leaving, now.milliseconds)
                {
                    self.relays[index].post(game, now, &mut self.outputs);
                }
            }
            self.leaving &= !self.outputs.is_empty();
        }
        mem::take(&mut self.outputs)
    }

    fn watch(&mut self, mailboxes: Vec<Mailbox>, now: u64) {
        let mut before = mem::take(&mut self.games);
        for mailbox in mailboxes {
            for url in &mailbox.relays {
                if !self.relays.iter().any(|relay| relay.url == *url) {
                    self.relays.push(Relay::new(url));
                }
            }
            let mut game = match before.iter().position(|game| game.is_for(&mailbox)) {
                Some(index) => before.swap_remove(index),
                None => Correspondence::new(&mailbox, now),
            };
            game.update(mailbox, now);
            self.games.push(game);
        }
    }
}

fn on_socket(relays: &mut [Relay], socket: Socket) -> Option<&mut Relay> {
    relays
        .iter_mut()
        .find(|relay| relay.socket() == Some(socket))
}

/// A wait that doubles with each failure.
fn back_off(first: u64, failures: usize, longest: u64) -> u64 {
    (first << failures.min(16)).min(longest)
}
