//! Tests of messages that are sent by link.

use std::collections::BTreeSet;

use battleship_nostr::{MAX_TEXT_BYTES, Message, decrypt_from_link, encrypt_for_link, public_key};

const SECRET: &str = "000102030405060708090a0b0c0d0e0f";
/// The signature, the public key and the authentication tag take this many bytes.
const OVERHEAD_BYTES: usize = 64 + 32 + 16;
/// This many base32 characters at the start hold nothing but the 12-byte nonce.
const NONCE_CHARS: usize = 19;

#[test]
fn any_text_from_any_signer_survives_a_round_trip() {
    for signer in ["00".repeat(32), "ff".repeat(32), String::new()] {
        for text in ["", "Попал! 命中", &"x".repeat(MAX_TEXT_BYTES)] {
            let encrypted = encrypt_for_link(SECRET, &signer, text);
            assert!(
                encrypted
                    .bytes()
                    .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
            );
            assert_eq!(
                encrypted.len(),
                ((text.len() + OVERHEAD_BYTES) * 8).div_ceil(5)
            );
            let expected = Message {
                from: public_key(&signer),
                text: text.into(),
            };
            assert_eq!(decrypt_from_link(SECRET, &encrypted), Some(expected));
        }
    }
}

/// Checks the example in docs/relays.md. Saved games and sent links depend on this format.
#[test]
fn the_format_is_as_documented() {
    let docs = include_str!("../../../docs/relays.md");
    let signer = "11".repeat(32);
    for value in [public_key(&signer), encrypt_for_link(SECRET, &signer, "B7")] {
        assert!(docs.contains(&value), "{value}");
    }
}

#[test]
fn no_two_messages_share_a_nonce() {
    let mut nonces = BTreeSet::new();
    for number in 0..50 {
        for signer in ["ann", "bob"] {
            let encrypted = encrypt_for_link(SECRET, signer, &number.to_string());
            nonces.insert(encrypted[..NONCE_CHARS].to_owned());
        }
    }
    assert_eq!(nonces.len(), 100);
}

#[test]
fn another_secret_does_not_decrypt_a_message() {
    let encrypted = encrypt_for_link(SECRET, "ann", "B7");
    assert_eq!(decrypt_from_link(&"0".repeat(32), &encrypted), None);
}

#[test]
fn a_text_that_is_too_long_is_rejected() {
    let encrypted = encrypt_for_link(SECRET, "ann", &"x".repeat(MAX_TEXT_BYTES + 1));
    assert_eq!(decrypt_from_link(SECRET, &encrypted), None);
}

#[test]
fn a_truncated_or_altered_message_is_rejected() {
    let encrypted = encrypt_for_link(SECRET, "ann", "B7");
    for index in 0..encrypted.len() {
        let before = &encrypted[..index];
        let after = &encrypted[index + 1..];
        for damaged in [
            before.to_owned(),
            format!("{before}0{after}"),
            format!("{before}é{after}"),
        ] {
            if damaged != encrypted {
                assert_eq!(decrypt_from_link(SECRET, &damaged), None, "{damaged}");
            }
        }
    }
}
