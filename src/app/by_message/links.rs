//! Makes the links of a game by message.

use crate::app::context::Context;
use crate::app::game::{MessageMatch, MessageStage, Session, orders_of};
use crate::app::saved::message_link::{Content, MessageLink};
use crate::model::Side;
use crate::players::tidy_name;

/// Returns the link that the friend waits for, if there is one.
pub fn to_send(session: &Session, cx: &Context) -> Option<String> {
    let game = session.by_message()?;
    let content = match &game.stage {
        MessageStage::Sent { fleet, .. } => Content::Fleet(fleet.clone(), game.last_game.clone()),
        MessageStage::Replied(reply) => Content::Reply(reply.clone()),
        MessageStage::Racing { reply, game: race } if game.is_host && game.is_finished() => {
            Content::Result(reply.clone(), orders_of(race, Side::First))
        }
        _ => return None,
    };
    Some(cx.shared_link(&fragment(
        session,
        game,
        &tidy_name(&cx.settings.name),
        content,
    )))
}

/// Returns the fragment that the address ends in. Where the friend's link has opened the game it stays, so that a
/// messenger's "Open in browser" takes the game along.
pub fn address(session: &Session, game: &MessageMatch) -> String {
    let content = match &game.stage {
        MessageStage::Racing { reply, .. } if game.is_host => Some(Content::Reply(reply.clone())),
        MessageStage::Hunting(hunt) => hunt
            .fleet(Side::Second)
            .map(|fleet| Content::Fleet(fleet.clone(), game.last_game.clone())),
        _ => None,
    };
    match content {
        Some(content) => fragment(session, game, &session.setup.names[1], content),
        None => format!("#game={}", session.id),
    }
}

fn fragment(session: &Session, game: &MessageMatch, sender: &str, content: Content) -> String {
    let host = game.host_side();
    let link = MessageLink {
        link_id: game.link_id.clone(),
        rules: session.rules().clone(),
        host_begins: session.first_in_race() == host,
        score: [
            session.series[host.index()],
            session.series[host.other().index()],
        ],
        sender: sender.into(),
        content,
    };
    link.fragment()
}
