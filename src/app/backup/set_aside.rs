//! Takes back the texts that were set aside as unreadable, once they can be read.

use crate::app::advisor::AdvisorGame;
use crate::app::game::Session;
use crate::app::practice::PracticeProgress;
use crate::app::preferences::Settings;
use crate::app::puzzle::PuzzleGame;
use crate::app::record::FinishedGame;
use crate::app::saved::{Document, Merged, SETTINGS, Store};

/// A text stays aside until what it holds is safe elsewhere.
pub fn recover_set_aside(store: &mut Store) {
    for name in store.set_aside_names() {
        let Some(text) = store.text(&name) else {
            continue;
        };
        if adopt(&text, store) && store.is_all_saved() {
            store.delete(&name);
        }
    }
}

/// Takes in a document of any kind, unless that would replace something of the player's. Returns whether the store now
/// has all that the text holds.
pub(super) fn adopt(text: &str, store: &mut Store) -> bool {
    if let Ok(result) = FinishedGame::from_json(text) {
        return store.merge_results(vec![result]).left_out == 0;
    }
    if let Ok(progress) = PracticeProgress::from_json(text) {
        progress.merge_into(store);
        return true;
    }
    if let Ok(game) = Session::from_json(text) {
        return store.merge_game(&game, true) != Merged::Refused;
    }
    if let Ok(puzzle) = PuzzleGame::from_json(text) {
        return puzzle.merge_into(store) != Merged::Refused;
    }
    if let Ok(game) = AdvisorGame::from_json(text) {
        return game.save_unless_in_use(store);
    }
    if let Ok(settings) = Settings::from_json(text)
        && store.load::<Settings>(SETTINGS).is_none()
    {
        store.save(SETTINGS, &settings);
        return true;
    }
    false
}
