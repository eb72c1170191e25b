//! Saves everything that is stored as one file.

use super::file::Export;
use crate::app::advisor::AdvisorGame;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::language::msg;
use crate::app::mode::{Outcome, Route};
use crate::app::practice::PracticeProgress;
use crate::app::puzzle::SavedPuzzles;

pub fn export(cx: &mut Context) -> Outcome {
    let own_id = cx.store.own_game_id();
    let mut games = cx.store.games();
    // Whoever has an online game's key can play in the player's name, so one that is over stays out. Its result goes in.
    games.retain(|game| game.online().is_none() || game.is_in_progress());
    if let Some(index) = games
        .iter()
        .position(|game| Some(&game.id) == own_id.as_ref())
    {
        let own_game = games.remove(index);
        games.insert(0, own_game);
    }
    let unfinished_count = games.iter().filter(|game| game.is_in_progress()).count();
    let mut export = Export::new(cx.settings.clone(), games.into_iter());
    export.advisor = cx.store.load(AdvisorGame::NAME);
    export.puzzles = SavedPuzzles::read(&mut cx.store).games;
    export.results = cx.store.record().0.clone();
    export.practice = cx.store.load(PracticeProgress::NAME);
    export.set_aside = cx.store.unreadable_texts();

    let text = export.write();
    cx.effect(Effect::Download {
        name: format!("battleship-{}.json", cx.now.date),
        text: text.clone(),
    });
    // The page around a frame may forbid downloads, and the game has no way to tell.
    if cx.framed {
        return Outcome::go(Route::CopyByHand(msg::EXPORT_IN_FRAME, text));
    }
    cx.settings.exported = Some(cx.now.date);
    let words = cx.words();
    let mut sentences = vec![words.say(msg::EXPORTED, [&export.results.len()])];
    if unfinished_count > 0 {
        sentences.push(words.say(msg::EXPORTED_UNFINISHED, [&unfinished_count]));
    }
    if !export.puzzles.is_empty() {
        sentences.push(words.say(msg::EXPORTED_PUZZLES, [&export.puzzles.len()]));
    }
    Outcome::tell(words.sentences(&sentences))
}
