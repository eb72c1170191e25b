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

/// A frame from a relay. `AUTH` frames are ignored, because a rejection tells the client all that they
/// would.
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
    /// `NOTICE`, in words that refuse something. Some relays send this in place of an `OK`.
    Complaint(RejectReason),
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
        match frame_type.as_str() {
            "EVENT" => Some(Frame::Event {
                request_id: id,
                event: parse_item(&items, 2)?,
            }),
            "EOSE" => Some(Frame::EndOfStoredEvents { request_id: id }),
            "OK" => {
                let accepted: bool = parse_item(&items, 2)?;
                let explanation: String = parse_item(&items, 3).unwrap_or_default();
                // Some relays answer `false` for an event that they already have.
                if accepted || explanation.starts_with("duplicate") {
                    Some(Frame::Accepted { event_id: id })
                } else {
                    Some(Frame::Rejected {
                        event_id: id,
                        reason: RejectReason::parse(&explanation),
                    })
                }
            }
            "NOTICE" => RejectReason::named_in(&id).map(Frame::Complaint),
            "CLOSED" => {
                let explanation: String = parse_item(&items, 2).unwrap_or_default();
                Some(Frame::Closed {
                    request_id: id,
                    reason: RejectReason::parse(&explanation),
                })
            }
            _ => None,
        }
    }
}

fn parse_item<T: DeserializeOwned>(items: &[&RawValue], index: usize) -> Option<T> {
    serde_json::from_str(items.get(index)?.get()).ok()
}

/// The reason that a relay gave for rejecting an event or a request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RejectReason {
    RateLimited,
    /// The event's date is too far from the relay's clock.
    WrongDate,
    /// Something went wrong that may not go wrong again.
    Fault,
    /// The relay wants proof of work, a sign-in or payment, has banned this address, or gave a reason
    /// that is not known here. Trying again soon would not help.
    Restricted,
}

/// Relays spell their reasons loosely, so these words count wherever they stand. The first match wins.
const REASON_WORDS: [(RejectReason, &[&str]); 3] = [
    (RejectReason::Restricted, &["banned"]),
    (
        RejectReason::RateLimited,
        &[
            "rate-limit",
            "rate limit",
            "ratelimit",
            "slow down",
            "too fast",
        ],
    ),
    (
        RejectReason::WrongDate,
        &[
            "created_at",
            "creation date",
            "in the future",
            "timestamp",
            "event expired",
            "is expired",
        ],
    ),
];

/// The prefixes of a [`RejectReason::Fault`]. NIP-01 names the first two, and strfry uses the third.
const FAULT_PREFIXES: [&str; 3] = ["error", "invalid", "replaced"];

impl RejectReason {
    /// Reads an explanation such as `"pow: difficulty 0 is less than 28"`.
    fn parse(explanation: &str) -> RejectReason {
        if let Some(reason) = RejectReason::named_in(explanation) {
            return reason;
        }
        let explanation = explanation.to_ascii_lowercase();
        if explanation.is_empty()
            || FAULT_PREFIXES
                .iter()
                .any(|prefix| explanation.starts_with(prefix))
        {
            RejectReason::Fault
        } else {
            RejectReason::Restricted
        }
    }

    fn named_in(explanation: &str) -> Option<RejectReason> {
        let explanation = explanation.to_ascii_lowercase();
        let (reason, _) = REASON_WORDS
            .iter()
            .find(|(_, words)| words.iter().any(|word| explanation.contains(word)))?;
        Some(*reason)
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
