use crate::app::link::{Pair, value_of};
use crate::model::Side;

/// Where the player is in a review. It follows the game in the address, so that a reload changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewPosition {
    /// With none, the first side that fired.
    pub side: Option<Side>,
    /// Counted from 1. 0 is the outcome.
    pub shot: usize,
    /// While the player tries again from that shot, the cells that they have chosen, as they are encode.
    pub tried: Option<String>,
    pub ships: bool,
    pub odds: bool,
    /// Whether Back leads to the Record.
    pub from_record: bool,
}

impl ReviewPosition {
    pub fn read(pairs: &[Pair]) -> ReviewPosition {
        let value = |name| value_of(pairs, name);
        ReviewPosition {
            side: value("side").and_then(|side| side.parse().ok()),
            shot: value("shot")
                .and_then(|shot| shot.parse().ok())
                .unwrap_or(0),
            tried: value("try").map(String::from),
            ships: value("ships").is_some(),
            odds: value("odds").is_some(),
            from_record: value("from") == Some("record"),
        }
    }

    /// Leaves out whatever is as at the start.
    pub fn encode(&self) -> String {
        let parts = [
            (self.side == Some(Side::Second), "&side=1"),
            (self.shot > 0, &format!("&shot={}", self.shot)),
            (
                self.tried.is_some(),
                &format!("&try={}", self.tried.as_deref().unwrap_or_default()),
            ),
            (self.ships, "&ships"),
            (self.odds, "&odds"),
            (self.from_record, "&from=record"),
        ];
        parts
            .iter()
            .filter(|(applies, _)| *applies)
            .map(|&(_, part)| part)
            .collect()
    }
}
