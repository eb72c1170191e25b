//! One player's whole side of a game, as it travels.

use super::invitation::{LONG_DIGITS, SHORT_DIGITS, is_hex};
use super::move_log::{MoveLog, keep_longer};
use crate::players::tidy_name;

const VERSION: u32 = 1;
/// Two of the longest games take about 4,500 bytes.
const MOST_BYTES: usize = 8_000;

/// A browser that takes a game over raises the serial to the next multiple of this.
const SERIALS_PER_HANDOVER: u32 = 100_000;

/// All that the two players can say to each other.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Phrase {
    Luck,
    Shot,
    Close,
    Back,
    Game,
    Thanks,
}

/// Why a text is not a [`Message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageError {
    Malformed,
    /// It is of a later version of the protocol.
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// The number of games in the series before this one.
    pub round: u32,
    /// The other player's public key. The host has none until somebody joins.
    pub peer: String,
    /// This player's half of the coin toss.
    pub coin: String,
    /// The moves of the game before, whose end the other player may not have seen.
    pub previous_log: MoveLog,
    pub log: MoveLog,
    /// This rises with each change of the name or the phrase, which are the only fields that may change. It also
    /// counts the [handovers](Message::handovers).
    pub serial: u32,
    /// The last phrase of this game, and the number of volleys before it.
    pub said: Option<(Phrase, usize)>,
    pub name: String,
}

impl Message {
    pub fn text(&self) -> String {
        let Message {
            round,
            peer,
            coin,
            serial,
            name,
            ..
        } = self;
        let previous_log = self.previous_log.encode();
        let log = self.log.encode();
        let said = match self.said {
            Some((phrase, volleys)) => format!("{}-{volleys}", phrase.as_ref()),
            None => String::new(),
        };
        format!("{VERSION}/{round}/{peer}/{coin}/{previous_log}/{log}/{serial}/{said}/{name}")
    }

    pub fn read(text: &str) -> Result<Message, MessageError> {
        let (version, fields) = text.split_once('/').ok_or(MessageError::Malformed)?;
        match version.parse::<u32>() {
            Ok(VERSION) if text.len() <= MOST_BYTES => {
                Message::read_fields(fields).ok_or(MessageError::Malformed)
            }
            Ok(later) if later > VERSION => Err(MessageError::Newer),
            _ => Err(MessageError::Malformed),
        }
    }

    fn read_fields(text: &str) -> Option<Message> {
        let fields: Vec<&str> = text.splitn(8, '/').collect();
        let [round, peer, coin, previous_log, log, serial, said, name] = fields[..] else {
            return None;
        };
        let is_addressed = is_hex(peer, LONG_DIGITS) && is_hex(coin, SHORT_DIGITS);
        let is_unaddressed = peer.is_empty() && coin.is_empty();
        if !is_addressed && !is_unaddressed {
            return None;
        }
        Some(Message {
            round: read_number(round)?,
            peer: peer.into(),
            coin: coin.into(),
            previous_log: MoveLog::parse(previous_log)?,
            log: MoveLog::parse(log)?,
            serial: read_number(serial)?,
            said: read_phrase(said),
            name: tidy_name(name),
        })
    }

    /// Returns the number of times that the player has moved the game to another browser.
    pub fn handovers(&self) -> u32 {
        self.serial / SERIALS_PER_HANDOVER
    }

    pub(super) fn count_handover(&mut self) {
        self.serial = (self.handovers() + 1) * SERIALS_PER_HANDOVER;
    }

    /// Returns the moves of this round, if the message has them.
    pub fn log_of(&self, round: u32) -> Option<&MoveLog> {
        match self.round.checked_sub(round)? {
            0 => Some(&self.log),
            1 => Some(&self.previous_log),
            _ => None,
        }
    }

    /// Returns the message as it stands at the start of the next game.
    pub fn for_next_round(&self) -> Message {
        Message {
            round: self.round + 1,
            previous_log: self.log.clone(),
            log: MoveLog::default(),
            said: None,
            ..self.clone()
        }
    }

    /// Returns all that two messages of one player say, in whichever order they came, or `None` if they disagree.
    pub fn merged(&self, other: &Message) -> Option<Message> {
        let recency = |message: &Message| (message.round, message.serial, !message.peer.is_empty());
        let (later, earlier) = if recency(other) > recency(self) {
            (other, self)
        } else {
            (self, other)
        };
        let mut merged = later.clone();
        keep_longer(&mut merged.peer, &earlier.peer)?;
        keep_longer(&mut merged.coin, &earlier.coin)?;
        if let Some(log) = earlier.log_of(merged.round) {
            merged.log.merge(log)?;
        }
        if let Some(log) = merged
            .round
            .checked_sub(1)
            .and_then(|round| earlier.log_of(round))
        {
            merged.previous_log.merge(log)?;
        }
        Some(merged)
    }

    /// Returns whether this message says all that the other does.
    pub fn covers(&self, other: &Message) -> bool {
        self.merged(other).as_ref() == Some(self)
    }
}

/// The limit leaves room to count on from any number that is read.
fn read_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&number| number < u32::MAX / 2)
}

fn read_phrase(text: &str) -> Option<(Phrase, usize)> {
    let (phrase, volleys) = text.split_once('-')?;
    Some((phrase.parse().ok()?, read_number(volleys)? as usize))
}
