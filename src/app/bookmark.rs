use crate::app::Named;
use crate::app::link::{Pair, value_of};
use crate::model::Side;

/// Where the player is in a review. It follows the game in the address, so that a reload changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// With none, the first side that fired.
    pub side: Option<Side>,
    /// Counted from 1. 0 is the outcome.
    pub shot: usize,
    /// While the player tries again from that shot, the cells that they have chosen, as they are spelled.
    pub tried: Option<String>,
    pub ships: bool,
    pub odds: bool,
    /// Whether Back leads to the Record.
    pub from_record: bool,
}

impl Bookmark {
    pub fn read(pairs: &[Pair]) -> Bookmark {
        let value = |name| value_of(pairs, name);
        Bookmark {
            side: value("side").and_then(Side::from_name),
            shot: value("shot").and_then(|shot| shot.parse().ok()).unwrap_or(0),
            tried: value("try").map(String::from),
            ships: value("ships").is_some(),
            odds: value("odds").is_some(),
            from_record: value("from") == Some("record"),
        }
    }

    /// Leaves out whatever is as at the start.
    pub fn spelled(&self) -> String {
        let parts = [
            (self.side == Some(Side::Second), "&side=1"),
            (self.shot > 0, &format!("&shot={}", self.shot)),
            (self.tried.is_some(), &format!("&try={}", self.tried.as_deref().unwrap_or_default())),
            (self.ships, "&ships"),
            (self.odds, "&odds"),
            (self.from_record, "&from=record"),
        ];
        parts.iter().filter(|(applies, _)| *applies).map(|&(_, part)| part).collect()
    }
}
