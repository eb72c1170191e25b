//! One player's whole side of a game, as it travels. docs/friends.md has the format.

use super::invitation::{LONG_DIGITS, SHORT_DIGITS, is_hex};
use crate::players::tidy_name;

const VERSION: &str = "1";
/// In bytes. Two of the longest games take about 4,500.
const LONGEST: usize = 8_000;
/// Ends each entry of an account, so that one account extends another exactly when its text does.
const END: char = '.';

/// All that the two can say to each other.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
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

/// The lists of a [`MoveLog`].
#[derive(Clone, Copy)]
pub enum List {
    Commitment,
    Volleys,
    Answers,
    /// Why and when the player stopped, if no fleet was sunk or the friend cheated.
    Stop,
    /// The fleet and its salt.
    Reveal,
}

/// What a player has done in one game. Its lists are kept as text, and may only grow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveLog([String; 5]);

impl MoveLog {
    pub fn entries(&self, list: List) -> Vec<&str> {
        self.0[list as usize].split_terminator(END).collect()
    }

    pub fn first(&self, list: List) -> Option<&str> {
        self.entries(list).first().copied()
    }

    pub fn push(&mut self, list: List, entry: &str) {
        self.0[list as usize] += &format!("{entry}{END}");
    }

    /// Writes a list's only entry, unless it has one.
    pub fn set(&mut self, list: List, entry: &str) {
        if self.first(list).is_none() {
            self.push(list, entry);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// How many games came before this one.
    pub round: u32,
    /// The other player's public key. The host has none until somebody joins.
    pub peer: String,
    pub coin: String,
    /// Of the game before, whose end the other player may not have seen, and of this one.
    pub accounts: [MoveLog; 2],
    /// Rises with each change of the name or the phrase, which alone may change.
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
            accounts: [before, now],
            serial,
            said,
            name,
        } = self;
        let said = said
            .map(|(phrase, moment)| format!("{}-{moment}", phrase.as_ref()))
            .unwrap_or_default();
        format!(
            "{VERSION}/{round}/{peer}/{coin}/{}/{}/{serial}/{said}/{name}",
            before.0.join("_"),
            now.0.join("_")
        )
    }

    pub fn read(text: &str) -> Result<Message, MessageError> {
        match text.split_once('/') {
            Some((VERSION, rest)) if text.len() <= LONGEST => {
                Message::read_fields(rest).ok_or(MessageError::Malformed)
            }
            Some((version, _)) if version.parse().is_ok_and(|version: u32| version > 1) => {
                Err(MessageError::Newer)
            }
            _ => Err(MessageError::Malformed),
        }
    }

    fn read_fields(text: &str) -> Option<Message> {
        let [round, peer, coin, before, now, serial, said, name] =
            text.splitn(8, '/').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let account = |text: &str| {
            let lists: [String; 5] = text
                .split('_')
                .map(String::from)
                .collect::<Vec<_>>()
                .try_into()
                .ok()?;
            lists
                .iter()
                .all(|list| list.is_empty() || list.ends_with(END))
                .then_some(MoveLog(lists))
        };
        let number = |text: &str| text.parse().ok().filter(|&number| number < u32::MAX / 2);
        let said = said
            .split_once('-')
            .and_then(|(phrase, at)| Some((phrase.parse::<Phrase>().ok()?, number(at)? as usize)));
        let is_addressed = is_hex(peer, LONG_DIGITS) && is_hex(coin, SHORT_DIGITS);
        (is_addressed || (peer.is_empty() && coin.is_empty())).then_some(Message {
            round: number(round)?,
            peer: peer.into(),
            coin: coin.into(),
            accounts: [account(before)?, account(now)?],
            serial: number(serial)?,
            said,
            name: tidy_name(name),
        })
    }

    /// The account of this round, if the letter has it.
    pub fn account(&self, round: u32) -> Option<&MoveLog> {
        self.accounts
            .get((round + 1).checked_sub(self.round)? as usize)
    }

    /// As it stands at the start of the next game.
    pub fn moved_on(&self) -> Message {
        let accounts = [self.accounts[1].clone(), MoveLog::default()];
        Message {
            round: self.round + 1,
            accounts,
            said: None,
            ..self.clone()
        }
    }

    /// All that two letters of one player say, in whichever order they came. None if one rewrites the other.
    pub fn joined(&self, other: &Message) -> Option<Message> {
        let age = |letter: &Message| (letter.round, letter.serial, !letter.peer.is_empty());
        let (mut whole, earlier) = if age(other) > age(self) {
            (other.clone(), self)
        } else {
            (self.clone(), other)
        };
        grow(&mut whole.peer, &earlier.peer)?;
        grow(&mut whole.coin, &earlier.coin)?;
        for (account, round) in whole.accounts.iter_mut().rev().zip((0..=whole.round).rev()) {
            for (list, known) in account
                .0
                .iter_mut()
                .zip(earlier.account(round).iter().flat_map(|known| &known.0))
            {
                grow(list, known)?;
            }
        }
        Some(whole)
    }

    /// Whether it says all that the other does.
    pub fn covers(&self, other: &Message) -> bool {
        self.joined(other).as_ref() == Some(self)
    }
}

fn grow(text: &mut String, other: &str) -> Option<()> {
    if other.starts_with(text.as_str()) {
        *text = other.into();
    }
    text.starts_with(other).then_some(())
}
