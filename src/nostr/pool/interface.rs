//! The inputs and outputs of the relay pool. www/nostr.js writes and reads them as JSON.

use serde::{Deserialize, Serialize};

/// One player's end of one online game: its keys, its relays and the message to send.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Channel {
    /// The name that the page chose for this channel. Every output about the channel carries it.
    pub id: String,
    /// The secret that the game's two players share.
    pub secret: String,
    /// The private seed from which this player's key pair is derived.
    pub signer: String,
    /// The other player's public key. While it is `None`, messages from anyone who has the secret
    /// are accepted.
    pub peer: Option<String>,
    /// The URLs of the game's relays.
    pub relays: Vec<String>,
    /// The text of this player's latest message, which replaces all earlier ones.
    pub text: Option<String>,
}

/// The current time, read from two clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The time on a monotonic clock, which may have any origin. All timeouts use it.
    pub milliseconds: u64,
    /// The time on the device's wall clock, which may be wrong. It is used only to date events.
    pub unix_seconds: u64,
}

/// A time for which a relay is left alone, because it has refused something. The page keeps it, so that
/// neither a reload nor another tab cuts it short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rest {
    /// The relay's URL.
    pub url: String,
    /// The time that is left.
    pub milliseconds: u64,
    /// Whether the relay refused to be read, so that no socket is opened. If not, only publishing stops.
    pub stays_away: bool,
}

/// Identifies one WebSocket. Each attempt to connect gets a new id.
pub type SocketId = u32;

/// Something that has happened in the page or on a socket.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// Replaces the whole list of channels.
    #[serde(rename = "watch")]
    SetChannels(Vec<Channel>),
    /// Says whether this tab is the leader, which is the one tab that may publish. A new pool is not
    /// the leader, so it only listens.
    #[serde(rename = "lead")]
    SetLeader(bool),
    /// The network is back or the page is visible again, so every relay should be tried at once,
    /// unless it is resting.
    Wake,
    /// An earlier page or another tab has begun this rest.
    Rest(Rest),
    /// The page is hidden and the browser may soon suspend it, so extra copies of messages should be
    /// published at once.
    #[serde(rename = "leave")]
    PageHidden,
    /// A socket has opened.
    Opened(SocketId),
    /// A socket has received a text frame.
    Received(SocketId, String),
    /// A socket has closed, or could not be opened.
    Closed(SocketId),
}

/// A command for a socket, or a notification for the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Output {
    /// Open a socket to this URL.
    Connect { socket: SocketId, url: String },
    /// Send this text frame on a socket.
    Send { socket: SocketId, text: String },
    /// Close a socket.
    Close { socket: SocketId },
    /// The channel `id` has received a message that it has neither reported nor published before.
    /// `from` is the sender's public key, which is the player's own if another tab or device sent it.
    /// `age` is the number of seconds since it was published, as far as the two clocks agree.
    Message {
        id: String,
        from: String,
        text: String,
        age: u64,
    },
    /// A relay's rest has begun.
    Rest(Rest),
    /// The delivery status of the channel `id` has changed.
    Delivery { id: String, status: Delivery },
}

/// The delivery status of a channel's latest message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Delivery {
    /// The channel is fetching its stored messages, and publishes nothing yet. A channel has this
    /// status only at its start, for five seconds at most.
    Connecting,
    /// The message has been published and is not confirmed yet, or is waiting to be published.
    Sending,
    /// A connected relay has returned the message when asked, or there is no message to send.
    Delivered,
    /// No relay is connected, or none accepts the message. The pool keeps trying.
    Unreachable,
    /// No relay accepts the message, and one blames its date. The pool has tried other dates in vain.
    #[serde(rename = "wrong-clock")]
    WrongClock,
}
