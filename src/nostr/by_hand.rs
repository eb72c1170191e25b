//! A letter as text for a link: the signature, then the writer's key and the text, encrypted.

use chacha20poly1305::aead::{Aead, Payload};
use data_encoding::{BASE32_DNSSEC, HEXLOWER};

use crate::keys::{self, Hash, KEY_BYTES, NONCE_BYTES, SIGNATURE_BYTES, Signer, TAG_BYTES};
use crate::{LONGEST_TEXT, Letter};

const CIPHER: &[u8] = b"hand key";
const LONGEST_LETTER: usize =
    ((SIGNATURE_BYTES + KEY_BYTES + LONGEST_TEXT + TAG_BYTES) * 8).div_ceil(5);

/// Signs and encrypts a text, in lower-case letters and digits. Equal arguments give an equal letter.
pub fn seal(secret: &str, signer: &str, text: &str) -> String {
    let signer = Signer::new(signer);
    let signature = signer.sign(&signed_hash(secret, text.as_bytes()));
    let plain = [&signer.public(), text.as_bytes()].concat();
    let sealed = keys::cipher(secret, CIPHER)
        .encrypt(
            &nonce(&signature).into(),
            Payload {
                msg: &plain,
                aad: &signature,
            },
        )
        .expect("a text in memory is not too long for the cipher");
    BASE32_DNSSEC.encode(&[&signature[..], &sealed].concat())
}

/// Reads what [`seal`] made under the same secret, and nothing else.
pub fn open(secret: &str, letter: &str) -> Option<Letter> {
    if letter.len() > LONGEST_LETTER {
        return None;
    }
    let bytes = BASE32_DNSSEC.decode(letter.as_bytes()).ok()?;
    let (signature, sealed) = bytes.split_first_chunk()?;
    let plain = keys::cipher(secret, CIPHER)
        .decrypt(
            &nonce(signature).into(),
            Payload {
                msg: sealed,
                aad: signature,
            },
        )
        .ok()?;
    let (key, text) = plain.split_at_checked(KEY_BYTES)?;
    let letter = Letter {
        from: HEXLOWER.encode(key),
        text: str::from_utf8(text).ok()?.into(),
    };
    keys::is_signed(key, &signed_hash(secret, text), signature).then_some(letter)
}

/// It ties the signature to one game, and cannot be the id of an event.
fn signed_hash(secret: &str, text: &[u8]) -> Hash {
    keys::hash(&[
        &keys::derive::<KEY_BYTES>(secret, &[b"hand signature"]),
        text,
    ])
}

/// A signature starts with a point that is new for each key and text, so no nonce has to be sent.
fn nonce(signature: &[u8; SIGNATURE_BYTES]) -> [u8; NONCE_BYTES] {
    std::array::from_fn(|index| signature[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_who_knows_the_secret_cannot_write_in_another_name() {
        let letter_signed_by = |seed| {
            let signature = Signer::new(seed).sign(&signed_hash("secret", b"I resign"));
            let plain = [&Signer::new("ann").public()[..], b"I resign"].concat();
            let payload = Payload {
                msg: &plain,
                aad: &signature,
            };
            let sealed = keys::cipher("secret", CIPHER)
                .encrypt(&nonce(&signature).into(), payload)
                .unwrap();
            open(
                "secret",
                &BASE32_DNSSEC.encode(&[&signature[..], &sealed].concat()),
            )
        };
        assert!(letter_signed_by("ann").is_some());
        assert_eq!(letter_signed_by("bob"), None);
    }
}
