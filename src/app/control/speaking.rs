//! Changing language. The page goes on in the old one until the new catalogue has been fetched.

use crate::app::language::{Language, Words, msg};
use crate::app::{App, Effect};

impl App {
    pub(in crate::app) fn chosen_language(&self) -> Language {
        let language = self.settings.language.unwrap_or(self.browser_language);
        if self.ui.language_missing == Some(language) { self.words.language } else { language }
    }

    pub(in crate::app) fn ask_for_catalogue(&mut self) {
        let language = self.chosen_language();
        if language != self.words.language && self.ui.language_awaited.is_none() {
            self.ui.language_awaited = Some(language);
            self.effects.push(Effect::FetchCatalogue(language));
        }
    }

    pub(in crate::app) fn receive_catalogue(&mut self, language: Language, text: Option<String>) {
        self.ui.language_awaited = None;
        match text {
            _ if language != self.chosen_language() => {}
            Some(text) => self.words = Words::new(language, &text),
            None => {
                self.ui.language_missing = Some(language);
                self.refuse(self.words.get(msg::LANGUAGE_MISSING));
            }
        }
    }
}
