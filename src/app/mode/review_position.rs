//! Where the player is in a review, and how that is written in the address.

use crate::app::link::{Pair, value_of};
use crate::model::Side;

/// Where the player is in a review. The address has it after the game, so that a reload changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewPosition {
    /// The side whose shots are reviewed. `None` means the first side that has fired any.
    pub side: Option<Side>,
    /// The number of the shot that is shown, from 1. The summary of the game has the number 0.
    pub shot: usize,
    /// The cells that the player has chosen, in their encoding, while they try again from that shot.
    pub tried: Option<String>,
    /// Whether the details are shown in place of the summary.
    pub more: bool,
    /// Whether the board shows the ships.
    pub ships: bool,
    /// Whether the board shows the odds.
    pub odds: bool,
    /// Whether Back leads to the Record.
    pub from_record: bool,
}

impl ReviewPosition {
    /// Reads the pairs of a fragment. A missing or unreadable value gives the default.
    pub fn read(pairs: &[Pair]) -> ReviewPosition {
        let value = |name| value_of(pairs, name);
        ReviewPosition {
            side: value("side").and_then(|side| side.parse().ok()),
            shot: value("shot")
                .and_then(|shot| shot.parse().ok())
                .unwrap_or(0),
            tried: value("try").map(String::from),
            more: value("more").is_some(),
            ships: value("ships").is_some(),
            odds: value("odds").is_some(),
            from_record: value("from") == Some("record"),
        }
    }

    /// Returns the text to add to the address. It leaves out whatever has its default value.
    pub fn encode(&self) -> String {
        let mut text = String::new();
        if self.side == Some(Side::Second) {
            text += "&side=1";
        }
        if self.more {
            text += "&more";
        }
        if self.shot > 0 {
            text += &format!("&shot={}", self.shot);
        }
        if let Some(cells) = &self.tried {
            text += &format!("&try={cells}");
        }
        if self.ships {
            text += "&ships";
        }
        if self.odds {
            text += "&odds";
        }
        if self.from_record {
            text += "&from=record";
        }
        text
    }
}
