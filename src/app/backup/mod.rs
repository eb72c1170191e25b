//! Export and import, and taking in what earlier releases have left in the store.

pub mod file;
mod release_1;
mod set_aside;
mod settings;

pub use release_1::migrate_release_1;
pub use set_aside::recover_set_aside;

use file::{Export, ImportError};

use crate::app::advisor::Notebook;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::ChosenFile;
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::app::saved::Merged;

pub(super) fn export(cx: &mut Context) -> Outcome {
    let own = cx.store.own_game();
    let own_id = own.as_ref().map(|game| game.id.clone());
    let others = cx
        .store
        .games()
        .into_iter()
        .filter(|game| Some(&game.id) != own_id.as_ref());
    let mut export = Export::new(cx.settings.clone(), own.into_iter().chain(others));
    export.advisor = cx.store.load(Notebook::NAME);
    export.results = cx.store.record().0.clone();
    export.set_aside = cx.store.unreadable_texts();
    cx.effect(Effect::Download {
        name: format!("battleship-{}.json", cx.now.date),
        text: export.write(),
    });
    cx.settings.exported = Some(cx.now.date);
    Outcome::tell(cx.words().say(msg::EXPORTED, [&export.results.len()]))
}

pub(super) fn import(file: ChosenFile, cx: &mut Context) -> Outcome {
    let text = match file {
        ChosenFile::Bytes(bytes) => file::decode(bytes),
        ChosenFile::TooLarge => Err(ImportError::TooLarge),
        ChosenFile::Unreadable => Err(ImportError::Foreign),
    };
    let mut export = match text.and_then(|text| Export::read(&text)) {
        Ok(export) => export,
        Err(error) => return Outcome::refuse(problem(error, cx.words())),
    };
    // Unfinished games go first, since they matter most where room is short.
    let (former, mut games, mut refused) = (cx.store.own_game(), 0, 0);
    for (position, game) in export.games().enumerate() {
        match cx.store.merge_game(&game, position == 0) {
            Merged::Taken => games += usize::from(game.is_in_progress()),
            Merged::Refused => refused += 1,
            Merged::Known => {}
        }
    }
    if let Some(former) = former.filter(|former| {
        !former.is_in_progress() && Some(&former.id) != cx.store.own_game_id().as_ref()
    }) {
        cx.store.clear_away(&former);
    }
    let tally = cx.store.merge_results(std::mem::take(&mut export.results));
    if let Some(notebook) = &export.advisor {
        notebook.adopt(&mut cx.store);
    }
    for text in &export.set_aside {
        // These stay in the file whether or not there is room for a copy.
        let _ = cx.store.keep_aside(text);
    }
    recover_set_aside(&mut cx.store);
    cx.store.list_other_games();
    cx.ask_for_lasting_storage();
    let changed = settings::merge(export.settings, cx);
    let words = cx.words();
    let any = |message, count: usize| {
        if count > 0 {
            words.say(message, [&count])
        } else {
            String::new()
        }
    };
    let outcome = words.sentences(&[
        words.say(msg::IMPORTED, [&tally.added, &tally.known]),
        any(msg::IMPORT_RESTORED, tally.restored),
        any(msg::IMPORT_LEFT_OUT, tally.left_out),
        any(msg::IMPORT_UNFINISHED, games),
        if refused > 0 {
            words.get(msg::IMPORT_KEPT_GAME)
        } else {
            String::new()
        },
        changed,
    ]);
    if tally.left_out > 0 {
        Outcome::refuse(outcome)
    } else {
        Outcome::tell(outcome)
    }
}

fn problem(error: ImportError, words: &Words) -> String {
    let at = |field: String| {
        if field.is_empty() {
            field
        } else {
            words.say(msg::IMPORT_FIELD, [&field])
        }
    };
    let (cause, detail) = match error {
        ImportError::TooLarge => (words.get(msg::IMPORT_TOO_LARGE), String::new()),
        ImportError::Encoding => (words.get(msg::IMPORT_ENCODING), String::new()),
        ImportError::Syntax(line) => (words.say(msg::IMPORT_SYNTAX, [&line]), String::new()),
        ImportError::Foreign => (words.get(msg::IMPORT_FOREIGN), String::new()),
        ImportError::Newer => (words.get(msg::IMPORT_NEWER), String::new()),
        ImportError::Damaged(field) => (words.say(msg::IMPORT_DAMAGED, [&field]), String::new()),
        ImportError::BadGame(number, field) => {
            (words.say(msg::IMPORT_BAD_GAME, [&number]), at(field))
        }
        ImportError::BadResult(number, field) => {
            (words.say(msg::IMPORT_BAD_RESULT, [&number]), at(field))
        }
    };
    words.sentences(&[cause, detail, words.get(msg::IMPORT_NOTHING)])
}
