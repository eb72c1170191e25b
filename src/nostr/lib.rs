//! A Nostr client that sends signed, encrypted messages between two players. It knows nothing of
//! the game: a message is any text.
//!
//! A message travels in one of two ways:
//!
//! - through Nostr relays, with a [`RelayPool`];
//! - by link, with [`encrypt_for_link`] and [`decrypt_from_link`].
//!
//! Both ways take the same two strings. The `secret` is shared by the two players of a game, and the
//! encryption keys are derived from it. The `signer` is private to one player, and that player's key
//! pair is derived from it. docs/relays.md describes the formats.
//!
//! ```
//! use battleship_nostr::{decrypt_from_link, encrypt_for_link, public_key};
//!
//! let secret = "5e".repeat(16);
//! let signer = "a1".repeat(32);
//!
//! let encrypted = encrypt_for_link(&secret, &signer, "B7");
//! let message = decrypt_from_link(&secret, &encrypted).unwrap();
//! assert_eq!(message.from, public_key(&signer));
//! assert_eq!(message.text, "B7");
//! ```

#![deny(missing_docs)]

mod crypto;
mod event;
mod frame;
mod link;
mod pool;
mod qr;
#[cfg(target_arch = "wasm32")]
mod web;

pub use crypto::public_key;
pub use link::{decrypt_from_link, encrypt_for_link};
pub use pool::{Channel, Delivery, Input, Now, Output, RelayPool, Rest, SocketId};
pub use qr::qr_svg_path;

/// The greatest length of a message's text. A longer text is never published, and is dropped if it
/// is received.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;

/// A received message that has been decrypted, and whose signature has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The sender's public key, as 64 hex digits.
    pub from: String,
    /// The text that the sender wrote.
    pub text: String,
}
