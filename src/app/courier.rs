//! What carries letters between distant friends. Its code is fetched only for such a game.

use serde::Serialize;

/// Signing, encryption and the relays, as the page offers them. Keys are in hexadecimal.
pub trait Courier {
    /// Only [`Courier::fetch`] may be called before it is ready.
    fn readiness(&self) -> Readiness;
    /// Starts loading, or tries again. The page sends an event when that is over.
    fn fetch(&mut self);
    fn public_key(&self, signer: &str) -> String;
    /// Signs and encrypts a letter, for a link.
    fn seal(&self, secret: &str, signer: &str, text: &str) -> String;
    /// The sender's key and the text.
    fn open(&self, secret: &str, sealed: &str) -> Option<(String, String)>;
    /// The SVG path of a QR code, in a box of side 1.
    fn qr(&self, text: &str) -> Option<String>;
    /// The site's own.
    fn relays(&self) -> Vec<String>;
    /// Keeps these up to date from now on, and no others. What comes of it is [`PostNews`].
    fn watch(&mut self, mailboxes: &[Mailbox]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Unasked,
    Loading,
    Ready,
    Failed,
}

/// Where two friends leave their letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mailbox {
    /// The player's public key.
    pub id: String,
    pub secret: String,
    pub signer: String,
    pub peer: Option<String>,
    pub relays: Vec<String>,
    /// The player's letter.
    pub text: Option<String>,
}

choices! {
    /// How a mailbox is doing.
    Reach {
        /// Nothing has been read yet.
        Connecting: "connecting",
        Sending: "sending",
        Delivered: "delivered",
        Unreachable: "unreachable",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PostNews {
    /// Its signature has been checked.
    Letter {
        mailbox: String,
        from: String,
        text: String,
    },
    Reach(String, Reach),
    /// Whether this tab is the one of its browser that sends.
    Lead(bool),
}

impl Mailbox {
    /// As www/post.js takes them.
    pub fn list_as_json(mailboxes: &[Mailbox]) -> String {
        serde_json::to_string(mailboxes).expect("a mailbox is plain data")
    }
}
