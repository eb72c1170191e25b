//! What each game is played for.

use crate::app::game::{Origin, Session};
use crate::app::play::{Occasion, Play, own};
use crate::app::{Context, campaign, challenge, daily, friend};

/// Seats a game at the table, with whatever it is played for.
pub fn table_for(session: Session, cx: &mut Context) -> Play {
    cx.at_table.clone_from(&session.id);
    let occasion = occasion_of(&session, cx);
    Play::new(session, occasion, cx)
}

pub fn occasion_of(session: &Session, cx: &mut Context) -> Box<dyn Occasion> {
    match session.origin {
        Origin::Chance | Origin::Seed => Box::new(own::OwnGame),
        Origin::Daily(date) => Box::new(daily::Puzzle::new(date, session, cx)),
        Origin::Challenge(to_beat) => Box::new(challenge::Dare { to_beat }),
        Origin::Mission(mission) => Box::new(campaign::Sortie::new(mission)),
        Origin::Friend => Box::new(friend::Distant),
    }
}
