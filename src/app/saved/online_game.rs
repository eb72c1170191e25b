//! An online game, as a part of the game's document.

use serde::{Deserialize, Serialize};

use super::document::{LATEST_TIME, OrBlame, require};
use super::{Unreadable, share};
use crate::encoding;
use crate::protocol::invitation::{LONG_DIGITS, is_hex};
use crate::protocol::{Custody, Medium, Message, MessageError, OnlineGame, Restored};

/// This is far more games than two friends will play.
const HIGHEST_SCORE: u32 = 1_000_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedOnlineGame {
    pub invitation: String,
    /// The seed of the player's private key, the player's public key, and the friend's public key.
    pub keys: [String; 3],
    /// The player's message and the friend's.
    #[serde(rename = "letters")]
    pub messages: [String; 2],
    pub fleet: Option<String>,
    pub score: [u32; 2],
    pub overtaken: bool,
    #[serde(default)]
    pub restored: Restored,
    #[serde(default)]
    pub custody: Custody,
    #[serde(rename = "route")]
    pub medium: Medium,
    #[serde(rename = "heard")]
    pub updated_at: u64,
    /// Version 2 has neither of these times, and `heard` stands in for both.
    pub friend_seen: Option<u64>,
    pub fired: Option<u64>,
}

impl SavedOnlineGame {
    pub fn of(game: &OnlineGame) -> SavedOnlineGame {
        SavedOnlineGame {
            invitation: share::invitation(&game.invitation),
            keys: [game.signer.clone(), game.key.clone(), game.friend.clone()],
            messages: [game.mine.text(), game.theirs.text()],
            fleet: game.fleet.as_ref().map(encoding::fleet),
            score: game.score,
            overtaken: game.overtaken,
            restored: game.restored,
            custody: game.custody,
            medium: game.medium,
            updated_at: game.updated_at,
            friend_seen: Some(game.friend_seen_at),
            fired: Some(game.fired_at),
        }
    }

    pub fn read(self) -> Result<OnlineGame, Unreadable> {
        let invitation =
            share::read_invitation(&self.invitation).map_err(|why| why.within("invitation"))?;
        let [signer, key, friend] = self.keys;
        require(
            is_hex(&signer, LONG_DIGITS) && is_hex(&key, LONG_DIGITS),
            "keys",
        )?;
        require(friend.is_empty() || is_hex(&friend, LONG_DIGITS), "keys")?;
        require(self.score.iter().all(|&wins| wins < HIGHEST_SCORE), "score")?;
        let friend_seen_at = self.friend_seen.unwrap_or(self.updated_at);
        let fired_at = self.fired.unwrap_or(self.updated_at);
        require(self.updated_at <= LATEST_TIME, "heard")?;
        require(friend_seen_at <= LATEST_TIME, "friendSeen")?;
        require(fired_at <= LATEST_TIME, "fired")?;
        let fleet = match self.fleet {
            Some(text) => Some(encoding::read_fleet(&invitation.rules, &text).or_blame("fleet")?),
            None => None,
        };
        Ok(OnlineGame {
            invitation,
            signer,
            key,
            friend,
            mine: read_message(&self.messages[0])?,
            theirs: read_message(&self.messages[1])?,
            fleet,
            score: self.score,
            overtaken: self.overtaken,
            restored: self.restored,
            custody: self.custody,
            medium: self.medium,
            updated_at: self.updated_at,
            friend_seen_at,
            fired_at,
        })
    }
}

fn read_message(text: &str) -> Result<Message, Unreadable> {
    Message::read(text).map_err(|error| match error {
        MessageError::Malformed => Unreadable::damaged("letters"),
        MessageError::Newer => Unreadable::Newer,
    })
}
