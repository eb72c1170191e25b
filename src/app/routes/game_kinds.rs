//! Chooses the [`GameKind`] for a game.

use crate::app::context::Context;
use crate::app::game::{Origin, Session};
use crate::app::table::{GameKind, Table};
use crate::app::{by_message, campaign, challenge, daily, online, own_game};

/// Says what a game with a distant friend is waiting for. Any other game gets an empty text.
pub fn describe_wait(session: &Session, cx: &Context) -> String {
    if session.by_message().is_some() {
        by_message::summary(session, cx)
    } else {
        online::summary(session, cx)
    }
}

/// Brings a game to the table, together with whatever it is played for.
pub fn table_for(session: Session, cx: &mut Context) -> Table {
    cx.at_table.clone_from(&session.id);
    let kind: Box<dyn GameKind> = match session.origin {
        Origin::Random | Origin::Seed => Box::new(own_game::OwnGame),
        Origin::Daily(date) => Box::new(daily::DailyGame::new(date, &session, cx)),
        Origin::Challenge(to_beat) => Box::new(challenge::ChallengeGame { to_beat }),
        Origin::Mission(mission) => Box::new(campaign::MissionGame::new(mission, session.rules())),
        Origin::Online => Box::new(online::OnlineKind),
        Origin::ByMessage => Box::new(by_message::MessageKind),
    };
    Table::new(session, kind, cx)
}
