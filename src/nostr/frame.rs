//! Parses and writes the JSON frames that travel over a relay's WebSocket (NIP-01).
//!
//! In this crate a *request* is what a `REQ` frame opens and a `CLOSE` frame ends. Its `request_id`
//! is NIP-01's subscription id.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::MAX_TEXT_BYTES;
use crate::event::{EVENT_KIND, Event};

/// A longer frame is dropped. This leaves room for the longest text in base64 and the event around it.
const MAX_FRAME_BYTES: usize = MAX_TEXT_BYTES * 3 / 2;

/// A frame from a relay. `AUTH` and `NOTICE` frames are ignored, because a rejection tells the client
/// all that they would.
pub enum Frame {
    /// `EVENT`: this event matches a request.
    Event { request_id: String, event: Event },
    /// `EOSE`: the relay has sent all the stored events that match a request.
    EndOfStoredEvents { request_id: String },
    /// `OK` with `true`: the relay accepted an event that we published.
    Accepted { event_id: String },
    /// `OK` with `false`: the relay rejected an event that we published.
    Rejected {
        event_id: String,
        reason: RejectReason,
    },
    /// `CLOSED`: the relay rejected or ended a request.
    Closed {
        request_id: String,
        reason: RejectReason,
    },
}

impl Frame {
    /// Returns `None` for a frame that is too long, malformed or of a type that is ignored.
    pub fn parse(text: &str) -> Option<Frame> {
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let frame_type: String = parse_item(&items, 0)?;
        let id: String = parse_item(&items, 1)?;
        let reason_at = |index| {
            let explanation: String = parse_item(&items, index).unwrap_or_default();
            RejectReason::parse(&explanation)
        };
        match frame_type.as_str() {
            "EVENT" => Some(Frame::Event {
                request_id: id,
                event: parse_item(&items, 2)?,
            }),
            "EOSE" => Some(Frame::EndOfStoredEvents { request_id: id }),
            "OK" => {
                let accepted: bool = parse_item(&items, 2)?;
                if accepted {
                    Some(Frame::Accepted { event_id: id })
                } else {
                    Some(Frame::Rejected {
                        event_id: id,
                        reason: reason_at(3),
                    })
                }
            }
            "CLOSED" => Some(Frame::Closed {
                request_id: id,
                reason: reason_at(2),
            }),
            _ => None,
        }
    }
}

fn parse_item<T: DeserializeOwned>(items: &[&RawValue], index: usize) -> Option<T> {
    serde_json::from_str(items.get(index)?.get()).ok()
}

/// The reason that a relay gave for rejecting an event or a request.
#[derive(Clone, Copy, PartialEq)]
pub enum RejectReason {
    RateLimited,
    /// The relay wants proof of work, a sign-in or payment, or has banned this address. Trying again
    /// soon would not help.
    Restricted,
    Other,
}

impl RejectReason {
    /// Reads the prefix of an explanation such as `"pow: difficulty 0 is less than 28"`.
    fn parse(explanation: &str) -> RejectReason {
        // Some relays put a prefix of their own before this one, so look for it anywhere.
        if explanation.contains("rate-limited") {
            return RejectReason::RateLimited;
        }
        match explanation.split(':').next() {
            Some("pow" | "auth-required" | "restricted" | "blocked" | "mute") => {
                RejectReason::Restricted
            }
            _ => RejectReason::Other,
        }
    }
}

/// The part of a request that says which events are wanted.
#[derive(Clone, PartialEq, Serialize)]
pub struct Filter {
    kinds: [u32; 1],
    #[serde(rename = "#d")]
    pub topics: Vec<String>,
    /// The public keys whose events are wanted. If it is empty, anyone's are.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub authors: Vec<String>,
    /// The most stored events that the relay should send. It does not limit those that arrive later.
    limit: usize,
}

impl Filter {
    pub fn new(limit: usize) -> Filter {
        Filter {
            kinds: [EVENT_KIND],
            topics: Vec::new(),
            authors: Vec::new(),
            limit,
        }
    }
}

/// Returns the `REQ` frame that opens a request.
pub fn request(request_id: &str, filters: &[Filter]) -> String {
    let filters: Vec<String> = filters.iter().map(to_json).collect();
    format!(r#"["REQ",{},{}]"#, to_json(&request_id), filters.join(","))
}

/// Returns the `CLOSE` frame that ends a request.
pub fn close(request_id: &str) -> String {
    to_json(&("CLOSE", request_id))
}

/// Returns the `EVENT` frame that publishes an event.
pub fn publish(event: &Event) -> String {
    to_json(&("EVENT", event))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts, numbers and lists are always JSON")
}
