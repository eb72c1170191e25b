//! Where chance comes from. Every use has a hashed stream of its own, so no seed tells anything about another.

use sha2::{Digest, Sha256};

use super::Date;
use crate::encoding::sha256;
use crate::model::{FitError, Fleet, Preset};

fn stream(source: &str, name: &str) -> u32 {
    let digest = Sha256::digest(format!("{source} {name}").as_str());
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}

/// The classic fleet that everybody hunts on this date.
pub fn daily_fleet(date: Date) -> Result<Fleet, FitError> {
    Fleet::shuffled(
        &Preset::Classic.rules(),
        stream(&date.to_string(), "daily").into(),
    )
}

/// Stretches the secret that the page drew when it opened.
pub struct Randomness {
    secret: [u8; 16],
    /// When the page opened, in milliseconds.
    opened: u64,
    drawn: u64,
}

impl Randomness {
    pub fn new(secret: [u8; 16], opened: u64) -> Randomness {
        Randomness {
            secret,
            opened,
            drawn: 0,
        }
    }

    /// A name for a new game. It starts with the time, so that names sort by age.
    pub fn id(&mut self) -> String {
        format!("{:011x}{}", self.opened + self.drawn, self.digits(5))
    }

    pub fn seed(&mut self) -> u32 {
        stream(&self.digits(32), "seed")
    }

    /// So many fresh hexadecimal digits, up to 64.
    pub fn digits(&mut self, count: usize) -> String {
        self.drawn += 1;
        sha256(&format!("{:?} {}", self.secret, self.drawn))[..count].into()
    }
}

/// The seeds of one game.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub shuffle: u32,
    pub hide: u32,
    pub toss: u32,
    pub aim: u32,
}

impl Seeds {
    pub fn derive(source: &str) -> Seeds {
        let [shuffle, hide, toss, aim] =
            ["shuffle", "hide", "toss", "aim"].map(|name| stream(source, name));
        Seeds {
            shuffle,
            hide,
            toss,
            aim,
        }
    }

    pub fn next_shuffle(seed: u32) -> u32 {
        stream(&seed.to_string(), "again")
    }
}
