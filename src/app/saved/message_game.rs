//! A game by message, as a part of the game's document. Its draft and its race are in that document's own fields.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::document::{OrBlame, require};
use super::message_link::{encode_last_game, is_link_id, read_last_game};
use crate::app::game::{FleetDraft, MessageMatch, MessageReply, MessageStage, is_race};
use crate::encoding;
use crate::model::{Fleet, Game, Rules, Side};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedMessageGame {
    link_id: String,
    host: bool,
    /// The guest's hunt.
    hunt: Option<String>,
    /// The host's fleet until there is a hunt, and after that the guest's.
    fleet: Option<String>,
    last_game: Option<String>,
    result_sent: bool,
}

impl SavedMessageGame {
    pub fn of(game: &MessageMatch) -> SavedMessageGame {
        let fleet = match game.stage.reply() {
            Some(reply) => Some(&reply.fleet),
            None => game.stage.fleet(Side::First),
        };
        SavedMessageGame {
            link_id: game.link_id.clone(),
            host: game.is_host,
            hunt: game.stage.hunt().map(encoding::game),
            fleet: fleet.map(encoding::fleet),
            last_game: game.last_game.as_ref().map(encode_last_game),
            result_sent: game.is_result_sent,
        }
    }

    pub fn read(
        self,
        rules: &Rules,
        draft: Option<FleetDraft>,
        race: Option<Game>,
    ) -> Result<MessageMatch, Unreadable> {
        require(is_race(rules), "")?;
        require(is_link_id(&self.link_id), "linkId")?;
        let hunt = self
            .hunt
            .map(|text| encoding::read_game(rules, true, &text).or_blame("hunt"));
        let fleet = self
            .fleet
            .map(|text| encoding::read_fleet(rules, &text).or_blame("fleet"));
        let last_game = self
            .last_game
            .map(|text| read_last_game(rules, &text).or_blame("lastGame"));
        let stage = stage_of(
            rules,
            self.host,
            hunt.transpose()?,
            fleet.transpose()?,
            draft,
            race,
        );
        Ok(MessageMatch {
            link_id: self.link_id,
            is_host: self.host,
            stage: stage.or_blame("")?,
            last_game: last_game.transpose()?,
            is_result_sent: self.result_sent,
        })
    }
}

/// Returns the stage that has just these parts, if there is one.
fn stage_of(
    rules: &Rules,
    is_host: bool,
    hunt: Option<Game>,
    fleet: Option<Fleet>,
    draft: Option<FleetDraft>,
    race: Option<Game>,
) -> Option<MessageStage> {
    let is_sunk = hunt.as_ref().is_some_and(|hunt| hunt.winner().is_some());
    let stage = match (is_host, hunt, fleet, draft, race) {
        (true, None, None, Some(draft), None) => MessageStage::Hiding(draft),
        (true, None, Some(fleet), None, None) => MessageStage::sent(fleet, rules),
        (false, Some(hunt), None, None, None) => MessageStage::Hunting(hunt),
        (false, Some(hunt), None, Some(draft), None) if is_sunk => {
            MessageStage::Replying { hunt, draft }
        }
        (false, Some(hunt), Some(fleet), None, None) if is_sunk => {
            MessageStage::Replied(MessageReply { hunt, fleet })
        }
        (_, Some(hunt), Some(fleet), None, Some(game)) if is_sunk => {
            let reply = MessageReply { hunt, fleet };
            let host = if is_host { Side::First } else { Side::Second };
            if !reply.is_raced_in(&game, host) || (!is_host && game.winner().is_none()) {
                return None;
            }
            MessageStage::Racing { reply, game }
        }
        _ => return None,
    };
    Some(stage)
}
