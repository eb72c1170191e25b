//! A fleet that the admiral has seen falls so fast that it looks like cheating, so the player is told before and after.

use crate::app::Context;
use crate::app::game::{Draft, Session};
use crate::app::job::KnownFleet;

/// Empty unless the admiral knows the fleet being placed.
pub fn warning(session: &Session, draft: &Draft, cx: &Context) -> String {
    let known = || {
        let past = &session.seats.computer().filter(|computer| !computer.past.is_empty())?.past;
        let rules = session.own_rules();
        KnownFleet::of(&rules, past, &draft.fleet(&rules).ok()?)
    };
    known().map(|recall| cx.words().recall(recall, None)).unwrap_or_default()
}

/// Empty unless it knew the fleet of this finished game.
pub fn afterwards(session: &Session, cx: &Context) -> String {
    let known = cx.store.record_if_read().and_then(|record| record.recall(&session.id, cx.settings.forgotten_until));
    known.map(|(recall, date)| cx.words().recall(recall, Some(date))).unwrap_or_default()
}
