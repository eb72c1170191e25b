//! The seal, a hash commitment with which the player can check that the computer never moved its fleet.

use crate::encoding::sha256;
use crate::model::{Alphabet, Fleet, Notation, Rules};

/// A hidden fleet and a secret salt. Their hash is shown during the game, and they are shown after it.
pub struct Seal {
    pub rules: Rules,
    pub fleet: Fleet,
    pub salt: String,
}

impl Seal {
    /// Returns each ship's two ends, such as `A1-A5`, in this alphabet.
    pub fn ships(&self, alphabet: Alphabet) -> Vec<String> {
        let notation = Notation::new(&self.rules, alphabet);
        let mut ships = Vec::new();
        for place in self.fleet.places() {
            let start = notation.name(place.start());
            let end = notation.name(place.end());
            ships.push(format!("{start}-{end}"));
        }
        ships
    }

    /// Returns the text that is hashed. It is plain ASCII, so that every tool gives it the same hash.
    pub fn text(&self) -> String {
        let ships = self.ships(Alphabet::Latin).join(" ");
        format!("fleet {ships} salt {}", self.salt)
    }

    pub fn hash(&self) -> String {
        sha256(&self.text())
    }
}
