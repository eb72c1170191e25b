//! A letter as a Nostr event (NIP-01).

use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, Payload};
use data_encoding::{BASE64, HEXLOWER};
use serde::{Deserialize, Serialize};

use crate::LONGEST_TEXT;
use crate::frame::to_json;
use crate::keys::{self, Hash, NONCE_BYTES, Signer};

/// Addressable: a relay keeps the latest for each key and `d` tag.
pub const KIND: u32 = 36_357;
/// How long relays are asked to keep an event (NIP-40).
const KEEP_SECONDS: u64 = 31 * 24 * 3600;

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
    /// The id that its fields give, if that is the id that it claims.
    pub fn true_id(&self) -> Option<Hash> {
        Some(self.hash()).filter(|hash| HEXLOWER.encode(hash) == self.id)
    }

    /// By far the dearest check, so it comes last.
    pub fn is_signed(&self, id: &Hash) -> bool {
        match (
            HEXLOWER.decode(self.pubkey.as_bytes()),
            HEXLOWER.decode(self.sig.as_bytes()),
        ) {
            (Ok(key), Ok(signature)) => keys::is_signed(&key, id, &signature),
            _ => false,
        }
    }

    fn topic(&self) -> Option<&String> {
        self.tags
            .iter()
            .find(|tag| tag.first().is_some_and(|name| name == "d"))?
            .get(1)
    }

    fn hash(&self) -> Hash {
        keys::hash(&[to_json(&(
            0,
            &self.pubkey,
            self.created_at,
            self.kind,
            &self.tags,
            &self.content,
        ))
        .as_bytes()])
    }
}

/// What the events of one game share.
pub struct Channel {
    secret: String,
    cipher: ChaCha20Poly1305,
    /// Their `d` tag.
    pub topic: String,
}

impl Channel {
    pub fn new(secret: &str) -> Channel {
        let topic = HEXLOWER.encode(&keys::derive::<16>(secret, &[b"topic"]));
        Channel {
            secret: secret.into(),
            cipher: keys::cipher(secret, b"event key"),
            topic,
        }
    }

    pub fn write(&self, signer: &Signer, text: &str, created_at: u64) -> Event {
        let pubkey = signer.public_hex();
        let nonce: [u8; NONCE_BYTES] = keys::derive(
            &self.secret,
            &[b"event nonce", pubkey.as_bytes(), text.as_bytes()],
        );
        let sealed = self
            .cipher
            .encrypt(
                &nonce.into(),
                Payload {
                    msg: text.as_bytes(),
                    aad: pubkey.as_bytes(),
                },
            )
            .expect("a text in memory is not too long for the cipher");
        let expiry = created_at.saturating_add(KEEP_SECONDS).to_string();
        let tags = vec![
            vec!["d".into(), self.topic.clone()],
            vec!["expiration".into(), expiry],
        ];
        let content = BASE64.encode(&[&nonce[..], &sealed].concat());
        let mut event = Event {
            id: String::new(),
            pubkey,
            created_at,
            kind: KIND,
            tags,
            content,
            sig: String::new(),
        };
        let id = event.hash();
        event.id = HEXLOWER.encode(&id);
        event.sig = HEXLOWER.encode(&signer.sign(&id));
        event
    }

    /// The text of one of this game's events. Its id and signature are still to be checked.
    pub fn decrypt(&self, event: &Event) -> Option<String> {
        if event.kind != KIND || event.topic() != Some(&self.topic) {
            return None;
        }
        let bytes = BASE64.decode(event.content.as_bytes()).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let plain = self
            .cipher
            .decrypt(
                nonce.into(),
                Payload {
                    msg: sealed,
                    aad: event.pubkey.as_bytes(),
                },
            )
            .ok()?;
        String::from_utf8(plain)
            .ok()
            .filter(|text| text.len() <= LONGEST_TEXT)
    }
}
