//! Checks the message catalogues against the English, and compiles each to one message a line.
//!
//! It is no part of the game. The build script and xtask, which ships the catalogues, both include it.

use std::fs;
use std::path::Path;

/// Each language, in the order of `Language`, and how many plural forms it has.
pub const LANGUAGES: [(&str, usize); 4] = [("en", 2), ("fr", 2), ("ru", 3), ("zh", 1)];

pub struct Entry {
    pub key: String,
    pub parameters: Vec<String>,
    text: String,
}

/// The text of each language, in the order of [`LANGUAGES`].
pub fn compile(root: &Path) -> Result<Vec<String>, String> {
    let english = entries(root, "en")?;
    let text = |(language, forms)| {
        let texts = in_order(&english, &entries(root, language)?, forms);
        texts
            .map(|texts| texts.join("\n"))
            .map_err(|why| format!("{language}.txt: {why}"))
    };
    LANGUAGES.into_iter().map(text).collect()
}

pub fn entries(root: &Path, language: &str) -> Result<Vec<Entry>, String> {
    let mut entries: Vec<Entry> = Vec::new();
    let path = root.join(format!("src/app/language/{language}.txt"));
    let file = fs::read_to_string(path).map_err(|error| format!("{language}.txt: {error}"))?;
    for line in file
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (head, text) = line
            .split_once(" = ")
            .ok_or(format!("{language}.txt: no ` = ` in {line:?}"))?;
        let mut names = head
            .split(['(', ',', ' ', ')'])
            .filter(|name| !name.is_empty())
            .map(String::from);
        let key = names.next().unwrap_or_default();
        if text.trim().is_empty() || entries.iter().any(|entry| entry.key == key) {
            return Err(format!("{language}.txt: {key} is empty or given twice"));
        }
        entries.push(Entry {
            key,
            parameters: names.collect(),
            text: text.into(),
        });
    }
    Ok(entries)
}

/// A language's texts in the English order.
fn in_order(english: &[Entry], entries: &[Entry], forms: usize) -> Result<Vec<String>, String> {
    if let Some(stray) = entries
        .iter()
        .find(|entry| english.iter().all(|known| known.key != entry.key))
    {
        return Err(format!("{} is not in en.txt", stray.key));
    }
    let text = |Entry {
                    key, parameters, ..
                }: &Entry| {
        let entry = entries
            .iter()
            .find(|entry| entry.key == *key)
            .ok_or(format!("{key} is missing"))?;
        numbered(&entry.text, parameters, forms).map_err(|why| format!("{key}: {why}"))
    };
    english.iter().map(text).collect()
}

/// Rewrites `{name}` and `{name|one|many}` with the parameter's position for its name.
fn numbered(text: &str, parameters: &[String], forms: usize) -> Result<String, String> {
    let mut unused: Vec<&String> = parameters.iter().collect();
    let mut pieces = text.split('{');
    let mut result = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (placeholder, _) = piece.split_once('}').ok_or("a brace is not closed")?;
        let name = placeholder.split('|').next().unwrap_or_default();
        let position = parameters
            .iter()
            .position(|known| known == name)
            .ok_or(format!("{name} is no parameter"))?;
        if ![0, forms].contains(&placeholder.matches('|').count()) {
            return Err(format!("this language has {forms} plural forms"));
        }
        unused.retain(|known| *known != name);
        result += &format!("{{{position}{}", &piece[name.len()..]);
    }
    unused
        .first()
        .map_or(Ok(result), |name| Err(format!("{name} is not used")))
}
