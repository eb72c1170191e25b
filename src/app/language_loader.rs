//! Decides which language the page is in. It stays in the old one until the new catalogue has been fetched.

use crate::app::language::{Language, Words};
use crate::app::preferences::Settings;

pub struct LanguageLoader {
    pub words: Words,
    /// The browser's language, which counts until the player chooses one.
    browser: Language,
    /// The language that a frame's address asks for, which counts in that frame until the player chooses one there.
    of_frame: Option<Language>,
    /// A choice whose catalogue has not arrived. It becomes the setting only when it has.
    chosen: Option<Language>,
    /// The language whose catalogue is being fetched.
    fetching: Option<Language>,
    /// A language whose catalogue could not be fetched. It is tried again when it is chosen again.
    failed: Option<Language>,
}

/// The catalogue of the language that the player wants could not be fetched.
pub struct FetchFailed;

impl LanguageLoader {
    pub fn new(words: Words, browser: Language) -> LanguageLoader {
        LanguageLoader {
            words,
            browser,
            of_frame: None,
            chosen: None,
            fetching: None,
            failed: None,
        }
    }

    /// Returns the language that the page is in, or is about to be in.
    pub fn wanted(&self, settings: &Settings) -> Language {
        let language = self
            .chosen
            .or(self.of_frame)
            .or(settings.language)
            .unwrap_or(self.browser);
        if self.failed == Some(language) {
            self.words.language
        } else {
            language
        }
    }

    pub fn use_in_frame(&mut self, language: Option<Language>) {
        self.of_frame = language;
    }

    pub fn choose(&mut self, language: Language, settings: &mut Settings) {
        self.chosen = Some(language);
        self.failed = None;
        self.save_choice_if_loaded(settings);
    }

    /// Returns the language whose catalogue should be fetched now, if there is one.
    pub fn next_fetch(&mut self, settings: &Settings) -> Option<Language> {
        let wanted = self.wanted(settings);
        if wanted == self.words.language {
            self.fetching = None;
            return None;
        }
        if self.fetching == Some(wanted) {
            return None;
        }
        self.fetching = Some(wanted);
        Some(wanted)
    }

    /// Takes the text of a catalogue, or `None` if fetching it failed. One that is no longer wanted is ignored.
    pub fn receive(
        &mut self,
        language: Language,
        text: Option<String>,
        settings: &mut Settings,
    ) -> Result<(), FetchFailed> {
        if self.fetching != Some(language) {
            return Ok(());
        }
        self.fetching = None;
        let Some(text) = text else {
            self.chosen = None;
            self.failed = Some(language);
            return Err(FetchFailed);
        };
        self.words = Words::new(language, &text);
        self.save_choice_if_loaded(settings);
        Ok(())
    }

    fn save_choice_if_loaded(&mut self, settings: &mut Settings) {
        if self.chosen == Some(self.words.language) {
            settings.language = self.chosen.take();
            self.of_frame = None;
        }
    }
}
