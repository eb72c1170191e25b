//! Remembers what the player has begun, for longer than the game itself is stored.
//!
//! That keeps a hunt from being begun twice, and tells the player's own links from their friend's.

use crate::app::context::Context;
use crate::app::game::{MessageMatch, MessageReply, MessageStage};
use crate::model::Side;

pub enum Deed<'a> {
    SentFleet,
    /// The player has fired at the host's fleet, or has seen it.
    Hunted,
    Replied(&'a MessageReply),
    /// The player has fired at the fleet of this reply.
    Raced(&'a MessageReply),
}

impl Deed<'_> {
    pub fn is_done(&self, link_id: &str, cx: &Context) -> bool {
        cx.settings.begun_by_message.contains(&self.key(link_id))
    }

    pub fn remember(&self, link_id: &str, cx: &mut Context) {
        if !self.is_done(link_id, cx) {
            cx.settings.begun_by_message.push(self.key(link_id));
        }
    }

    fn key(&self, link_id: &str) -> String {
        match self {
            Deed::SentFleet => format!("{link_id}-sent"),
            Deed::Hunted => format!("{link_id}-hunted"),
            Deed::Replied(reply) => format!("{link_id}-replied-{}", reply.code()),
            Deed::Raced(reply) => format!("{link_id}-raced-{}", reply.code()),
        }
    }
}

/// Returns the last thing that the player has done in a game, if they have done anything that cannot be taken back.
pub fn latest_deed(game: &MessageMatch) -> Option<Deed<'_>> {
    let has_fired = game
        .stage
        .history()
        .is_some_and(|history| history.shot_count(Side::First) > 0);
    match &game.stage {
        MessageStage::Sent { .. } => Some(Deed::SentFleet),
        MessageStage::Hunting(_) if has_fired => Some(Deed::Hunted),
        MessageStage::Replied(reply) => Some(Deed::Replied(reply)),
        MessageStage::Racing { reply, .. } if game.is_host && (has_fired || game.is_finished()) => {
            Some(Deed::Raced(reply))
        }
        _ => None,
    }
}
