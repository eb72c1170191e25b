//! All that one player has done in one game.

use super::Forfeit;

/// This ends each entry, so that one list extends another exactly when its text does.
const ENTRY_END: char = '.';
const AGREED: &str = "agreed";
const ABANDONED: &str = "abandoned";

/// The lists of a [`MoveLog`], in the order in which they are written.
#[derive(Clone, Copy)]
pub enum List {
    /// One entry: a hash that commits the player to their fleet.
    Commitment,
    Volleys,
    /// The answers to each of the other player's volleys.
    Answers,
    /// One entry, a [`Stop`], unless the game ended with a fleet fairly sunk.
    Stop,
    /// One entry, at the end: the fleet and its salt.
    Reveal,
}

/// Says why a player stopped, and after how many volleys. Nothing later counts.
#[derive(Clone, Copy)]
pub struct Stop {
    pub reason: StopReason,
    pub volleys: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopReason {
    Resigned,
    /// The friend had been silent for too long.
    Abandoned,
    /// The friend had stopped first.
    Agreed,
    /// The player's page found that the friend had broken the protocol in this way.
    Accuses(Forfeit),
}

impl Stop {
    fn encode(self) -> String {
        let reason = match &self.reason {
            StopReason::Resigned => Forfeit::Resigned.as_ref(),
            StopReason::Abandoned => ABANDONED,
            StopReason::Agreed => AGREED,
            StopReason::Accuses(foul) => foul.as_ref(),
        };
        format!("{reason}-{}", self.volleys)
    }

    /// An entry that cannot be read counts as a resignation, so that garbling it gains nothing.
    fn parse(entry: &str) -> Stop {
        let (reason, volleys) = entry.rsplit_once('-').unwrap_or((entry, ""));
        let reason = match reason {
            AGREED => StopReason::Agreed,
            ABANDONED => StopReason::Abandoned,
            other => match other.parse() {
                Ok(Forfeit::Resigned) | Err(_) => StopReason::Resigned,
                Ok(foul) => StopReason::Accuses(foul),
            },
        };
        Stop {
            reason,
            volleys: volleys.parse().unwrap_or(usize::MAX),
        }
    }
}

/// Five lists, which are kept as text and may only grow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveLog([String; 5]);

impl MoveLog {
    pub fn encode(&self) -> String {
        self.0.join("_")
    }

    pub fn parse(text: &str) -> Option<MoveLog> {
        let lists: Vec<String> = text.split('_').map(String::from).collect();
        if lists
            .iter()
            .any(|list| !list.is_empty() && !list.ends_with(ENTRY_END))
        {
            return None;
        }
        lists.try_into().ok().map(MoveLog)
    }

    pub fn entries(&self, list: List) -> Vec<&str> {
        self.0[list as usize].split_terminator(ENTRY_END).collect()
    }

    pub fn first(&self, list: List) -> Option<&str> {
        self.0[list as usize].split_terminator(ENTRY_END).next()
    }

    pub fn push(&mut self, list: List, entry: &str) {
        self.0[list as usize] += &format!("{entry}{ENTRY_END}");
    }

    /// Writes a list's only entry, unless it has one already.
    pub fn set_once(&mut self, list: List, entry: &str) {
        if self.first(list).is_none() {
            self.push(list, entry);
        }
    }

    pub fn stop(&self) -> Option<Stop> {
        self.first(List::Stop).map(Stop::parse)
    }

    pub fn stop_reason(&self) -> Option<StopReason> {
        self.stop().map(|stop| stop.reason)
    }

    pub fn set_stop(&mut self, stop: Stop) {
        self.set_once(List::Stop, &stop.encode());
    }

    /// Returns whether the player has fired a shot, or answered one.
    pub fn has_shots(&self) -> bool {
        self.first(List::Volleys).is_some() || self.first(List::Answers).is_some()
    }

    /// Returns whether the player has stopped or shown their fleet, after which they make no move.
    pub fn is_closed(&self) -> bool {
        self.first(List::Stop).is_some() || self.first(List::Reveal).is_some()
    }

    /// Adds whatever another version of the same log has beyond this one. Returns `None` if the two disagree.
    pub fn merge(&mut self, other: &MoveLog) -> Option<()> {
        for (list, other_list) in self.0.iter_mut().zip(&other.0) {
            keep_longer(list, other_list)?;
        }
        Some(())
    }
}

/// Keeps the longer of two texts. Returns `None` unless one of them begins with the other.
pub fn keep_longer(text: &mut String, other: &str) -> Option<()> {
    if other.starts_with(text.as_str()) {
        *text = other.into();
    }
    text.starts_with(other).then_some(())
}
