//! Export and import.

use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::app::saved::export::{Export, ImportError};
use crate::app::saved::{ADVISOR, Merged};
use crate::app::{Context, Effect};

pub fn export(cx: &mut Context) -> Outcome {
    let own = cx.store.own_game();
    let own_id = own.as_ref().map(|game| game.id.clone());
    let others = cx.store.games().filter(|game| Some(&game.id) != own_id.as_ref());
    let mut export = Export::new(cx.settings.clone(), own.into_iter().chain(others));
    export.advisor = cx.store.load(ADVISOR);
    export.results = cx.store.record().0.clone();
    export.set_aside = cx.store.unreadable_texts();
    cx.effect(Effect::Download { name: format!("battleship-{}.json", cx.now.date), text: export.write() });
    Outcome::tell(cx.words().say(msg::EXPORTED, [&export.results.len()]))
}

pub fn import(file: Result<String, ImportError>, cx: &mut Context) -> Outcome {
    let mut export = match file.and_then(|text| Export::read(&text)) {
        Ok(export) => export,
        Err(error) => return Outcome::refuse(problem(error, cx.words())),
    };
    let total = export.results.len();
    let (new, left_out) = cx.store.merge_results(std::mem::take(&mut export.results));
    let refused = export.games().filter(|game| cx.store.merge_game(game) == Merged::Refused).count();
    if let Some(notebook) = &export.advisor {
        cx.store.adopt_notebook(notebook);
    }
    for text in &export.set_aside {
        // These stay in the file whether or not there is room for a copy.
        let _ = cx.store.keep_aside(text);
    }
    cx.store.take_back();
    export.settings.forgotten_until = export.settings.forgotten_until.max(cx.settings.forgotten_until);
    // The outcome is told in the language that the player is reading now.
    export.settings.language = cx.settings.language.or(export.settings.language);
    *cx.settings = export.settings;
    let words = cx.words();
    let outcome = words.sentences(&[
        words.say(msg::IMPORTED, [&(new - left_out), &(total - new)]),
        if left_out > 0 { words.say(msg::IMPORT_LEFT_OUT, [&left_out]) } else { String::new() },
        if refused > 0 { words.get(msg::IMPORT_KEPT_GAME) } else { String::new() },
    ]);
    Outcome::default().with_notice(outcome, left_out > 0)
}

fn problem(error: ImportError, words: &Words) -> String {
    let at = |field: String| if field.is_empty() { field } else { words.say(msg::IMPORT_FIELD, [&field]) };
    let (cause, detail) = match error {
        ImportError::TooLarge => (words.get(msg::IMPORT_TOO_LARGE), String::new()),
        ImportError::Syntax(line) => (words.say(msg::IMPORT_SYNTAX, [&line]), String::new()),
        ImportError::Foreign => (words.get(msg::IMPORT_FOREIGN), String::new()),
        ImportError::Newer => (words.get(msg::IMPORT_NEWER), String::new()),
        ImportError::Damaged(field) => (words.say(msg::IMPORT_DAMAGED, [&field]), String::new()),
        ImportError::BadGame(number, field) => (words.say(msg::IMPORT_BAD_GAME, [&number]), at(field)),
        ImportError::BadResult(number, field) => (words.say(msg::IMPORT_BAD_RESULT, [&number]), at(field)),
    };
    words.sentences(&[cause, detail, words.get(msg::IMPORT_NOTHING)])
}
