use std::cmp::Ordering;

use super::{Captain, Date, Mission, parse_date};
use crate::encoding;

/// Where a game's hidden fleet came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Chance,
    Seed,
    Daily(Date),
    /// With what the sender needed.
    Challenge(ChallengeScore),
    /// A distant friend placed it.
    Online,
    Mission(Mission),
}

/// What it took to sink a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeScore {
    pub shots: u32,
    /// Hint or Odds is known to have been used.
    pub assisted: bool,
}

/// How a game ended for the player, named as in `data-result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GameResult {
    Won,
    Lost,
    Drawn,
    /// A distant friend has not yet shown that they played fair.
    Unproven,
}

impl ChallengeScore {
    /// Writes the shots, with `h` after them for help.
    pub fn encode(self) -> String {
        format!("{}{}", self.shots, if self.assisted { "h" } else { "" })
    }

    pub fn parse(text: &str) -> Option<ChallengeScore> {
        let shots = encoding::read_size(text.strip_suffix('h').unwrap_or(text))?;
        Some(ChallengeScore {
            shots: shots.into(),
            assisted: text.ends_with('h'),
        })
    }
}

impl Origin {
    /// Writes it as saved games and results have it.
    pub fn encode(self) -> String {
        match self {
            Origin::Chance => "chance".into(),
            Origin::Seed => "seed".into(),
            Origin::Online => "friend".into(),
            Origin::Mission(mission) => format!("mission:{}", mission.number()),
            Origin::Daily(date) => format!("daily:{date}"),
            Origin::Challenge(to_beat) => format!("challenge:{}", to_beat.encode()),
        }
    }

    pub fn parse(text: &str) -> Option<Origin> {
        match encoding::split(text, ':')[..] {
            ["chance"] => Some(Origin::Chance),
            ["seed"] => Some(Origin::Seed),
            ["friend"] => Some(Origin::Online),
            ["mission", number] => Mission::parse(number).map(Origin::Mission),
            ["daily", date] => parse_date(date).map(Origin::Daily),
            ["challenge", to_beat] => ChallengeScore::parse(to_beat).map(Origin::Challenge),
            _ => None,
        }
    }

    /// Whether the player set the game up. Any other kind is kept beside the player's own, never in its place.
    pub fn is_own(self) -> bool {
        matches!(self, Origin::Chance | Origin::Seed)
    }

    pub fn captain(self) -> Option<Captain> {
        if let Origin::Mission(mission) = self {
            mission.captain()
        } else {
            None
        }
    }

    /// For a player who fired so many shots. A challenge is won against its sender, not against the fleet.
    pub fn result(self, won: bool, shots: u32) -> GameResult {
        match self {
            _ if !won => GameResult::Lost,
            Origin::Challenge(to_beat) => match shots.cmp(&to_beat.shots) {
                Ordering::Less => GameResult::Won,
                Ordering::Equal => GameResult::Drawn,
                Ordering::Greater => GameResult::Lost,
            },
            _ => GameResult::Won,
        }
    }
}
