//! Turns a message into a signed, encrypted Nostr event (NIP-01), and back.

use data_encoding::{BASE64, HEXLOWER};
use serde::{Deserialize, Serialize};

use crate::MAX_TEXT_BYTES;
use crate::crypto::{self, Cipher, Hash, KeyPair, NONCE_BYTES, Nonce};
use crate::frame::to_json;

/// The kind of all our events. It lies in the addressable range, so a relay keeps only the latest
/// event for each author and `d` tag.
pub const EVENT_KIND: u32 = 36_357;
/// Relays are asked to delete an event after this long (NIP-40).
const EXPIRATION_SECONDS: u64 = 31 * 24 * 3600;

/// The tag in which a player lists the relays that they are connected to, so that the other can choose among those.
const LISTENING_TAG: &str = "listening";

/// A Nostr event, with the fields that NIP-01 defines.
#[derive(Serialize, Deserialize)]
pub struct Event {
    pub id: String,
    pub pubkey: String,
    pub created_at: u64,
    pub kind: u32,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: String,
}

impl Event {
    /// Returns the event's id as bytes, or `None` if the id is not the hash of the other fields.
    pub fn verified_id(&self) -> Option<Hash> {
        let id = self.compute_id();
        if HEXLOWER.encode(&id) != self.id {
            return None;
        }
        Some(id)
    }

    /// Returns whether the event's author signed `id`. This is by far the slowest check on an event,
    /// so callers make it last.
    pub fn has_valid_signature(&self, id: &Hash) -> bool {
        let Ok(public_key) = HEXLOWER.decode(self.pubkey.as_bytes()) else {
            return false;
        };
        let Ok(signature) = HEXLOWER.decode(self.sig.as_bytes()) else {
            return false;
        };
        crypto::verify_signature(&public_key, id, &signature)
    }

    /// Returns the value of the first tag with this name.
    fn tag(&self, name: &str) -> Option<&String> {
        let has_name = |tag: &&Vec<String>| tag.first().is_some_and(|first| first == name);
        self.tags.iter().find(has_name)?.get(1)
    }

    fn compute_id(&self) -> Hash {
        let fields = (
            0,
            &self.pubkey,
            self.created_at,
            self.kind,
            &self.tags,
            &self.content,
        );
        crypto::sha256(&[to_json(&fields).as_bytes()])
    }
}

/// Encrypts and decrypts the events of one game.
pub struct EventCodec {
    secret: String,
    cipher: Cipher,
    /// The `d` tag of the game's events, by which both players ask a relay for them.
    pub topic: String,
}

impl EventCodec {
    pub fn new(secret: &str) -> EventCodec {
        EventCodec {
            secret: secret.into(),
            cipher: Cipher::new(secret, b"event key"),
            topic: HEXLOWER.encode(&crypto::derive::<16>(secret, &[b"topic"])),
        }
    }

    /// Encrypts a text, and returns it as a signed event. `listening` has the URLs of the author's connected relays.
    pub fn encrypt(
        &self,
        author: &KeyPair,
        text: &str,
        listening: &[&str],
        created_at: u64,
    ) -> Event {
        let relay_codes: Vec<String> = listening.iter().map(|url| self.relay_code(url)).collect();
        let pubkey = author.public_key_hex();
        let nonce: Nonce = crypto::derive(
            &self.secret,
            &[b"event nonce", pubkey.as_bytes(), text.as_bytes()],
        );
        let ciphertext = self
            .cipher
            .encrypt(&nonce, text.as_bytes(), pubkey.as_bytes());
        let expires_at = created_at.saturating_add(EXPIRATION_SECONDS);
        let mut event = Event {
            id: String::new(),
            pubkey,
            created_at,
            kind: EVENT_KIND,
            tags: vec![
                vec!["d".into(), self.topic.clone()],
                vec!["expiration".into(), expires_at.to_string()],
                vec![LISTENING_TAG.into(), relay_codes.join(".")],
            ],
            content: BASE64.encode(&[&nonce[..], &ciphertext].concat()),
            sig: String::new(),
        };
        let id = event.compute_id();
        event.id = HEXLOWER.encode(&id);
        event.sig = HEXLOWER.encode(&author.sign(&id));
        event
    }

    /// Returns those of `urls` that the event's author was connected to. An event of release 2 does not say.
    pub fn authors_relays(&self, event: &Event, urls: &[String]) -> Option<Vec<String>> {
        let codes = event.tag(LISTENING_TAG)?;
        let is_listed = |url: &&String| codes.contains(&self.relay_code(url));
        Some(urls.iter().filter(is_listed).cloned().collect())
    }

    /// Names a relay in a way that only the game's two players can read.
    fn relay_code(&self, url: &str) -> String {
        HEXLOWER.encode(&crypto::derive::<3>(
            &self.secret,
            &[b"relay", url.as_bytes()],
        ))
    }

    /// Returns the text of an event, or `None` if the event does not belong to this game. The caller
    /// must still verify the event's id and signature.
    pub fn decrypt(&self, event: &Event) -> Option<String> {
        if event.kind != EVENT_KIND || event.tag("d") != Some(&self.topic) {
            return None;
        }
        let bytes = BASE64.decode(event.content.as_bytes()).ok()?;
        let (nonce, ciphertext) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let plaintext = self
            .cipher
            .decrypt(nonce, ciphertext, event.pubkey.as_bytes())?;
        if plaintext.len() > MAX_TEXT_BYTES {
            return None;
        }
        String::from_utf8(plaintext).ok()
    }
}
