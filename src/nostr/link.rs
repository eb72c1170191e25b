//! Encrypts a message as text that fits in a link, for players who send their moves without a relay.
//!
//! The text is the base32 of the signature followed by the ciphertext. The plaintext is the sender's
//! public key followed by the message.

use data_encoding::{BASE32_DNSSEC, HEXLOWER};

use crate::crypto::{
    self, AUTH_TAG_BYTES, Cipher, Hash, KEY_BYTES, KeyPair, Nonce, SIGNATURE_BYTES,
};
use crate::{MAX_TEXT_BYTES, Message};

// These HKDF info strings are part of the format. "Hand" in them means "by link".
const CIPHER_INFO: &[u8] = b"hand key";
const SIGNATURE_INFO: &[u8] = b"hand signature";

/// The length of the longest message once it is encrypted. Base32 holds five bits in a character.
const MAX_ENCRYPTED_CHARS: usize =
    ((SIGNATURE_BYTES + KEY_BYTES + MAX_TEXT_BYTES + AUTH_TAG_BYTES) * 8).div_ceil(5);

/// Signs and encrypts a text. The result has only lower-case letters and digits, and is the same
/// whenever the arguments are.
pub fn encrypt_for_link(secret: &str, signer: &str, text: &str) -> String {
    let key_pair = KeyPair::new(signer);
    let signature = key_pair.sign(&hash_to_sign(secret, text.as_bytes()));
    encrypt_signed_text(secret, &key_pair.public_key(), &signature, text)
}

/// Decrypts what [`encrypt_for_link`] made with the same secret, and verifies its signature.
/// Returns `None` for anything else.
pub fn decrypt_from_link(secret: &str, encrypted: &str) -> Option<Message> {
    if encrypted.len() > MAX_ENCRYPTED_CHARS {
        return None;
    }
    let bytes = BASE32_DNSSEC.decode(encrypted.as_bytes()).ok()?;
    let (signature, ciphertext) = bytes.split_first_chunk()?;
    let cipher = Cipher::new(secret, CIPHER_INFO);
    let plaintext = cipher.decrypt(&nonce_from(signature), ciphertext, signature)?;
    let (public_key, text) = plaintext.split_at_checked(KEY_BYTES)?;
    if !crypto::verify_signature(public_key, &hash_to_sign(secret, text), signature) {
        return None;
    }
    Some(Message {
        from: HEXLOWER.encode(public_key),
        text: str::from_utf8(text).ok()?.into(),
    })
}

fn encrypt_signed_text(
    secret: &str,
    public_key: &[u8; KEY_BYTES],
    signature: &[u8; SIGNATURE_BYTES],
    text: &str,
) -> String {
    let plaintext = [public_key, text.as_bytes()].concat();
    let cipher = Cipher::new(secret, CIPHER_INFO);
    let ciphertext = cipher.encrypt(&nonce_from(signature), &plaintext, signature);
    BASE32_DNSSEC.encode(&[&signature[..], &ciphertext].concat())
}

/// Returns the hash that the sender signs. Its prefix comes from the secret, so the signature cannot
/// be reused in another game or as the signature of a Nostr event.
fn hash_to_sign(secret: &str, text: &[u8]) -> Hash {
    let prefix = crypto::derive::<KEY_BYTES>(secret, &[SIGNATURE_INFO]);
    crypto::sha256(&[&prefix, text])
}

/// Returns the first bytes of the signature. They differ for each key and text, so they can serve as
/// the nonce, and the link is shorter for it.
fn nonce_from(signature: &[u8; SIGNATURE_BYTES]) -> Nonce {
    std::array::from_fn(|index| signature[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knowing_the_secret_is_not_enough_to_impersonate_a_player() {
        let anns_key = KeyPair::new("ann").public_key();
        let decrypt_signed_by = |signer| {
            let signature = KeyPair::new(signer).sign(&hash_to_sign("secret", b"I resign"));
            let encrypted = encrypt_signed_text("secret", &anns_key, &signature, "I resign");
            decrypt_from_link("secret", &encrypted)
        };
        assert!(decrypt_signed_by("ann").is_some());
        assert_eq!(decrypt_signed_by("bob"), None);
    }
}
