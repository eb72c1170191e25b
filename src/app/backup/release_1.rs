//! Moves what release 1 stored to the names that are used today.

use super::set_aside::adopt;
use crate::app::advisor::AdvisorGame;
use crate::app::game::Session;
use crate::app::preferences::Settings;
use crate::app::record::FinishedGame;
use crate::app::saved::{Document, Store, result_name};
use crate::encoding::fingerprint;

const RESULT_PREFIX: &str = "result.";
/// Release 2 copied release 1's documents and left them in place. Here it listed a digest of each text that it had copied.
const COPIED_BY_RELEASE_2: &str = "data.inherited";

pub fn migrate_release_1(store: &mut Store) {
    for name in store.names(RESULT_PREFIX) {
        move_result(&name, store);
    }
    let copied = store.text(COPIED_BY_RELEASE_2).unwrap_or_default();
    move_document::<Settings>("settings", &copied, store);
    move_document::<AdvisorGame>("advisor", &copied, store);
    for name in ["game", "daily", "challenge"] {
        move_document::<Session>(name, &copied, store);
    }
    if !copied.is_empty() {
        store.delete(COPIED_BY_RELEASE_2);
    }
}

fn move_result(name: &str, store: &mut Store) {
    let Some(mut result) = store.load::<FinishedGame>(name) else {
        return;
    };
    if let Some(moved_before) = store.result(&result.id) {
        result = moved_before.merged_with(result);
    }
    store.replace(name, &result_name(&result.id), &result);
}

fn move_document<T: Document>(name: &str, copied: &str, store: &mut Store) {
    let Some(text) = store.text(name) else {
        return;
    };
    // To take such a text in again would bring back a game that the player has since given up.
    if copied.contains(&fingerprint(&text)) {
        return store.delete(name);
    }
    if store.load::<T>(name).is_none() {
        return;
    }
    let is_safe = if adopt(&text, store) {
        store.is_all_saved()
    } else {
        store.keep_aside(&text).is_ok()
    };
    if is_safe {
        store.delete(name);
    }
}
