//! A fake relay. It speaks NIP-01, and can be set to fail in the ways that real relays do.

use std::collections::BTreeMap;

use battleship_nostr::SocketId;
use serde_json::{Value, json};

/// One socket of one player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Client {
    pub player: usize,
    pub socket: SocketId,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RelayState {
    #[default]
    Up,
    /// The relay refuses connections.
    Down,
    /// The relay answers nothing, and closes no socket.
    Hung,
}

#[derive(Default)]
pub struct FakeRelay {
    pub state: RelayState,
    /// This player cannot connect.
    pub blocked_player: Option<usize>,
    /// The rate limit, which all players share.
    pub max_events_per_minute: Option<usize>,
    /// Whether that limit is a token bucket, as in noteguard. If not, it is a sliding window, which is stricter.
    pub has_token_bucket: bool,
    /// Whether a rejection is only a `NOTICE`, with no `OK`.
    pub rejects_by_notice: bool,
    /// If this is set, every event is rejected with this explanation.
    pub rejects_events_with: Option<&'static str>,
    /// If this is set, every request is rejected with this explanation.
    pub rejects_requests_with: Option<&'static str>,
    /// Whether the relay says that it accepts an event, and then drops it.
    pub drops_events: bool,

    pub stored_events: Vec<Value>,
    /// The filters of each open request, by client and request id.
    pub open_requests: BTreeMap<(Client, String), Vec<Value>>,
    /// Every event that was published to the relay, whether or not it was accepted.
    pub received_events: Vec<Value>,
    /// The time at which each event was accepted.
    accepted_at: Vec<u64>,
    pub rejection_count: usize,
    /// The number of attempts to connect, whether or not they succeeded.
    pub connection_count: usize,
}

impl FakeRelay {
    /// Handles a frame from a client. Returns the frames to send, each with its recipient.
    pub fn on_frame(
        &mut self,
        client: Client,
        text: &str,
        now: u64,
        unix_seconds: u64,
    ) -> Vec<(Client, Value)> {
        let items: Vec<Value> = serde_json::from_str(text).unwrap();
        let request_id = || items[1].as_str().unwrap().to_owned();
        match items[0].as_str().unwrap() {
            "REQ" => self.on_request(client, request_id(), &items[2..]),
            "CLOSE" => {
                self.open_requests.remove(&(client, request_id()));
                Vec::new()
            }
            "EVENT" => self.on_event(client, &items[1], now, unix_seconds),
            other => panic!("a client sent a frame of type {other}"),
        }
    }

    fn on_request(
        &mut self,
        client: Client,
        request_id: String,
        filters: &[Value],
    ) -> Vec<(Client, Value)> {
        if let Some(reason) = self.rejects_requests_with {
            return vec![(client, json!(["CLOSED", request_id, reason]))];
        }
        let mut frames = Vec::new();
        for event in &self.stored_events {
            if matches_any(filters, event) {
                frames.push((client, json!(["EVENT", request_id, event])));
            }
        }
        frames.push((client, json!(["EOSE", request_id])));
        self.open_requests
            .insert((client, request_id), filters.to_vec());
        frames
    }

    fn on_event(
        &mut self,
        client: Client,
        event: &Value,
        now: u64,
        unix_seconds: u64,
    ) -> Vec<(Client, Value)> {
        self.received_events.push(event.clone());
        if let Some(reason) = self.reason_to_reject(event, now, unix_seconds) {
            self.rejection_count += 1;
            if self.rejects_by_notice {
                return vec![(client, json!(["NOTICE", reason]))];
            }
            return vec![(client, json!(["OK", event["id"], false, reason]))];
        }
        self.accepted_at.push(now);
        let mut frames = vec![(client, json!(["OK", event["id"], true, ""]))];
        if self.drops_events {
            return frames;
        }
        self.stored_events
            .retain(|old| !has_same_author_and_topic(old, event));
        self.stored_events.push(event.clone());
        for ((listener, request_id), filters) in &self.open_requests {
            if matches_any(filters, event) {
                frames.push((*listener, json!(["EVENT", request_id, event])));
            }
        }
        frames
    }

    fn is_over_limit(&self, now: u64) -> bool {
        let Some(limit) = self.max_events_per_minute else {
            return false;
        };
        if !self.has_token_bucket {
            return self
                .accepted_at
                .iter()
                .filter(|&&time| time + 60_000 > now)
                .count()
                >= limit;
        }
        // Each event takes a token, which is back after this long.
        let refill_time = 60_000 / limit as u64;
        let full_at = self
            .accepted_at
            .iter()
            .fold(0, |full_at: u64, &time| full_at.max(time) + refill_time);
        full_at + refill_time > now + 60_000
    }

    fn reason_to_reject(&self, event: &Value, now: u64, unix_seconds: u64) -> Option<&'static str> {
        if self.is_over_limit(now) {
            return Some("rate-limited: slow down");
        }
        if created_at(event) + 31 * 86_400 <= unix_seconds {
            return Some("invalid: event expired");
        }
        if created_at(event) > unix_seconds + 900 {
            return Some("invalid: created_at too late");
        }
        let is_outdated = self.stored_events.iter().any(|old| {
            has_same_author_and_topic(old, event) && created_at(old) >= created_at(event)
        });
        if is_outdated {
            return Some("replaced: have newer event");
        }
        self.rejects_events_with
    }
}

pub fn created_at(event: &Value) -> u64 {
    event["created_at"].as_u64().unwrap()
}

fn has_same_author_and_topic(one: &Value, other: &Value) -> bool {
    one["pubkey"] == other["pubkey"] && one["tags"][0] == other["tags"][0]
}

fn matches_any(filters: &[Value], event: &Value) -> bool {
    filters.iter().any(|filter| {
        allows(&filter["kinds"], &event["kind"])
            && allows(&filter["authors"], &event["pubkey"])
            && allows(&filter["#d"], &event["tags"][0][1])
    })
}

/// Returns whether a filter's list has this value. A missing list allows any value.
fn allows(list: &Value, value: &Value) -> bool {
    list.as_array().is_none_or(|values| values.contains(value))
}
