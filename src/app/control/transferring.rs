//! Export and import.

use crate::app::language::msg;
use crate::app::saved::export::{Export, ImportError};
use crate::app::state::{Phase, Session, Slot};
use crate::app::{App, Effect, Named};

impl App {
    pub(super) fn export(&mut self) {
        let export = Export {
            settings: self.settings.clone(),
            games: Slot::ALL.iter().filter_map(|&slot| self.session_in(slot)).collect(),
            advisor: self.advisor.clone(),
            results: self.store.record().0.clone(),
            set_aside: self.store.texts_set_aside(),
        };
        self.effects
            .push(Effect::Download { name: format!("battleship-{}.json", self.now.date), text: export.write() });
        self.tell(self.words.say(msg::EXPORTED, [&export.results.len()]));
    }

    pub(in crate::app) fn import(&mut self, file: Result<String, ImportError>) {
        let mut export = match file.and_then(|text| Export::read(&text)) {
            Ok(export) => export,
            Err(error) => return self.refuse(self.import_problem(error)),
        };
        let total = export.results.len();
        let (new, left_out) = self.store.merge_results(export.results);
        let mut all_taken = true;
        for game in export.games {
            all_taken &= self.import_game(game);
        }
        if self.advisor.as_ref().is_none_or(|advisor| advisor.intel.shots().is_empty()) {
            self.advisor = export.advisor.or(self.advisor.take());
        }
        for text in &export.set_aside {
            // These stay in the file whether or not there is room for a copy.
            let _ = self.store.keep_aside(text);
        }
        export.settings.forgotten_until = export.settings.forgotten_until.max(self.settings.forgotten_until);
        // The outcome is told in the language that the player is reading now.
        export.settings.language = self.settings.language.or(export.settings.language);
        self.settings = export.settings;
        self.ui.record_filter = None;
        let outcome = self.words.sentences(&[
            self.words.say(msg::IMPORTED, [&(new - left_out), &(total - new)]),
            if left_out > 0 { self.words.say(msg::IMPORT_LEFT_OUT, [&left_out]) } else { String::new() },
            if all_taken { String::new() } else { self.words.get(msg::IMPORT_KEPT_GAME) },
        ]);
        self.notify(outcome, left_out > 0);
    }

    /// Never replaces a game in progress here, nor brings back one that has since been finished.
    /// Says false if an unfinished game had to be left in the file.
    fn import_game(&mut self, game: Session) -> bool {
        let here = self.session_in(game.slot());
        let finished = game.phase() != Phase::Over && self.store.record().find(&game.id).is_some();
        if finished || here.as_ref().is_some_and(|here| here.id == game.id && volleys(here) >= volleys(&game)) {
            return true;
        } else if here.is_some_and(|here| here.in_progress() && here.id != game.id) {
            return !game.in_progress();
        } else if game.slot() == self.session.slot() {
            self.replace_session(game);
        } else {
            self.store.save(game.slot().name(), &game);
        }
        true
    }

    fn import_problem(&self, error: ImportError) -> String {
        let cause = match error {
            ImportError::TooLarge => self.words.get(msg::IMPORT_TOO_LARGE),
            ImportError::Syntax(line) => self.words.say(msg::IMPORT_SYNTAX, [&line]),
            ImportError::Foreign => self.words.get(msg::IMPORT_FOREIGN),
            ImportError::Newer => self.words.get(msg::IMPORT_NEWER),
            ImportError::Damaged(field) => self.words.say(msg::IMPORT_DAMAGED, [&field]),
            ImportError::BadResult(number) => self.words.say(msg::IMPORT_BAD_RESULT, [&number]),
        };
        self.words.sentences(&[cause, self.words.get(msg::IMPORT_NOTHING)])
    }
}

fn volleys(session: &Session) -> Option<usize> {
    session.game().map(|game| game.volleys().len())
}
