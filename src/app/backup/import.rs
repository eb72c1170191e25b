//! Merges an exported file with what is stored. Nothing that holds the player's work is replaced.

use super::file::{self, Export, ImportError};
use super::{recover_set_aside, settings};
use crate::app::context::Context;
use crate::app::input::ChosenFile;
use crate::app::language::{Msg, Words, msg};
use crate::app::mode::Outcome;
use crate::app::saved::{ImportCounts, Merged};

/// What an import did. It is kept as data, because the file may also change the language that it must be told in.
#[derive(Default)]
struct Report {
    results: ImportCounts,
    unfinished_games: usize,
    puzzles: usize,
    kept_own_puzzle: bool,
    kept_own_game: bool,
    kept_own_advisor: bool,
    /// The names of the settings that were taken from the file.
    settings: Vec<Msg<0>>,
}

pub fn import(file: ChosenFile, cx: &mut Context) -> Outcome {
    let mut export = match read(file) {
        Ok(export) => export,
        Err(error) => return Outcome::refuse(describe_error(error, cx.words())),
    };
    let mut report = Report::default();
    // Unfinished games go first, since they matter most where room is short.
    merge_games(&export, &mut report, cx);
    report.settings = settings::merge(export.settings, cx);
    report.results = cx.store.merge_results(std::mem::take(&mut export.results));
    if let Some(progress) = &export.practice {
        progress.merge_into(&mut cx.store);
    }
    if let Some(game) = &export.advisor {
        report.kept_own_advisor = !game.save_unless_in_use(&mut cx.store);
    }
    for puzzle in &export.puzzles {
        match puzzle.merge_into(&mut cx.store) {
            Merged::Taken => report.puzzles += 1,
            Merged::Refused => report.kept_own_puzzle = true,
            Merged::Known => {}
        }
    }
    for text in &export.set_aside {
        // These stay in the file whether or not there is room for a copy.
        let _ = cx.store.keep_aside(text);
    }
    recover_set_aside(&mut cx.store);
    cx.store.list_other_games();
    cx.ask_for_lasting_storage();
    let is_incomplete = report.results.left_out > 0;
    Outcome::default().with_translated(cx.words(), is_incomplete, move |words| {
        report.describe(words)
    })
}

fn read(file: ChosenFile) -> Result<Export, ImportError> {
    match file {
        ChosenFile::Bytes(bytes) => Export::read(&file::decode(bytes)?),
        ChosenFile::TooLarge => Err(ImportError::TooLarge),
        ChosenFile::Unreadable => Err(ImportError::Foreign),
    }
}

fn merge_games(export: &Export, report: &mut Report, cx: &mut Context) {
    let former = cx.store.own_game();
    for (position, game) in export.games().enumerate() {
        match cx.store.merge_game(&game, position == 0) {
            Merged::Taken => report.unfinished_games += usize::from(game.is_in_progress()),
            Merged::Refused => report.kept_own_game = true,
            Merged::Known => {}
        }
    }
    // The file may have put moves into a game that had none, so it is read again.
    if let Some(former) = former.and_then(|former| cx.store.game(&former.id))
        && !former.is_in_progress()
        && cx.store.own_game_id().as_ref() != Some(&former.id)
    {
        cx.store.clear_away(&former);
    }
}

impl Report {
    fn describe(&self, words: &Words) -> String {
        let mut sentences =
            vec![words.say(msg::IMPORTED, [&self.results.added, &self.results.known])];
        for (message, count) in [
            (msg::IMPORT_RESTORED, self.results.restored),
            (msg::IMPORT_LEFT_OUT, self.results.left_out),
            (msg::IMPORT_UNFINISHED, self.unfinished_games),
            (msg::IMPORTED_PUZZLES, self.puzzles),
        ] {
            if count > 0 {
                sentences.push(words.say(message, [&count]));
            }
        }
        if self.kept_own_game {
            sentences.push(words.get(msg::IMPORT_KEPT_GAME));
        }
        if self.kept_own_puzzle {
            sentences.push(words.get(msg::IMPORT_KEPT_PUZZLE));
        }
        if self.kept_own_advisor {
            sentences.push(words.get(msg::IMPORT_KEPT_ADVISOR));
        }
        if !self.settings.is_empty() {
            let names: Vec<String> = self.settings.iter().map(|&name| words.get(name)).collect();
            sentences.push(words.say(msg::IMPORT_SETTINGS, [&words.list(&names)]));
        }
        words.sentences(&sentences)
    }
}

fn describe_error(error: ImportError, words: &Words) -> String {
    let in_field = |cause: String, field: String| {
        if field.is_empty() {
            cause
        } else {
            words.sentences(&[cause, words.say(msg::IMPORT_FIELD, [&field])])
        }
    };
    let cause = match error {
        ImportError::TooLarge => words.get(msg::IMPORT_TOO_LARGE),
        ImportError::Encoding => words.get(msg::IMPORT_ENCODING),
        ImportError::Syntax(line) => words.say(msg::IMPORT_SYNTAX, [&line]),
        ImportError::Foreign => words.get(msg::IMPORT_FOREIGN),
        ImportError::Newer => words.get(msg::IMPORT_NEWER),
        ImportError::Damaged(field) => words.say(msg::IMPORT_DAMAGED, [&field]),
        ImportError::BadGame(number, field) => {
            in_field(words.say(msg::IMPORT_BAD_GAME, [&number]), field)
        }
        ImportError::BadResult(number, field) => {
            in_field(words.say(msg::IMPORT_BAD_RESULT, [&number]), field)
        }
    };
    words.sentences(&[cause, words.get(msg::IMPORT_NOTHING)])
}
