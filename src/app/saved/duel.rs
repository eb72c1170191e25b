//! A game with a distant friend, as a part of the game's document.

use serde::{Deserialize, Serialize};

use super::document::{LATEST_TIME, OrBlame, require};
use super::{Unreadable, share, spelling};
use crate::app::game::duel::invitation::{LONG_DIGITS, is_hex};
use crate::app::game::duel::{Carriage, Duel, Letter};
use crate::app::named::by_name;

/// Far more games than two friends will play.
const HIGHEST_SCORE: u32 = 1_000_000;

#[derive(Serialize, Deserialize)]
pub struct SavedDuel {
    invitation: String,
    /// The player's private seed and public key, and the friend's public key.
    keys: [String; 3],
    /// The player's, and the friend's.
    letters: [String; 2],
    fleet: Option<String>,
    score: [u32; 2],
    overtaken: bool,
    #[serde(with = "by_name")]
    route: Carriage,
    heard: u64,
}

impl SavedDuel {
    pub fn of(duel: &Duel) -> SavedDuel {
        SavedDuel {
            invitation: share::invitation(&duel.invitation),
            keys: [duel.signer.clone(), duel.key.clone(), duel.friend.clone()],
            letters: [duel.mine.text(), duel.theirs.text()],
            fleet: duel.fleet.as_ref().map(spelling::fleet),
            score: duel.score,
            overtaken: duel.overtaken,
            route: duel.route,
            heard: duel.heard,
        }
    }

    pub fn read(self) -> Result<Duel, Unreadable> {
        let SavedDuel { invitation, keys: [signer, key, friend], letters, fleet, score, overtaken, route, heard } =
            self;
        let invitation = share::read_invitation(&invitation).map_err(|why| why.within("invitation"))?;
        let are_keys = [&signer, &key].iter().all(|key| is_hex(key, LONG_DIGITS));
        require(are_keys && (friend.is_empty() || is_hex(&friend, LONG_DIGITS)), "keys")?;
        require(score.iter().all(|&wins| wins < HIGHEST_SCORE), "score")?;
        require(heard <= LATEST_TIME, "heard")?;
        let [mine, theirs] = letters.map(|text| Letter::read(&text).map_err(|why| why.within("letters")));
        let fleet = fleet.map(|text| spelling::read_fleet(&invitation.rules, &text).or_blame("fleet")).transpose()?;
        Ok(Duel {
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
