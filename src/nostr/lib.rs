//! Carries letters between two players: signed, encrypted texts whose meaning it does not know.
//!
//! A letter travels through Nostr relays with the [`RelayPool`], or by hand with [`seal`] and [`open`]. A `secret` is what
//! the two players share, and a `signer` is the seed of one player's key. docs/relays.md has the formats.
//!
//! ```
//! use battleship_nostr::{open, public_key, seal};
//!
//! let (secret, signer) = ("5e".repeat(16), "a1".repeat(32));
//! let letter = open(&secret, &seal(&secret, &signer, "B7")).unwrap();
//! assert_eq!((letter.from, letter.text.as_str()), (public_key(&signer), "B7"));
//! ```

#![deny(missing_docs)]

mod by_hand;
mod event;
mod frame;
mod keys;
mod postman;
mod qr;
#[cfg(target_arch = "wasm32")]
mod web;

pub use by_hand::{open, seal};
pub use keys::public_key;
pub use postman::{Input, Mailbox, Now, Output, Reach, RelayPool, Socket};
pub use qr::qr;

/// The most bytes in a letter's text. A longer one is neither posted nor opened.
pub const LONGEST_TEXT: usize = 16 * 1024;

/// A text whose signature and encryption have been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The writer's public key, as 64 hex digits.
    pub from: String,
    /// What they wrote.
    pub text: String,
}
