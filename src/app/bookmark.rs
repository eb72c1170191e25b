use crate::app::Named;
use crate::app::link::Pair;
use crate::model::Side;

/// Where the player is in a review. It follows the game in the address, so that a reload changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// With none, the first side that fired.
    pub side: Option<Side>,
    /// Counted from 1. 0 is the first too.
    pub shot: usize,
    /// Whether Back leads to the Record.
    pub from_record: bool,
}

impl Bookmark {
    pub fn read(pairs: &[Pair]) -> Bookmark {
        let value = |name| pairs.iter().find(|pair| pair.name == name).map_or("", |pair| &pair.value);
        Bookmark {
            side: Side::from_name(value("side")),
            shot: value("shot").parse().unwrap_or(0),
            from_record: value("from") == "record",
        }
    }

    /// Leaves out whatever is as at the start.
    pub fn spelled(self) -> String {
        let side = if self.side == Some(Side::Second) { "&side=1" } else { "" };
        let shot = if self.shot > 1 { format!("&shot={}", self.shot) } else { String::new() };
        format!("{side}{shot}{}", if self.from_record { "&from=record" } else { "" })
    }
}
