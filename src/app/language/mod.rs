//! Every sentence of the game, in four languages. `build.rs` declares the messages of the catalogues beside it.

mod names;
mod speech;
mod weapons;

use std::fmt::Display;

pub(super) use speech::Speech;

use super::Named;
use crate::model::Alphabet;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message that takes `N` values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg<const N: usize>(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    French,
    Russian,
    Chinese,
}

named!(Language { English: "en", French: "fr", Russian: "ru", Chinese: "zh" });

impl Language {
    /// The first of the browser's languages that the game speaks.
    pub fn preferred(tags: &[String]) -> Language {
        tags.iter().find_map(|tag| Language::from_name(tag.split('-').next()?)).unwrap_or(Language::English)
    }

    /// The compiled catalogue, for tests. The page never calls this, so the module holds none: it fetches the one in use.
    pub fn catalogue(self) -> &'static str {
        CATALOGUES[self as usize]
    }

    pub fn alphabet(self) -> Alphabet {
        if self == Language::Russian { Alphabet::Cyrillic } else { Alphabet::Latin }
    }

    fn plural_form(self, count: u32) -> usize {
        match (self, count % 10, count % 100) {
            (Language::English, ..) => usize::from(count != 1),
            (Language::French, ..) => usize::from(count > 1),
            (Language::Russian, _, 11..=14) => 2,
            (Language::Russian, 1, _) | (Language::Chinese, ..) => 0,
            (Language::Russian, 2..=4, _) => 1,
            (Language::Russian, ..) => 2,
        }
    }
}

/// One language's messages.
pub struct Words {
    pub language: Language,
    texts: Vec<String>,
}

impl Words {
    pub fn new(language: Language, catalogue: &str) -> Words {
        Words { language, texts: catalogue.split('\n').map(String::from).collect() }
    }

    pub fn get(&self, message: Msg<0>) -> String {
        self.fill(message.0, &[])
    }

    pub fn say<const N: usize>(&self, message: Msg<N>, values: [&dyn Display; N]) -> String {
        self.fill(message.0, &values)
    }

    /// The fixed texts of the page, by the key that it gives them.
    pub fn by_key(&self) -> Vec<(&'static str, &String)> {
        KEYS.split('\n').zip(&self.texts).filter(|(key, _)| !key.is_empty()).collect()
    }

    pub fn sentences(&self, sentences: &[String]) -> String {
        join(sentences, if self.language == Language::Chinese { "" } else { " " })
    }

    pub fn list(&self, items: &[String]) -> String {
        join(items, if self.language == Language::Chinese { "、" } else { ", " })
    }

    /// Values are inserted and never read again, so a name with braces in it stays as typed.
    fn fill(&self, index: u16, values: &[&dyn Display]) -> String {
        let mut pieces = self.texts[usize::from(index)].split('{');
        let mut text = pieces.next().unwrap_or_default().to_string();
        for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let value = values[usize::from(placeholder.as_bytes()[0] - b'0')].to_string();
            let form = self.language.plural_form(value.parse().unwrap_or(0));
            text += placeholder.split('|').nth(1 + form).unwrap_or(&value);
            text += rest;
        }
        text
    }
}

/// Joins the items that are not empty.
pub fn join(items: &[String], separator: &str) -> String {
    items.iter().map(String::as_str).filter(|item| !item.is_empty()).collect::<Vec<_>>().join(separator)
}
