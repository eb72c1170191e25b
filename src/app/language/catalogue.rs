//! Finds the catalogues, checks each against the English one, and compiles it to one message a line.
//!
//! This file is not part of the game. The build script and xtask both include it.

#![allow(dead_code, reason = "the build script and xtask each use a part")]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const FOLDER: &str = "src/app/language";
/// For whole numbers, CLDR's plural rules repeat every hundred from 100 on.
const PLURAL_TABLE_LENGTH: u32 = 200;
/// The order in which a message lists its plural forms.
const PLURAL_CATEGORIES: [PluralCategory; 6] = [
    PluralCategory::ZERO,
    PluralCategory::ONE,
    PluralCategory::TWO,
    PluralCategory::FEW,
    PluralCategory::MANY,
    PluralCategory::OTHER,
];

/// One `key(parameters) = text` line.
pub struct Entry {
    pub key: String,
    pub parameters: Vec<String>,
    text: String,
}

/// One language's file.
pub struct Catalogue {
    /// The name of the file, which is also the language's name in links and saves.
    pub code: String,
    /// The value of the page's `lang` attribute.
    pub tag: String,
    /// What the language calls itself.
    pub name: String,
    /// The messages in the order of en.txt, one a line, with numbers in place of parameters' names.
    pub compiled: String,
    /// The position of the plural form that each count from 0 takes.
    pub plural_forms: Vec<u8>,
    pub entries: Vec<Entry>,
    /// The `@key = value` lines.
    settings: BTreeMap<String, String>,
}

/// Reads every catalogue. English comes first, and the others follow by their codes.
pub fn load_all(root: &Path) -> Result<Vec<Catalogue>, String> {
    let folder = root.join(FOLDER);
    let mut codes = Vec::new();
    for file in fs::read_dir(&folder)
        .map_err(|error| format!("{FOLDER}: {error}"))?
        .flatten()
    {
        let name = file.file_name().to_string_lossy().into_owned();
        codes.extend(name.strip_suffix(".txt").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut catalogues: Vec<Catalogue> = Vec::new();
    for code in codes {
        let catalogue = Catalogue::load(&folder, &code, catalogues.first());
        catalogues.push(catalogue.map_err(|problem| format!("{code}.txt: {problem}"))?);
    }
    Ok(catalogues)
}

impl Catalogue {
    /// Returns the text of a message. Panics if en.txt has no such key.
    pub fn message(&self, key: &str) -> &str {
        let entry = self.entries.iter().find(|entry| entry.key == key);
        &entry
            .unwrap_or_else(|| panic!("{key} is not in en.txt"))
            .text
    }

    /// Returns the value of an `@key = value` line.
    pub fn setting(&self, key: &str) -> Result<&str, String> {
        match self.settings.get(key) {
            Some(value) => Ok(value),
            None => Err(format!("{}.txt has no line `@{key} = …`", self.code)),
        }
    }

    fn load(folder: &Path, code: &str, english: Option<&Catalogue>) -> Result<Catalogue, String> {
        let file = fs::read_to_string(folder.join(format!("{code}.txt")));
        let mut catalogue = Catalogue {
            code: code.into(),
            tag: String::new(),
            name: String::new(),
            compiled: String::new(),
            plural_forms: Vec::new(),
            entries: Vec::new(),
            settings: BTreeMap::new(),
        };
        for line in file.map_err(|error| error.to_string())?.lines() {
            if !line.is_empty() && !line.starts_with('#') {
                catalogue.read_line(line)?;
            }
        }
        catalogue.tag = catalogue.setting("tag")?.into();
        catalogue.plural_forms = plural_forms(catalogue.setting("plural-rules").unwrap_or(code))?;
        catalogue.name = catalogue.setting("name")?.into();
        catalogue.compiled = catalogue.compile(&english.unwrap_or(&catalogue).entries)?;
        Ok(catalogue)
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let Some((head, text)) = line.split_once(" = ") else {
            return Err(format!("there is no ` = ` in {line:?}"));
        };
        if let Some(key) = head.strip_prefix('@') {
            self.settings
                .insert(key.into(), text.trim_matches('"').into());
            return Ok(());
        }
        let mut names = head
            .split(['(', ',', ' ', ')'])
            .filter(|name| !name.is_empty());
        let key = names.next().unwrap_or_default().to_string();
        if text.trim().is_empty() || self.entries.iter().any(|entry| entry.key == key) {
            return Err(format!("{key} is empty or given twice"));
        }
        let parameters = names.map(String::from).collect();
        self.entries.push(Entry {
            key,
            parameters,
            text: text.into(),
        });
        Ok(())
    }

    fn compile(&self, english: &[Entry]) -> Result<String, String> {
        for entry in &self.entries {
            if english.iter().all(|known| known.key != entry.key) {
                return Err(format!("{} is not in en.txt", entry.key));
            }
        }
        let form_count = 1 + usize::from(self.plural_forms.iter().copied().max().unwrap_or(0));
        let mut lines = Vec::new();
        for Entry {
            key, parameters, ..
        } in english
        {
            let Some(entry) = self.entries.iter().find(|entry| entry.key == *key) else {
                return Err(format!("{key} is missing"));
            };
            let line = number_parameters(&entry.text, parameters, form_count);
            lines.push(line.map_err(|problem| format!("{key}: {problem}"))?);
        }
        Ok(lines.join("\n"))
    }
}

/// Tabulates CLDR's plural rule, so that the game needs no rules of its own.
fn plural_forms(code: &str) -> Result<Vec<u8>, String> {
    let language: LanguageIdentifier = code.parse().map_err(|_| "this is no language code")?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL)?;
    let categories: Vec<PluralCategory> = (0..PLURAL_TABLE_LENGTH)
        .map(|count| rules.select(count))
        .collect::<Result<_, _>>()?;
    let mut in_use = Vec::from(PLURAL_CATEGORIES);
    in_use.retain(|category| categories.contains(category));
    let position = |category| in_use.iter().take_while(|&known| known != category).count() as u8;
    Ok(categories.iter().map(position).collect())
}

/// Rewrites `{name}` and `{name|one|many}` with the parameter's position in place of its name.
fn number_parameters(
    text: &str,
    parameters: &[String],
    form_count: usize,
) -> Result<String, String> {
    let mut unused: Vec<&String> = parameters.iter().collect();
    let mut pieces = text.split('{');
    let mut result = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (placeholder, _) = piece.split_once('}').ok_or("a brace is not closed")?;
        let name = placeholder.split('|').next().unwrap_or_default();
        let Some(position) = parameters.iter().position(|known| known == name) else {
            return Err(format!("{name} is not one of its parameters"));
        };
        if ![0, form_count].contains(&placeholder.matches('|').count()) {
            return Err(format!("this language has {form_count} plural forms"));
        }
        unused.retain(|known| *known != name);
        result += &format!("{{{position}{}", &piece[name.len()..]);
    }
    match unused.first() {
        Some(name) => Err(format!("{name} is not used")),
        None => Ok(result),
    }
}
