//! Remembers what the player has begun, for longer than the game itself is stored.
//!
//! That keeps a hunt from being begun twice, and tells the player's own links from their friend's.

use crate::app::context::Context;
use crate::app::game::{MessageMatch, MessageReply, MessageStage};
use crate::model::Side;

/// Something that the player has done in a game, and cannot take back.
pub enum Milestone<'a> {
    SentFleet,
    /// The player has fired at the host's fleet, or has seen it.
    Hunted,
    Replied(&'a MessageReply),
    /// The player has fired at the fleet of this reply.
    Raced(&'a MessageReply),
}

impl Milestone<'_> {
    pub fn is_reached(&self, link_id: &str, cx: &Context) -> bool {
        cx.settings.begun_by_message.contains(&self.key(link_id))
    }

    pub fn remember(&self, link_id: &str, cx: &mut Context) {
        if !self.is_reached(link_id, cx) {
            cx.settings.begun_by_message.push(self.key(link_id));
        }
    }

    fn key(&self, link_id: &str) -> String {
        match self {
            Milestone::SentFleet => format!("{link_id}-sent"),
            Milestone::Hunted => format!("{link_id}-hunted"),
            Milestone::Replied(reply) => format!("{link_id}-replied-{}", reply.code()),
            Milestone::Raced(reply) => format!("{link_id}-raced-{}", reply.code()),
        }
    }
}

/// Returns the last milestone that the player has reached in a game, if there is one.
pub fn latest_milestone(game: &MessageMatch) -> Option<Milestone<'_>> {
    let has_fired = game
        .stage
        .history()
        .is_some_and(|history| history.shot_count(Side::First) > 0);
    match &game.stage {
        MessageStage::Sent { .. } => Some(Milestone::SentFleet),
        MessageStage::Hunting(_) if has_fired => Some(Milestone::Hunted),
        MessageStage::Replied(reply) => Some(Milestone::Replied(reply)),
        MessageStage::Racing { reply, .. } if game.is_host && (has_fired || game.is_finished()) => {
            Some(Milestone::Raced(reply))
        }
        _ => None,
    }
}
