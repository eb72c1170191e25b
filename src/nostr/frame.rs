//! The messages on a relay's socket (NIP-01).

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::LONGEST_TEXT;
use crate::event::{Event, KIND};

/// Room for the longest text in base64, and the event around it.
const LONGEST_FRAME: usize = LONGEST_TEXT * 3 / 2;

/// What a relay says. `AUTH` and `NOTICE` ask for nothing that a refusal does not also tell.
pub enum Frame {
    Event {
        subscription: String,
        event: Event,
    },
    EndOfStored {
        subscription: String,
    },
    Accepted {
        id: String,
    },
    Refused {
        id: String,
        refusal: Refusal,
    },
    Closed {
        subscription: String,
        refusal: Refusal,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Refusal {
    TooFast,
    /// It wants proof of work, a sign-in or payment, or has banned the address. Asking again soon would not help.
    Unwelcome,
    Other,
}

impl Frame {
    pub fn read(text: &str) -> Option<Frame> {
        if text.len() > LONGEST_FRAME {
            return None;
        }
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let (verb, subject): (String, String) = (part(&parts, 0)?, part(&parts, 1)?);
        let refusal = |index| Refusal::read(&part::<String>(&parts, index).unwrap_or_default());
        Some(match verb.as_str() {
            "EVENT" => Frame::Event {
                subscription: subject,
                event: part(&parts, 2)?,
            },
            "EOSE" => Frame::EndOfStored {
                subscription: subject,
            },
            "OK" if part(&parts, 2)? => Frame::Accepted { id: subject },
            "OK" => Frame::Refused {
                id: subject,
                refusal: refusal(3),
            },
            "CLOSED" => Frame::Closed {
                subscription: subject,
                refusal: refusal(2),
            },
            _ => return None,
        })
    }
}

fn part<T: DeserializeOwned>(parts: &[&RawValue], index: usize) -> Option<T> {
    serde_json::from_str(parts.get(index)?.get()).ok()
}

impl Refusal {
    fn read(message: &str) -> Refusal {
        match message.split(':').next() {
            // Some relays put their own prefix before a filter's.
            _ if message.contains("rate-limited") => Refusal::TooFast,
            Some("pow" | "auth-required" | "restricted" | "blocked" | "mute") => Refusal::Unwelcome,
            _ => Refusal::Other,
        }
    }
}

/// The events of some games. Without authors, it takes anyone's.
#[derive(Clone, PartialEq, Serialize)]
pub struct Filter {
    kinds: [u32; 1],
    #[serde(rename = "#d")]
    pub topics: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub authors: Vec<String>,
    limit: usize,
}

impl Filter {
    /// `limit` bounds the stored events that are sent, and not those that come later.
    pub fn new(limit: usize) -> Filter {
        Filter {
            kinds: [KIND],
            topics: Vec::new(),
            authors: Vec::new(),
            limit,
        }
    }
}

pub fn request(subscription: &str, filters: &[Filter]) -> String {
    let filters: Vec<String> = filters.iter().map(to_json).collect();
    format!(
        r#"["REQ",{},{}]"#,
        to_json(&subscription),
        filters.join(",")
    )
}

pub fn close(subscription: &str) -> String {
    to_json(&("CLOSE", subscription))
}

pub fn publish(event: &Event) -> String {
    to_json(&("EVENT", event))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts, numbers and lists are always JSON")
}
