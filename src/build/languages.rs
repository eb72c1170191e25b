//! Writes the table of languages, and a constant for each message.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;

use crate::camel_case;
use crate::catalogue::Catalogue;

/// `in_page` has the keys of the messages that index.html asks for.
pub fn to_rust(
    catalogues: &[Catalogue],
    in_page: &BTreeSet<String>,
) -> Result<String, Box<dyn Error>> {
    let english = &catalogues[0].entries;
    let mut code = String::from("/// Every message of en.txt.\npub mod msg {\n");
    for (index, entry) in english.iter().enumerate() {
        let name = entry.key.to_uppercase().replace('-', "_");
        let count = entry.parameters.len();
        writeln!(
            code,
            "pub const {name}: super::Msg<{count}> = super::Msg({index});"
        )?;
    }

    code += "}\nconst PAGE_MESSAGES: &[(&str, Msg<0>)] = &[\n";
    for key in in_page {
        let Some(index) = english.iter().position(|entry| entry.key == *key) else {
            return Err(format!("index.html asks for {key}, which is not in en.txt").into());
        };
        writeln!(code, "({key:?}, Msg({index})),")?;
    }

    code += "];\nconst LANGUAGES: &[LanguageInfo] = &[\n";
    for catalogue in catalogues {
        let not_for: Vec<&str> = catalogue.setting("not-for")?.split_whitespace().collect();
        writeln!(
            code,
            "LanguageInfo {{ code: {:?}, tag: {:?}, name: {:?}, not_for: &{not_for:?}, \
             alphabet: Alphabet::{}, usual_rules: Preset::{}, sentence_gap: {:?}, \
             list_separator: {:?}, plural_forms: &{:?} }},",
            catalogue.code,
            catalogue.tag,
            catalogue.name,
            camel_case(catalogue.setting("alphabet")?),
            camel_case(catalogue.setting("rules")?),
            catalogue.setting("sentence-gap")?,
            catalogue.setting("list-separator")?,
            catalogue.plural_forms,
        )?;
    }

    let texts: Vec<&String> = catalogues.iter().map(|it| &it.compiled).collect();
    writeln!(code, "];\nconst CATALOGUES: &[&str] = &{texts:?};")?;
    Ok(code)
}
