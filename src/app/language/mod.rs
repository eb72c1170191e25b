//! Translation. Each `.txt` file in this folder is one language, and the build finds them all.

use std::fmt::Display;

use crate::model::{Alphabet, Preset};

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A message that takes `N` values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg<const N: usize>(u16);

/// What the `@` lines of a catalogue say. en.txt explains each of them.
struct LanguageInfo {
    code: &'static str,
    tag: &'static str,
    name: &'static str,
    not_for: &'static [&'static str],
    alphabet: Alphabet,
    usual_rules: Preset,
    sentence_gap: &'static str,
    list_separator: &'static str,
    /// The position of the plural form for each count from 0 to 199.
    plural_forms: &'static [u8],
}

/// One of the game's languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..LANGUAGES.len()).map(Language)
    }

    pub fn from_code(code: &str) -> Option<Language> {
        Language::all().find(|language| language.code() == code)
    }

    /// Returns the first of the browser's languages that the game has, or else English.
    pub fn preferred(tags: &[String]) -> Language {
        let mut unsuitable = Vec::new();
        for tag in tags {
            let code = tag.split('-').next().unwrap_or_default();
            let Some(language) = Language::from_code(code) else {
                continue;
            };
            if language
                .info()
                .not_for
                .iter()
                .any(|start| tag.starts_with(start))
            {
                unsuitable.push(code);
                continue;
            }
            // Browsers add a bare `zh` after `zh-TW` by themselves, so that is not a second choice.
            if !unsuitable.contains(&tag.as_str()) {
                return language;
            }
        }
        Language::ENGLISH
    }

    /// Returns the language's name in links and saves, such as `zh`.
    pub fn code(self) -> &'static str {
        self.info().code
    }

    /// Returns the value for a `lang` attribute, such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        self.info().tag
    }

    /// Returns what the language calls itself.
    pub fn native_name(self) -> &'static str {
        self.info().name
    }

    pub fn alphabet(self) -> Alphabet {
        self.info().alphabet
    }

    /// Returns the rules of a first visit in this language.
    pub fn usual_rules(self) -> Preset {
        self.info().usual_rules
    }

    /// Returns the compiled catalogue, for tests and benchmarks. The page fetches its own as a file.
    pub fn catalogue(self) -> &'static str {
        CATALOGUES[self.0]
    }

    fn plural_form(self, count: usize) -> usize {
        let index = if count < 100 {
            count
        } else {
            100 + count % 100
        };
        self.info().plural_forms[index].into()
    }

    fn info(self) -> &'static LanguageInfo {
        &LANGUAGES[self.0]
    }
}

/// The translated messages of one language. The folder `describe` adds methods for the game's things.
pub struct Words {
    pub language: Language,
    texts: Vec<String>,
}

impl Words {
    pub fn new(language: Language, catalogue: &str) -> Words {
        let texts = catalogue.split('\n').map(String::from).collect();
        Words { language, texts }
    }

    /// Returns a message that has no parameters.
    pub fn get(&self, message: Msg<0>) -> String {
        self.fill(message.0, &[])
    }

    /// Returns a message with these values for its parameters.
    pub fn say<const N: usize>(&self, message: Msg<N>, values: [&dyn Display; N]) -> String {
        self.fill(message.0, &values)
    }

    /// Returns the message that a `data-text` or `data-label` of index.html asks for.
    pub fn for_page(&self, key: &str) -> Option<&str> {
        let (_, message) = PAGE_MESSAGES.iter().find(|(known, _)| *known == key)?;
        Some(self.text(*message))
    }

    fn text(&self, message: Msg<0>) -> &str {
        &self.texts[usize::from(message.0)]
    }

    /// Joins sentences into a paragraph, leaving out the empty ones.
    pub fn sentences(&self, sentences: &[String]) -> String {
        join(sentences, self.language.info().sentence_gap)
    }

    /// Joins items with commas, leaving out the empty ones.
    pub fn list(&self, items: &[String]) -> String {
        join(items, self.language.info().list_separator)
    }

    /// Values are inserted and never read again, so a name with braces in it stays as typed.
    fn fill(&self, index: u16, values: &[&dyn Display]) -> String {
        let mut pieces = self.texts[usize::from(index)].split('{');
        let mut text = pieces.next().unwrap_or_default().to_string();
        for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let mut value = values[usize::from(placeholder.as_bytes()[0] - b'0')].to_string();
            // A friend who gave no name is "Your friend", whose capital suits only the start of a sentence.
            if value == self.text(msg::YOUR_FRIEND) && is_inside_sentence(&text) {
                value = self.get(msg::YOUR_FRIEND_INSIDE_SENTENCE);
            }
            let form = self.language.plural_form(value.parse().unwrap_or(0));
            text += placeholder.split('|').nth(1 + form).unwrap_or(&value);
            text += rest;
        }
        text
    }
}

fn is_inside_sentence(text_so_far: &str) -> bool {
    match text_so_far.trim_end().chars().last() {
        Some(last) => !".!?¡¿".contains(last),
        None => false,
    }
}

/// Joins the items that are not empty.
pub fn join(items: &[String], separator: &str) -> String {
    let items = items
        .iter()
        .map(String::as_str)
        .filter(|item| !item.is_empty());
    items.collect::<Vec<_>>().join(separator)
}
