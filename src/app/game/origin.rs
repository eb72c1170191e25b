//! Where a game came from, and how that decides its result.

use std::cmp::Ordering;

use super::{Captain, Date, Mission, is_today_or_yesterday, parse_date};
use crate::encoding;

/// Where a game's hidden fleet came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player set the game up, and it was dealt at random.
    Random,
    /// The player set the game up from a link with a seed.
    Seed,
    Daily(Date),
    /// Somebody sent the fleet in a link, with their own score.
    Challenge(ChallengeScore),
    /// A friend on another device placed the fleet.
    Online,
    /// A friend placed the fleet, and sent it in a link.
    ByMessage,
    Mission(Mission),
}

/// The score that a challenge's sender made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeScore {
    pub shots: u32,
    /// Whether the sender is known to have used Hint or Odds.
    pub assisted: bool,
    /// Whether the sender had seen the fleet before.
    pub second_try: bool,
}

/// How a game ended for the player, named as in `data-result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GameResult {
    Won,
    Lost,
    Drawn,
    /// An online friend has not shown that their answers were true.
    Unproven,
}

impl ChallengeScore {
    /// Writes the number of shots. After it comes `h` if the sender had help, and then `r` if it was a repeated try.
    pub fn encode(self) -> String {
        let mut text = self.shots.to_string();
        if self.assisted {
            text.push('h');
        }
        if self.second_try {
            text.push('r');
        }
        text
    }

    pub fn parse(text: &str) -> Option<ChallengeScore> {
        let first_try = text.strip_suffix('r').unwrap_or(text);
        let digits = first_try.strip_suffix('h').unwrap_or(first_try);
        Some(ChallengeScore {
            shots: encoding::read_small_number(digits)?.into(),
            assisted: first_try.ends_with('h'),
            second_try: text.ends_with('r'),
        })
    }
}

impl Origin {
    /// Writes the origin as saved games and results store it.
    pub fn encode(self) -> String {
        match self {
            Origin::Random => "chance".into(),
            Origin::Seed => "seed".into(),
            Origin::Online => "friend".into(),
            Origin::ByMessage => "message".into(),
            Origin::Mission(mission) => format!("mission:{}", mission.number()),
            Origin::Daily(date) => format!("daily:{date}"),
            Origin::Challenge(to_beat) => format!("challenge:{}", to_beat.encode()),
        }
    }

    pub fn parse(text: &str) -> Option<Origin> {
        match encoding::split(text, ':')[..] {
            ["chance"] => Some(Origin::Random),
            ["seed"] => Some(Origin::Seed),
            ["friend"] => Some(Origin::Online),
            ["message"] => Some(Origin::ByMessage),
            ["mission", number] => Mission::parse(number).map(Origin::Mission),
            ["daily", date] => parse_date(date).map(Origin::Daily),
            ["challenge", to_beat] => ChallengeScore::parse(to_beat).map(Origin::Challenge),
            _ => None,
        }
    }

    /// Returns whether the player set the game up. Any other game is kept beside their own, never in its place.
    pub fn is_own(self) -> bool {
        matches!(self, Origin::Random | Origin::Seed)
    }

    /// Returns whether a link can bring back the same hidden fleet.
    pub fn can_repeat(self) -> bool {
        matches!(self, Origin::Seed | Origin::Daily(_) | Origin::Challenge(_))
    }

    /// Returns whether others may still have to hunt this fleet for their streak, so that it can be neither shared nor given up.
    pub fn is_current_daily(self, today: Date) -> bool {
        matches!(self, Origin::Daily(date) if is_today_or_yesterday(date, today))
    }

    pub fn captain(self) -> Option<Captain> {
        match self {
            Origin::Mission(mission) => mission.captain(),
            _ => None,
        }
    }

    /// Returns the result for a player who fired this many shots. To win a challenge, they must also beat its sender.
    pub fn result(self, won: bool, shots: u32) -> GameResult {
        if !won {
            return GameResult::Lost;
        }
        let Origin::Challenge(to_beat) = self else {
            return GameResult::Won;
        };
        match shots.cmp(&to_beat.shots) {
            Ordering::Less => GameResult::Won,
            Ordering::Equal => GameResult::Drawn,
            Ordering::Greater => GameResult::Lost,
        }
    }
}
