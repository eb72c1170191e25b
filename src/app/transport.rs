//! The transport carries the messages of online games. Its code is fetched only when such a game needs it.

use serde::Serialize;

/// Signing, encryption and the relays, as the page offers them. All keys are in hexadecimal.
///
/// Until its state is [`LoadState::Ready`], only `load_state` and `load` may be called.
pub trait Transport {
    fn load_state(&self) -> LoadState;

    /// Starts loading the code, or tries again. The page sends `Event::Woken` when that has ended.
    fn load(&mut self);

    fn public_key(&self, signer: &str) -> String;

    /// Signs and encrypts a message that is to travel in a link.
    fn encrypt_for_link(&self, secret: &str, signer: &str, text: &str) -> String;

    /// Returns the sender's key and the text of a message that came in a link.
    fn decrypt_from_link(&self, secret: &str, encrypted: &str) -> Option<(String, String)>;

    /// Returns the SVG path of a QR code, in a box of side 1.
    fn qr(&self, text: &str) -> Option<String>;

    /// Returns the relays that the site's owner has listed.
    fn relays(&self) -> Vec<String>;

    /// Keeps these channels, and no others, up to date from now on. News of them comes as [`TransportEvent`]s.
    fn watch(&mut self, channels: &[Channel]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadState {
    NotRequested,
    Loading,
    Ready,
    Failed,
}

/// One player's end of one online game, on the relays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Channel {
    /// The player's public key.
    pub id: String,
    /// The secret that both players share, which encrypts their messages.
    pub secret: String,
    /// The seed of the player's private key.
    pub signer: String,
    /// The friend's public key, once it is known.
    pub peer: Option<String>,
    pub relays: Vec<String>,
    /// The player's message, if there is one to send.
    pub text: Option<String>,
}

impl Channel {
    /// Writes the channels as www/nostr.js takes them.
    pub fn list_as_json(channels: &[Channel]) -> String {
        serde_json::to_string(channels).expect("a channel is plain data")
    }
}

/// How far the player's message has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Delivery {
    /// The relays have not been read yet.
    Connecting,
    Sending,
    /// A relay has the message, or there is none to send.
    Delivered,
    /// No relay answers, or none takes the message.
    Unreachable,
    /// No relay takes the message, because the device's clock is far out.
    #[strum(serialize = "wrong-clock")]
    WrongClock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransportEvent {
    /// A message has arrived, and its signature has been checked.
    Message {
        channel: String,
        from: String,
        text: String,
        /// The number of seconds since it was sent.
        age: u64,
    },
    /// The delivery status of the channel with this id has changed.
    Delivery(String, Delivery),
    /// This tab has become, or has stopped being, the one tab of its browser that sends.
    Lead(bool),
}
