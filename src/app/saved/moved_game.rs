//! The link that moves an online game to another browser. It holds the player's whole copy, private key included.

use super::Unreadable;
use super::document::{OrBlame, token};
use super::online_game::SavedOnlineGame;
use super::share::{self, VERSION, checked_fields, decode_text, encode_text, with_checksum};
use crate::encoding;
use crate::model::CellSet;
use crate::protocol::{Custody, Medium, Message, OnlineGame, Restored};

/// The number of fields in a message of the protocol, the last of which is the name.
const MESSAGE_FIELDS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MovedGame {
    pub game: OnlineGame,
    /// The salt of the player's commitment.
    pub salt: String,
    pub marks: CellSet,
}

impl MovedGame {
    pub fn fragment(&self) -> String {
        let game = &self.game;
        let fields = [
            VERSION.to_string(),
            game.signer.clone(),
            game.key.clone(),
            game.friend.clone(),
            self.salt.clone(),
            game.fleet.as_ref().map(encoding::fleet).unwrap_or_default(),
            encoding::cell_set(self.marks),
            game.score[0].to_string(),
            game.score[1].to_string(),
            game.friend_seen_at.to_string(),
            encode_message(&game.mine),
            encode_message(&game.theirs),
            share::invitation(&game.invitation),
        ];
        format!("#continue={}", with_checksum(&fields.join("/")))
    }

    /// Reads what follows `#continue=`.
    pub fn read(text: &str) -> Result<MovedGame, Unreadable> {
        let fields = checked_fields(text)?;
        let [
            signer,
            key,
            friend,
            salt,
            fleet,
            marks,
            own_wins,
            friends_wins,
            friend_seen,
            rest @ ..,
        ] = &fields[..]
        else {
            return Err(Unreadable::damaged(""));
        };
        let (mine, rest) = rest.split_at_checked(MESSAGE_FIELDS).or_blame("letters")?;
        let (theirs, invitation) = rest.split_at_checked(MESSAGE_FIELDS).or_blame("letters")?;
        let read_wins = |text: &str| text.parse().ok().or_blame("score");
        let saved = SavedOnlineGame {
            invitation: invitation.join("/"),
            keys: [signer, key, friend].map(|key| key.to_string()),
            messages: [decode_message(mine)?, decode_message(theirs)?],
            fleet: if fleet.is_empty() {
                None
            } else {
                Some(fleet.to_string())
            },
            score: [read_wins(own_wins)?, read_wins(friends_wins)?],
            overtaken: false,
            restored: Restored::Unchecked,
            custody: Custody::Arriving,
            medium: Medium::Relay,
            updated_at: friend_seen.parse().ok().or_blame("friendSeen")?,
            friend_seen: None,
            fired: None,
        };
        let game = saved.read()?;
        let marks = encoding::read_cell_set(&game.invitation.rules, marks).or_blame("marks")?;
        Ok(MovedGame {
            game,
            salt: token(salt.to_string(), "salt")?,
            marks,
        })
    }
}

/// The name may be any text, and some messengers take a run of underscores for formatting.
fn encode_message(message: &Message) -> String {
    let with_plain_name = Message {
        name: encode_text(&message.name),
        ..message.clone()
    };
    with_plain_name.text().replace('_', ",")
}

fn decode_message(fields: &[&str]) -> Result<String, Unreadable> {
    let (name, others) = fields.split_last().or_blame("letters")?;
    let name = decode_text(name).or_blame("letters")?;
    Ok(format!("{}/{name}", others.join("/").replace(',', "_")))
}
