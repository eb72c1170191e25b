use crate::encoding::sha256;
use crate::model::{Alphabet, Fleet, Notation, Place, Rules};

/// A hidden fleet and the secret salt that keep the computer from moving it unseen.
pub struct Seal {
    pub rules: Rules,
    pub fleet: Fleet,
    pub salt: String,
}

impl Seal {
    /// Each ship's two ends, in these letters.
    pub fn ships(&self, alphabet: Alphabet) -> Vec<String> {
        let notation = Notation::new(&self.rules, alphabet);
        let ends = |place: &Place| {
            format!(
                "{}-{}",
                notation.name(place.start()),
                notation.name(place.end())
            )
        };
        self.fleet.places().iter().map(ends).collect()
    }

    /// In plain ASCII, so that any tool hashes it alike.
    pub fn text(&self) -> String {
        format!(
            "fleet {} salt {}",
            self.ships(Alphabet::Latin).join(" "),
            self.salt
        )
    }

    pub fn hash(&self) -> String {
        sha256(&self.text())
    }
}
