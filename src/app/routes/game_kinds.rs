//! Chooses the [`GameKind`] for a game.

use crate::app::context::Context;
use crate::app::game::{Origin, Session};
use crate::app::table::{GameKind, Table};
use crate::app::{campaign, challenge, daily, online, own_game};

/// Brings a game to the table, together with whatever it is played for.
pub fn table_for(session: Session, cx: &mut Context) -> Table {
    cx.at_table.clone_from(&session.id);
    let kind: Box<dyn GameKind> = match session.origin {
        Origin::Random | Origin::Seed => Box::new(own_game::OwnGame),
        Origin::Daily(date) => Box::new(daily::DailyGame::new(date, &session, cx)),
        Origin::Challenge(to_beat) => Box::new(challenge::ChallengeGame { to_beat }),
        Origin::Mission(mission) => Box::new(campaign::MissionGame::new(mission)),
        Origin::Online => Box::new(online::OnlineKind),
    };
    Table::new(session, kind, cx)
}
