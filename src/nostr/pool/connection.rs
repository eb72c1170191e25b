//! One WebSocket to a relay, and the two requests that all channels share on it.
//!
//! The *live request* stays open, and receives events as they are published. A *query* fetches stored
//! events and is then closed. Only one query runs at a time.

use super::channel_state::ChannelState;
use super::{Output, SECOND, SocketId};
use crate::frame::{self, Filter};

const CONNECT_TIMEOUT: u64 = 10 * SECOND;
const QUERY_TIMEOUT: u64 = 5 * SECOND;
const EXTRA_QUERY_TIMEOUT_PER_CHANNEL: u64 = SECOND / 4;
const MIN_REFRESH_INTERVAL: u64 = 10 * SECOND;
const MAX_REFRESH_INTERVAL: u64 = 45 * SECOND;
/// The most stored events that a query's filter asks for.
const QUERY_LIMIT: usize = 200;
/// The live request needs no stored events, but relays disagree on what a limit of 0 means.
const LIVE_REQUEST_LIMIT: usize = 1;

pub struct Connection {
    pub socket: SocketId,
    /// The time at which the attempt to connect began.
    pub started_at: u64,
    pub is_open: bool,
    /// The number of events received with a wrong id or signature.
    pub forged_events: usize,
    live_request: Option<LiveRequest>,
    query: Option<Query>,
    last_request_id: usize,
    last_refresh_at: u64,
    refresh_count: usize,
}

struct LiveRequest {
    id: String,
    filters: Vec<Filter>,
    /// Whether the relay has finished sending stored events, so that any further event is new.
    is_caught_up: bool,
}

struct Query {
    id: String,
    deadline: u64,
}

/// The request that a frame from the relay answers.
#[derive(Clone, Copy, PartialEq)]
pub enum RequestKind {
    Query,
    /// The live request, while the relay is still sending stored events.
    LiveBacklog,
    /// The live request, once it receives only new events.
    Live,
}

impl Connection {
    pub fn new(socket: SocketId, now: u64) -> Connection {
        Connection {
            socket,
            started_at: now,
            is_open: false,
            forged_events: 0,
            live_request: None,
            query: None,
            last_request_id: 0,
            last_refresh_at: now,
            refresh_count: 0,
        }
    }

    /// Returns whether the relay has taken too long to open the socket or to answer a query.
    pub fn has_timed_out(&self, now: u64) -> bool {
        match &self.query {
            Some(query) => now >= query.deadline,
            None => !self.is_open && now >= self.started_at + CONNECT_TIMEOUT,
        }
    }

    /// Returns the kind of the open request that has this id, or `None` if there is none.
    pub fn request_kind(&self, request_id: &str) -> Option<RequestKind> {
        if let Some(query) = &self.query
            && query.id == request_id
        {
            return Some(RequestKind::Query);
        }
        let live_request = self.live_request.as_ref()?;
        if live_request.id != request_id {
            return None;
        }
        if live_request.is_caught_up {
            Some(RequestKind::Live)
        } else {
            Some(RequestKind::LiveBacklog)
        }
    }

    pub fn send(&self, text: String, outputs: &mut Vec<Output>) {
        outputs.push(Output::Send {
            socket: self.socket,
            text,
        });
    }

    /// Opens the live request, or replaces it if the channels now need different filters.
    pub fn update_live_request(
        &mut self,
        channels: &[&mut ChannelState],
        outputs: &mut Vec<Output>,
    ) {
        let filters = filters_for(
            channels.iter().map(|channel| &**channel),
            LIVE_REQUEST_LIMIT,
        );
        if let Some(current) = &self.live_request
            && current.filters == filters
        {
            return;
        }
        // The new request opens before the old one closes, so that no event falls between them.
        let id = self.open_request(&filters, outputs);
        if let Some(old) = &self.live_request {
            self.send(frame::close(&old.id), outputs);
        }
        self.live_request = Some(LiveRequest {
            id,
            filters,
            is_caught_up: false,
        });
    }

    /// Starts a query for the channels that need one on the relay at `url`, unless one is running.
    pub fn start_query_if_needed(
        &mut self,
        url: &str,
        channels: &mut [&mut ChannelState],
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        if self.query.is_some() {
            return;
        }
        let index_to_refresh = self.take_due_refresh(channels, now);
        let mut queried = Vec::new();
        for (index, channel) in channels.iter_mut().enumerate() {
            let Some(subscription) = channel.subscription_mut(url) else {
                continue;
            };
            if subscription.needs_query || index_to_refresh == Some(index) {
                subscription.start_query();
                queried.push(&**channel);
            }
        }
        if queried.is_empty() {
            return;
        }
        let deadline = now + QUERY_TIMEOUT + EXTRA_QUERY_TIMEOUT_PER_CHANNEL * queried.len() as u64;
        let id = self.open_request(&filters_for(queried, QUERY_LIMIT), outputs);
        self.query = Some(Query { id, deadline });
    }

    pub fn on_end_of_stored_events(&mut self, kind: RequestKind, outputs: &mut Vec<Output>) {
        if kind == RequestKind::Query {
            if let Some(query) = self.query.take() {
                self.send(frame::close(&query.id), outputs);
            }
        } else if let Some(live_request) = &mut self.live_request {
            live_request.is_caught_up = true;
        }
    }

    /// If a refresh is due, restarts its timer and returns the index of the channel whose turn it is.
    ///
    /// A refresh is a periodic query of one channel. It detects a dead socket, a message that the live
    /// request missed, and a message that the relay has lost. Idle games are refreshed less often.
    fn take_due_refresh(&mut self, channels: &[&mut ChannelState], now: u64) -> Option<usize> {
        let last_active_at = channels
            .iter()
            .map(|channel| channel.last_active_at)
            .max()?;
        let idle_time = now.saturating_sub(last_active_at);
        let interval = (idle_time / 8).clamp(MIN_REFRESH_INTERVAL, MAX_REFRESH_INTERVAL);
        if now < self.last_refresh_at + interval {
            return None;
        }
        self.last_refresh_at = now;
        self.refresh_count += 1;
        Some(self.refresh_count % channels.len())
    }

    /// Sends a `REQ` frame, and returns the new request's id.
    fn open_request(&mut self, filters: &[Filter], outputs: &mut Vec<Output>) -> String {
        self.last_request_id += 1;
        let id = self.last_request_id.to_string();
        self.send(frame::request(&id, filters), outputs);
        id
    }
}

/// Returns the filters that match these channels' events. Relays allow few filters, so there are two
/// at most: one for the channels whose peer is known, and one for the open invitations.
fn filters_for<'a>(
    channels: impl IntoIterator<Item = &'a ChannelState>,
    limit: usize,
) -> Vec<Filter> {
    let mut known_authors = Filter::new(limit);
    let mut any_author = Filter::new(limit);
    for channel in channels {
        let topic = channel.topic().to_owned();
        match channel.peer() {
            Some(peer) => {
                known_authors.topics.push(topic);
                known_authors.authors.push(channel.own_public_key.clone());
                known_authors.authors.push(peer.to_owned());
            }
            None => any_author.topics.push(topic),
        }
    }
    let mut filters = vec![known_authors, any_author];
    filters.retain(|filter| !filter.topics.is_empty());
    filters
}
