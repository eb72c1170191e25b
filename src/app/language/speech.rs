//! Which language the page is in. It goes on in the old one until the new catalogue has been fetched.

use super::{Language, Words};
use crate::app::preferences::Settings;

pub struct Speech {
    pub words: Words,
    browser: Language,
    /// A choice whose catalogue is not in yet. It becomes the setting only then.
    chosen: Option<Language>,
    /// The catalogue that was last asked for, while it is on its way.
    awaited: Option<Language>,
    /// Its catalogue could not be fetched. It is tried again when it is chosen again.
    failed: Option<Language>,
}

impl Speech {
    pub fn new(words: Words, browser: Language) -> Speech {
        Speech { words, browser, chosen: None, awaited: None, failed: None }
    }

    pub fn wanted(&self, settings: &Settings) -> Language {
        let language = self.chosen.or(settings.language).unwrap_or(self.browser);
        if self.failed == Some(language) { self.words.language } else { language }
    }

    pub fn choose(&mut self, language: Language, settings: &mut Settings) {
        (self.chosen, self.failed) = (Some(language), None);
        self.settle_choice(settings);
    }

    /// The catalogue to fetch now, if one is wanted that has not been asked for.
    pub fn next_fetch(&mut self, settings: &Settings) -> Option<Language> {
        let needed = Some(self.wanted(settings)).filter(|&language| language != self.words.language);
        let asked = std::mem::replace(&mut self.awaited, needed);
        needed.filter(|_| asked != needed)
    }

    /// Fails with the language, if it is still wanted and its text did not come.
    pub fn receive(
        &mut self,
        language: Language,
        text: Option<String>,
        settings: &mut Settings,
    ) -> Result<(), Language> {
        if self.awaited.take_if(|awaited| *awaited == language).is_none() {
            return Ok(());
        }
        let Some(text) = text else {
            (self.chosen, self.failed) = (None, Some(language));
            return Err(language);
        };
        self.words = Words::new(language, &text);
        self.settle_choice(settings);
        Ok(())
    }

    fn settle_choice(&mut self, settings: &mut Settings) {
        settings.language = self.chosen.take_if(|chosen| *chosen == self.words.language).or(settings.language);
    }
}
