//! Random seeds and ids. Each is a hash of its source and its purpose, so no seed tells anything about another.

use sha2::{Digest, Sha256};

use super::Date;
use crate::encoding::sha256;
use crate::model::{FitError, Fleet, Preset};

fn derive_seed(source: &str, purpose: &str) -> u32 {
    let digest = Sha256::digest(format!("{source} {purpose}"));
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}

/// Returns the fleet of this date's daily hunt, which is the same for everybody.
pub fn daily_fleet(date: Date) -> Result<Fleet, FitError> {
    let seed = derive_seed(&date.to_string(), "daily");
    Fleet::shuffled(&Preset::Classic.rules(), seed.into())
}

/// A random number generator, which hashes a counter with the secret that the page drew when it opened.
pub struct Randomness {
    secret: [u8; 16],
    /// The time at which the page opened, in milliseconds since 1970.
    opened_at: u64,
    draw_count: u64,
}

impl Randomness {
    pub fn new(secret: [u8; 16], opened_at: u64) -> Randomness {
        Randomness {
            secret,
            opened_at,
            draw_count: 0,
        }
    }

    /// Returns an id for a new game. It starts with the time, so that ids sort by age.
    pub fn id(&mut self) -> String {
        format!(
            "{:011x}{}",
            self.opened_at + self.draw_count,
            self.hex_digits(5)
        )
    }

    pub fn seed(&mut self) -> u32 {
        derive_seed(&self.hex_digits(32), "seed")
    }

    /// Returns this many random hexadecimal digits, up to 64.
    pub fn hex_digits(&mut self, count: usize) -> String {
        self.draw_count += 1;
        sha256(&format!("{:?} {}", self.secret, self.draw_count))[..count].into()
    }
}

/// The seeds of all that is random in one game.
#[derive(Clone, Copy)]
pub struct Seeds {
    /// This seeds the first fleet that the player is dealt.
    pub shuffle: u32,
    /// This seeds the hidden fleet.
    pub hide: u32,
    /// This seeds the coin toss for the first shot.
    pub toss: u32,
    /// This seeds the computer's shots.
    pub aim: u32,
}

impl Seeds {
    pub fn derive(source: &str) -> Seeds {
        Seeds {
            shuffle: derive_seed(source, "shuffle"),
            hide: derive_seed(source, "hide"),
            toss: derive_seed(source, "toss"),
            aim: derive_seed(source, "aim"),
        }
    }

    /// Returns the seed of the fleet that the next press of Shuffle deals.
    pub fn next_shuffle(seed: u32) -> u32 {
        derive_seed(&seed.to_string(), "again")
    }
}
