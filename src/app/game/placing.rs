//! A session until its fleets are placed.

use super::{Draft, Seeds, Session, Stage};
use crate::model::{Fleet, Game, Side};

/// The fleet that the one being placed will face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Other {
    /// The second of two people has yet to place it.
    Unplaced,
    /// The admiral is choosing it with this seed, which takes too long for the page's own thread.
    Awaited(u32),
    Hidden(Fleet),
    /// It stays on a friend's device.
    Distant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub side: Side,
    pub draft: Draft,
    pub other: Other,
    /// Settled with the game, so that a reload cannot toss the coin again.
    pub first: Side,
}

impl Session {
    pub fn placing(&self) -> Option<&Placing> {
        if let Stage::Placing(placing) = &self.stage { Some(placing) } else { None }
    }

    /// The seed of the admiral's fleet, until that is hidden.
    pub fn awaited_fleet(&self) -> Option<u32> {
        if let Other::Awaited(seed) = self.placing()?.other { Some(seed) } else { None }
    }

    pub fn shuffle(&mut self) {
        self.shuffle_seed = Seeds::next_shuffle(self.shuffle_seed);
        if let Stage::Placing(placing) = &mut self.stage
            && let Ok(fleet) = Fleet::shuffled(&self.setup.rules.for_fleet(placing.side), self.shuffle_seed.into())
        {
            placing.draft = Draft::of(&fleet);
        }
    }

    /// Keeps a fleet that the player has arranged, where they only chose another level or who fires first.
    /// Says whether it did.
    pub fn take_draft_from(&mut self, earlier: &Session) -> bool {
        let alike = self.rules() == earlier.rules() && !self.shares_device() && !earlier.shares_device();
        let (Stage::Placing(placing), Stage::Placing(arranged), true) = (&mut self.stage, &earlier.stage, alike) else {
            return false;
        };
        (placing.draft, self.shuffle_seed) = (arranged.draft.clone(), earlier.shuffle_seed);
        true
    }

    /// Takes the draft as the fleet and moves on, unless ships are missing on either side.
    pub fn confirm_fleet(&mut self) -> Option<Fleet> {
        let Stage::Placing(placing) = &mut self.stage else { return None };
        let fleet = placing.draft.fleet(&self.setup.rules.for_fleet(placing.side)).ok()?;
        match &placing.other {
            Other::Awaited(_) => return None,
            Other::Hidden(other) => {
                let mut fleets = [fleet.clone(), other.clone()];
                fleets.swap(0, placing.side.index());
                self.stage = Stage::Firing(Game::new(self.setup.rules.clone(), fleets, placing.first).ok()?);
            }
            Other::Distant => {
                let salt = self.salt.clone().unwrap_or_default();
                self.change_duel(&|duel| duel.place(fleet.clone(), &salt));
            }
            Other::Unplaced => {
                (placing.side, placing.other) = (Side::Second, Other::Hidden(fleet.clone()));
                placing.draft = Draft::empty(&self.setup.rules.for_fleet(Side::Second));
                self.shuffle();
            }
        }
        self.hand_over();
        Some(fleet)
    }
}
