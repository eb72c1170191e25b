//! A session until its fleets are placed.

use super::{FleetDraft, LocalMatch, Match, Seeds, Session};
use crate::model::{Fleet, Game, Side};

/// The fleet that the one being placed will face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OtherFleet {
    /// The second of two people has not placed it yet.
    Unplaced,
    /// The Admiral is choosing it with this seed, which takes too long for the page's own thread.
    Awaited(u32),
    Hidden(Fleet),
}

/// A local game before its first shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The side whose fleet is being arranged.
    pub side: Side,
    pub draft: FleetDraft,
    pub other: OtherFleet,
    /// The side that will fire first. It is settled with the game, so that a reload cannot toss the coin again.
    pub first: Side,
}

impl Session {
    pub fn is_placing(&self) -> bool {
        self.state.draft().is_some()
    }

    /// Returns the fleet that the one being placed will face, in a local game.
    pub fn other_fleet(&self) -> Option<&OtherFleet> {
        match &self.state {
            Match::Local(LocalMatch::Placing(placing)) => Some(&placing.other),
            _ => None,
        }
    }

    /// Returns the seed of the Admiral's fleet, until that has been hidden.
    pub fn awaited_fleet(&self) -> Option<u32> {
        match self.other_fleet()? {
            OtherFleet::Awaited(seed) => Some(*seed),
            _ => None,
        }
    }

    /// Takes the fleet that the Admiral has chosen.
    pub fn set_other_fleet(&mut self, fleet: Fleet) {
        if let Match::Local(LocalMatch::Placing(placing)) = &mut self.state {
            placing.other = OtherFleet::Hidden(fleet);
        }
    }

    /// Deals the viewer another fleet.
    pub fn shuffle(&mut self) {
        self.shuffle_seed = Seeds::next_shuffle(self.shuffle_seed);
        let shuffled = Fleet::shuffled(&self.own_rules(), self.shuffle_seed.into());
        if let Some(draft) = self.state.draft_mut()
            && let Ok(fleet) = shuffled
        {
            *draft = FleetDraft::of(&fleet);
        }
    }

    /// Keeps the fleet that the player was arranging in an earlier game, if they have only chosen another level or
    /// who fires first. Returns whether it did.
    pub fn take_draft_from(&mut self, earlier: &Session) -> bool {
        if self.rules() != earlier.rules() || self.shares_device() || earlier.shares_device() {
            return false;
        }
        let (Some(draft), Some(arranged)) = (self.state.draft_mut(), earlier.state.draft()) else {
            return false;
        };
        draft.clone_from(arranged);
        self.shuffle_seed = earlier.shuffle_seed;
        true
    }

    /// Takes the draft as the viewer's fleet and moves on. Returns `None` if either side still lacks ships.
    pub fn confirm_fleet(&mut self) -> Option<Fleet> {
        let fleet = self.state.draft()?.fleet(&self.own_rules()).ok()?;
        if let Match::ByMessage(game) = &mut self.state {
            game.stage.confirm_fleet(fleet.clone(), &self.setup.rules);
            return Some(fleet);
        }
        let Match::Local(LocalMatch::Placing(placing)) = &mut self.state else {
            let salt = self.salt.clone().unwrap_or_default();
            self.update_online(&|game| game.place(fleet.clone(), &salt));
            return Some(fleet);
        };
        match &placing.other {
            OtherFleet::Awaited(_) => return None,
            OtherFleet::Hidden(other) => {
                let fleets = match placing.side {
                    Side::First => [fleet.clone(), other.clone()],
                    Side::Second => [other.clone(), fleet.clone()],
                };
                let game = Game::new(self.setup.rules.clone(), fleets, placing.first).ok()?;
                self.state = Match::Local(LocalMatch::Firing(game));
                self.turn_screen_to_next_player();
            }
            OtherFleet::Unplaced => {
                placing.side = Side::Second;
                placing.other = OtherFleet::Hidden(fleet.clone());
                placing.draft = FleetDraft::empty(&self.setup.rules.for_fleet(Side::Second));
                self.turn_screen_to_next_player();
                self.shuffle();
            }
        }
        Some(fleet)
    }
}
