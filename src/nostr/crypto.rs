//! Key derivation (HKDF-SHA256), encryption (ChaCha20-Poly1305) and signatures (BIP-340).

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use data_encoding::HEXLOWER;
use hkdf::Hkdf;
use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};

pub const KEY_BYTES: usize = 32;
pub const SIGNATURE_BYTES: usize = 64;
pub const NONCE_BYTES: usize = 12;
/// The length of the authentication tag, which encryption appends to the ciphertext.
pub const AUTH_TAG_BYTES: usize = 16;

/// Every key depends on this salt, so changing it would break saved games and sent links. The same
/// is true of each `info` string that is passed to [`derive()`].
const HKDF_SALT: &[u8] = b"battleship-post-1";

pub type Hash = [u8; 32];
pub type Nonce = [u8; NONCE_BYTES];

/// Returns the public key that is derived from a player's `signer`, as 64 hex digits. Any string is
/// a valid signer.
pub fn public_key(signer: &str) -> String {
    KeyPair::new(signer).public_key_hex()
}

/// Returns the SHA-256 hash of the concatenated parts.
pub fn sha256(parts: &[&[u8]]) -> Hash {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
    }
    hasher.finalize().into()
}

/// Derives `N` bytes from `source` with HKDF. The concatenated parts of `info` name their purpose,
/// and bytes derived for one purpose reveal nothing about those for another.
pub fn derive<const N: usize>(source: &str, info: &[&[u8]]) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(Some(HKDF_SALT), source.as_bytes())
        .expand_multi_info(info, &mut bytes)
        .expect("HKDF gives far more than any key needs");
    bytes
}

/// Authenticated encryption under a key that is derived from a game's secret.
pub struct Cipher(ChaCha20Poly1305);

impl Cipher {
    pub fn new(secret: &str, info: &[u8]) -> Cipher {
        let key = derive::<KEY_BYTES>(secret, &[info]);
        Cipher(ChaCha20Poly1305::new(&key.into()))
    }

    pub fn encrypt(&self, nonce: &Nonce, plaintext: &[u8], associated_data: &[u8]) -> Vec<u8> {
        let payload = Payload {
            msg: plaintext,
            aad: associated_data,
        };
        self.0
            .encrypt(nonce.into(), payload)
            .expect("a text in memory is not too long for the cipher")
    }

    /// Returns the plaintext, or `None` if the key is wrong or any argument has been altered.
    pub fn decrypt(
        &self,
        nonce: &Nonce,
        ciphertext: &[u8],
        associated_data: &[u8],
    ) -> Option<Vec<u8>> {
        let payload = Payload {
            msg: ciphertext,
            aad: associated_data,
        };
        self.0.decrypt(nonce.into(), payload).ok()
    }
}

/// One player's secp256k1 keys for one game.
pub struct KeyPair(SigningKey);

impl KeyPair {
    pub fn new(signer: &str) -> KeyPair {
        // One candidate in 2^128 lies outside the curve's range.
        let key = (0..=u8::MAX).find_map(|attempt| {
            let candidate = derive::<KEY_BYTES>(signer, &[b"signer", &[attempt]]);
            SigningKey::from_slice(&candidate).ok()
        });
        KeyPair(key.expect("nearly every candidate is a key"))
    }

    pub fn public_key(&self) -> [u8; KEY_BYTES] {
        self.0.verifying_key().to_bytes().into()
    }

    pub fn public_key_hex(&self) -> String {
        HEXLOWER.encode(&self.public_key())
    }

    /// Signs a hash. No randomness is added, so the same hash always gets the same signature.
    pub fn sign(&self, hash: &Hash) -> [u8; SIGNATURE_BYTES] {
        self.0
            .sign_prehash(hash)
            .expect("any 32 bytes can be signed")
            .to_bytes()
    }
}

/// Returns whether the owner of `public_key` signed `hash`. A malformed key or signature gives `false`.
pub fn verify_signature(public_key: &[u8], hash: &Hash, signature: &[u8]) -> bool {
    let Ok(signature) = <&[u8; SIGNATURE_BYTES]>::try_from(signature) else {
        return false;
    };
    let Ok(signature) = Signature::from_bytes(signature) else {
        return false;
    };
    let Ok(public_key) = VerifyingKey::from_slice(public_key) else {
        return false;
    };
    public_key.verify_prehash(hash, &signature).is_ok()
}
