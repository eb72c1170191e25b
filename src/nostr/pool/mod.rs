//! The relay pool keeps each channel's latest message stored on relays, and reports the messages that
//! arrive.
//!
//! It is a state machine that does no I/O: the caller owns the sockets and the clocks. Its state has
//! three parts:
//!
//! - a [`Relay`] for each URL, with its connection and its rate limit;
//! - a [`ChannelState`] for each online game;
//! - a [`Subscription`](subscription::Subscription) for each channel on each of its relays.
//!
//! A message's way out is: [`publish::choose_relay`] picks a relay, the relay accepts the event, and a
//! query fetches the event back. Only then does the message count as delivered.
//!
//! Every time and duration in this folder is in milliseconds of the monotonic clock, unless its name
//! says seconds or `created_at`.

mod channel_state;
mod connection;
mod interface;
mod publish;
mod rate_limit;
mod recent_set;
mod relay;
mod subscription;

use std::mem;

use channel_state::ChannelState;
pub use interface::{Channel, Delivery, Input, Now, Output, Rest, SocketId};
use relay::Relay;

const SECOND: u64 = 1000;

/// Sends and receives the messages of any number of channels, over one socket for each relay.
///
/// Pass everything that happens to [`handle`](RelayPool::handle). After each input, and also a few
/// times a second, call [`poll`](RelayPool::poll) until it returns nothing.
#[derive(Default)]
pub struct RelayPool {
    channels: Vec<ChannelState>,
    /// Every relay that a channel has ever named. An unused one stays, so that its rate limit is
    /// remembered.
    relays: Vec<Relay>,
    is_leader: bool,
    /// Whether extra copies are published without their usual delay. It is set when the page is
    /// hidden, and cleared once there is nothing more to publish.
    is_flushing: bool,
    last_socket_id: SocketId,
    /// The outputs that the next `poll` returns.
    outputs: Vec<Output>,
}

impl RelayPool {
    /// Updates the pool with something that has happened. The next `poll` returns the results.
    pub fn handle(&mut self, input: Input, clocks: Now) {
        let now = clocks.milliseconds;
        match input {
            Input::SetChannels(channels) => self.set_channels(channels, now),
            Input::SetLeader(is_leader) => self.is_leader = is_leader,
            Input::PageHidden => self.is_flushing = true,
            Input::Wake => self.wake(now),
            Input::Rest(rest) => self.find_or_add_relay(&rest.url).resume_rest(&rest, now),
            Input::Opened(socket) => {
                if let Some(relay) = find_by_socket(&mut self.relays, socket) {
                    relay.on_open();
                }
            }
            Input::Received(socket, text) => {
                if let Some(relay) = find_by_socket(&mut self.relays, socket) {
                    relay.on_frame(&text, &mut self.channels, clocks, &mut self.outputs);
                }
            }
            Input::Closed(socket) => {
                if let Some(relay) = find_by_socket(&mut self.relays, socket) {
                    relay.disconnect(&mut self.channels, now, &mut self.outputs);
                }
            }
        }
    }

    /// Returns the socket commands and notifications that are due. The caller handles them in order.
    pub fn poll(&mut self, now: Now) -> Vec<Output> {
        for relay in &mut self.relays {
            relay.poll(
                &mut self.channels,
                &mut self.last_socket_id,
                now.milliseconds,
                &mut self.outputs,
            );
        }
        for channel in &mut self.channels {
            channel.update_delivery(&self.relays, now.milliseconds, &mut self.outputs);
        }
        // Publish only once the page has seen every output, since a received message may change what
        // it wants to send.
        if self.is_leader && self.outputs.is_empty() {
            self.publish_due_messages(now);
        }
        mem::take(&mut self.outputs)
    }

    fn publish_due_messages(&mut self, now: Now) {
        for channel in &mut self.channels {
            let chosen =
                publish::choose_relay(channel, &self.relays, self.is_flushing, now.milliseconds);
            if let Some(index) = chosen {
                self.relays[index].publish(channel, now, &mut self.outputs);
            }
        }
        if self.outputs.is_empty() {
            self.is_flushing = false;
        }
    }

    fn set_channels(&mut self, channels: Vec<Channel>, now: u64) {
        let mut old_states = mem::take(&mut self.channels);
        for channel in channels {
            for url in &channel.relays {
                self.find_or_add_relay(url);
            }
            let mut state = match old_states.iter().position(|state| state.is_for(&channel)) {
                Some(index) => old_states.swap_remove(index),
                None => ChannelState::new(&channel, now),
            };
            state.update(channel, now);
            self.channels.push(state);
        }
    }

    fn find_or_add_relay(&mut self, url: &str) -> &mut Relay {
        let known = self.relays.iter().position(|relay| relay.url == url);
        let index = known.unwrap_or(self.relays.len());
        if known.is_none() {
            self.relays.push(Relay::new(url));
        }
        &mut self.relays[index]
    }

    fn wake(&mut self, now: u64) {
        self.is_flushing = false;
        for channel in &mut self.channels {
            channel.wake(now);
        }
        for relay in &mut self.relays {
            relay.wake(&mut self.channels, now, &mut self.outputs);
        }
    }
}

fn find_by_socket(relays: &mut [Relay], socket: SocketId) -> Option<&mut Relay> {
    relays
        .iter_mut()
        .find(|relay| relay.socket() == Some(socket))
}

/// Returns `first_delay` doubled once for each earlier failure, up to `max_delay`.
fn exponential_backoff(first_delay: u64, failures: usize, max_delay: u64) -> u64 {
    (first_delay << failures.min(16)).min(max_delay)
}
