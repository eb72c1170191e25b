//! What the postman is told, and what it asks for and reports.

use serde::{Deserialize, Serialize};

/// One player's end of one game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Mailbox {
    /// The page's name for it, which comes back with its news.
    pub id: String,
    /// The game's shared secret.
    pub secret: String,
    /// The seed of this player's key.
    pub signer: String,
    /// The friend's public key. Until it is known, anyone with the secret is heard.
    pub peer: Option<String>,
    /// The addresses of the game's relays.
    pub relays: Vec<String>,
    /// What this player's letter should now say.
    pub text: Option<String>,
}

/// The time, by two clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// From any start. It never goes back.
    pub milliseconds: u64,
    /// The device's idea of the date, which may be wrong.
    pub unix_seconds: u64,
}

/// Names one attempt to connect. It is never used again.
pub type Socket = u32;

/// Something that has happened.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// These are now all the mailboxes.
    Watch(Vec<Mailbox>),
    /// Whether this postman may publish. At first it only listens.
    Lead(bool),
    /// The network or the player is back, so every relay is worth trying at once.
    Wake,
    /// The player has looked away and the page may soon be stopped, so spare copies should not wait.
    Leave,
    /// A socket has opened.
    Opened(Socket),
    /// A socket has brought a text.
    Received(Socket, String),
    /// A socket has closed, or could not be opened.
    Closed(Socket),
}

/// Work for a socket, or news for the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Output {
    /// Open a socket to this address.
    Connect { socket: Socket, url: String },
    /// Send this text on a socket.
    Send { socket: Socket, text: String },
    /// Close a socket.
    Close { socket: Socket },
    /// The mailbox `id` has a letter that it has neither reported nor posted before.
    #[serde(rename = "message")]
    Letter {
        id: String,
        from: String,
        text: String,
    },
    /// The reach of the mailbox `id` has changed.
    #[serde(rename = "delivery")]
    Reach {
        id: String,
        #[serde(rename = "status")]
        reach: Reach,
    },
}

/// How a mailbox stands with its relays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    /// The stored letters are being read, and nothing is published. It comes once, and lasts five seconds at most.
    Connecting,
    /// The text is on its way.
    Sending,
    /// The text, if there is one, has been read back from a relay that is in reach.
    Delivered,
    /// No relay is in reach, or none takes the text. The postman keeps trying.
    Unreachable,
}
