//! What the Admiral remembers of the player.
//!
//! A fleet that it has seen before falls so fast that it looks like cheating, so the player is told before and after.

use crate::app::context::Context;
use crate::app::game::{FleetDraft, Session, Setup};
use crate::app::language::Words;
use crate::app::record::AdmiralMemory;
use crate::engine::coach::KnownFleet;
use crate::model::Side;

/// Returns the player's earlier games, if the opponent learns from them. A seeded game must not depend on them.
pub fn admirals_memory(setup: &Setup, is_seeded: bool, cx: &mut Context) -> AdmiralMemory {
    if is_seeded || !setup.seats()[Side::Second].learns() {
        return AdmiralMemory::default();
    }
    cx.store
        .record()
        .memory(&setup.rules, cx.settings.forgotten_until)
}

/// Returns a warning, if the Admiral knows the fleet that is being placed.
pub fn knows_draft(session: &Session, draft: &FleetDraft, words: &Words) -> Option<String> {
    let past = &session.seats.computer()?.past;
    if past.is_empty() {
        return None;
    }
    let rules = session.own_rules();
    let known = KnownFleet::of(&rules, past, &draft.fleet(&rules).ok()?)?;
    Some(words.fleet_is_known(known, None))
}

/// Says that the Admiral knew the fleet of this finished game, or returns an empty text.
pub fn knew_fleet(session: &Session, cx: &Context) -> String {
    let Some(record) = cx.store.record_if_read() else {
        return String::new();
    };
    match record.known_fleet(&session.id, cx.settings.forgotten_until) {
        Some((known, date)) => cx.words().fleet_is_known(known, Some(date)),
        None => String::new(),
    }
}
