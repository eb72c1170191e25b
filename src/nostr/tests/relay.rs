//! A simulated relay: NIP-01, and the ways in which real ones fall short.

use std::collections::BTreeMap;

use battleship_nostr::Socket;
use serde_json::{Value, json};

/// A player's number, and their socket.
pub type Client = (usize, Socket);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum State {
    #[default]
    Up,
    /// It refuses connections.
    Down,
    /// It answers nothing, and closes nothing.
    Hung,
}

#[derive(Default)]
pub struct Relay {
    pub state: State,
    /// A player who cannot reach it.
    pub blocked: Option<usize>,
    /// Posts a minute, from all players together.
    pub limit: Option<usize>,
    pub refuses_posts: Option<&'static str>,
    pub refuses_requests: Option<&'static str>,
    /// It says that it has accepted a post, and drops it.
    pub discards: bool,
    pub stored: Vec<Value>,
    pub subscriptions: BTreeMap<(Client, String), Vec<Value>>,
    /// Every event that was sent to it.
    pub posts: Vec<Value>,
    pub admitted_at: Vec<u64>,
    pub refusals: usize,
    pub connections: usize,
}

impl Relay {
    pub fn answer(
        &mut self,
        client: Client,
        text: &str,
        now: u64,
        unix_seconds: u64,
    ) -> Vec<(Client, Value)> {
        let parts: Vec<Value> = serde_json::from_str(text).unwrap();
        let key = || (client, parts[1].as_str().unwrap().to_owned());
        match (parts[0].as_str().unwrap(), self.refuses_requests) {
            ("REQ", Some(reason)) => vec![(client, json!(["CLOSED", parts[1], reason]))],
            ("REQ", None) => {
                self.subscriptions.insert(key(), parts[2..].to_vec());
                let found = self
                    .stored
                    .iter()
                    .filter(|event| matches(&parts[2..], event));
                let events = found.map(|event| json!(["EVENT", parts[1], event]));
                events
                    .chain([json!(["EOSE", parts[1]])])
                    .map(|frame| (client, frame))
                    .collect()
            }
            ("CLOSE", _) => {
                self.subscriptions.remove(&key());
                Vec::new()
            }
            _ => self.take(client, &parts[1], now, unix_seconds),
        }
    }

    fn take(
        &mut self,
        client: Client,
        event: &Value,
        now: u64,
        unix_seconds: u64,
    ) -> Vec<(Client, Value)> {
        self.posts.push(event.clone());
        if let Some(reason) = self.objection(event, now, unix_seconds) {
            self.refusals += 1;
            return vec![(client, json!(["OK", event["id"], false, reason]))];
        }
        self.admitted_at.push(now);
        let mut frames = vec![(client, json!(["OK", event["id"], true, ""]))];
        if !self.discards {
            self.stored.retain(|old| !same_address(old, event));
            self.stored.push(event.clone());
            let listeners = self
                .subscriptions
                .iter()
                .filter(|(_, filters)| matches(filters, event));
            frames.extend(
                listeners.map(|((client, name), _)| (*client, json!(["EVENT", name, event]))),
            );
        }
        frames
    }

    fn objection(&self, event: &Value, now: u64, unix_seconds: u64) -> Option<&'static str> {
        let load = self
            .admitted_at
            .iter()
            .filter(|&&time| time + 60_000 > now)
            .count();
        if self.limit.is_some_and(|limit| load >= limit) {
            Some("rate-limited: slow down")
        } else if created_at(event) > unix_seconds + 900 {
            Some("invalid: created_at too late")
        } else if self
            .stored
            .iter()
            .any(|old| same_address(old, event) && created_at(old) >= created_at(event))
        {
            Some("replaced: have newer event")
        } else {
            self.refuses_posts
        }
    }
}

pub fn created_at(event: &Value) -> u64 {
    event["created_at"].as_u64().unwrap()
}

fn same_address(one: &Value, other: &Value) -> bool {
    one["pubkey"] == other["pubkey"] && one["tags"][0] == other["tags"][0]
}

fn matches(filters: &[Value], event: &Value) -> bool {
    filters.iter().any(|filter| {
        [
            ("kinds", &event["kind"]),
            ("authors", &event["pubkey"]),
            ("#d", &event["tags"][0][1]),
        ]
        .iter()
        .all(|(name, value)| {
            filter[name]
                .as_array()
                .is_none_or(|wanted| wanted.contains(value))
        })
    })
}
