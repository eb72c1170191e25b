//! The keys that come from a game's secret and from a player's seed.

use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use data_encoding::HEXLOWER;
use hkdf::Hkdf;
use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};

pub const KEY_BYTES: usize = 32;
pub const SIGNATURE_BYTES: usize = 64;
pub const NONCE_BYTES: usize = 12;
/// What encryption adds to a text.
pub const TAG_BYTES: usize = 16;

pub type Hash = [u8; 32];

/// The public key of a player's seed, as 64 hex digits. Every seed has one.
pub fn public_key(signer: &str) -> String {
    Signer::new(signer).public_hex()
}

/// SHA-256 of the parts, one after another.
pub fn hash(parts: &[&[u8]]) -> Hash {
    parts
        .iter()
        .fold(Sha256::new(), |hasher, part| hasher.chain_update(part))
        .finalize()
        .into()
}

/// Bytes for one purpose, which say nothing about those for any other.
pub fn derive<const N: usize>(source: &str, purpose: &[&[u8]]) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(Some(b"battleship-post-1"), source.as_bytes())
        .expand_multi_info(purpose, &mut bytes)
        .expect("HKDF gives far more than any key needs");
    bytes
}

pub fn cipher(secret: &str, purpose: &[u8]) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&derive::<KEY_BYTES>(secret, &[purpose]).into())
}

pub struct Signer(SigningKey);

impl Signer {
    pub fn new(seed: &str) -> Signer {
        // One candidate in 2^128 lies outside the curve's range.
        let candidate = |attempt| {
            SigningKey::from_slice(&derive::<KEY_BYTES>(seed, &[b"signer", &[attempt]])).ok()
        };
        Signer(
            (0..=u8::MAX)
                .find_map(candidate)
                .expect("nearly every candidate is a key"),
        )
    }

    pub fn public(&self) -> [u8; KEY_BYTES] {
        self.0.verifying_key().to_bytes().into()
    }

    pub fn public_hex(&self) -> String {
        HEXLOWER.encode(&self.public())
    }

    /// BIP-340 without added randomness, so equal hashes have equal signatures.
    pub fn sign(&self, hash: &Hash) -> [u8; SIGNATURE_BYTES] {
        self.0
            .sign_prehash(hash)
            .expect("any 32 bytes can be signed")
            .to_bytes()
    }
}

pub fn is_signed(key: &[u8], hash: &Hash, signature: &[u8]) -> bool {
    let Ok(signature) = <&[u8; SIGNATURE_BYTES]>::try_from(signature) else {
        return false;
    };
    match (
        VerifyingKey::from_slice(key),
        Signature::from_bytes(signature),
    ) {
        (Ok(key), Ok(signature)) => key.verify_prehash(hash, &signature).is_ok(),
        _ => false,
    }
}
