//! A game with a distant friend, as a part of the game's document.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::document::{LATEST_TIME, OrBlame, require};
use super::share;
use crate::encoding;
use crate::protocol::invitation::{LONG_DIGITS, is_hex};
use crate::protocol::{Medium, Message, MessageError, OnlineGame};

/// Far more games than two friends will play.
const HIGHEST_SCORE: u32 = 1_000_000;

#[derive(Serialize, Deserialize)]
pub struct SavedOnlineGame {
    invitation: String,
    /// The player's private seed and public key, and the friend's public key.
    keys: [String; 3],
    /// The player's, and the friend's.
    letters: [String; 2],
    fleet: Option<String>,
    score: [u32; 2],
    overtaken: bool,
    route: Medium,
    heard: u64,
}

impl SavedOnlineGame {
    pub fn of(duel: &OnlineGame) -> SavedOnlineGame {
        SavedOnlineGame {
            invitation: share::invitation(&duel.invitation),
            keys: [duel.signer.clone(), duel.key.clone(), duel.friend.clone()],
            letters: [duel.mine.text(), duel.theirs.text()],
            fleet: duel.fleet.as_ref().map(encoding::fleet),
            score: duel.score,
            overtaken: duel.overtaken,
            route: duel.route,
            heard: duel.heard,
        }
    }

    pub fn read(self) -> Result<OnlineGame, Unreadable> {
        let SavedOnlineGame {
            invitation,
            keys: [signer, key, friend],
            letters,
            fleet,
            score,
            overtaken,
            route,
            heard,
        } = self;
        let invitation =
            share::read_invitation(&invitation).map_err(|why| why.within("invitation"))?;
        let are_keys = [&signer, &key].iter().all(|key| is_hex(key, LONG_DIGITS));
        require(
            are_keys && (friend.is_empty() || is_hex(&friend, LONG_DIGITS)),
            "keys",
        )?;
        require(score.iter().all(|&wins| wins < HIGHEST_SCORE), "score")?;
        require(heard <= LATEST_TIME, "heard")?;
        let [mine, theirs] = letters.map(|text| {
            Message::read(&text).map_err(|error| match error {
                MessageError::Malformed => Unreadable::damaged("letters"),
                MessageError::Newer => Unreadable::Newer,
            })
        });
        let fleet = fleet
            .map(|text| encoding::read_fleet(&invitation.rules, &text).or_blame("fleet"))
            .transpose()?;
        Ok(OnlineGame {
            invitation,
            signer,
            key,
            friend,
            mine: mine?,
            theirs: theirs?,
            fleet,
            score,
            overtaken,
            route,
            heard,
        })
    }
}
