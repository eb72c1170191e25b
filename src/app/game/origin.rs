use std::cmp::Ordering;

use super::{Captain, Date, Mission};

/// Where a game's hidden fleet came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Chance,
    Seed,
    Daily(Date),
    /// With what the sender needed.
    Challenge(Score),
    /// A distant friend placed it.
    Friend,
    Mission(Mission),
}

/// What it took to sink a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub shots: u32,
    /// Hint or Odds is known to have been used.
    pub assisted: bool,
}

choices! {
    /// How a game ended for the player, named as in `data-result`.
    Verdict {
        Won: "won",
        Lost: "lost",
        Drawn: "drawn",
        /// A distant friend has not yet shown that they played fair.
        Unproven: "unproven",
    }
}

impl Origin {
    /// Whether the player set the game up. Any other kind is kept beside the player's own, never in its place.
    pub fn is_own(self) -> bool {
        matches!(self, Origin::Chance | Origin::Seed)
    }

    pub fn captain(self) -> Option<Captain> {
        if let Origin::Mission(mission) = self { mission.captain() } else { None }
    }

    /// For a player who fired so many shots. A challenge is won against its sender, not against the fleet.
    pub fn verdict(self, won: bool, shots: u32) -> Verdict {
        match self {
            _ if !won => Verdict::Lost,
            Origin::Challenge(to_beat) => match shots.cmp(&to_beat.shots) {
                Ordering::Less => Verdict::Won,
                Ordering::Equal => Verdict::Drawn,
                Ordering::Greater => Verdict::Lost,
            },
            _ => Verdict::Won,
        }
    }
}
