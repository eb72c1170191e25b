//! The build script: compiles the message catalogues, and fails the build where one falls short of the English.

use std::fmt::Write;
use std::{env, fs, process};

/// Each language, in the order of `Language`, and how many plural forms it has.
const LANGUAGES: [(&str, usize); 4] = [("en", 2), ("fr", 2), ("ru", 3), ("zh", 1)];

struct Entry {
    key: String,
    parameters: Vec<String>,
    text: String,
}

fn main() {
    if let Err(problem) = compile() {
        eprintln!("{problem}");
        process::exit(1);
    }
}

fn compile() -> Result<(), Box<dyn std::error::Error>> {
    let english = entries("en")?;
    let mut code = String::from("pub mod msg {\n");
    for (index, Entry { key, parameters, .. }) in english.iter().enumerate() {
        let name = key.to_uppercase().replace('-', "_");
        writeln!(code, "pub const {name}: super::Msg<{}> = super::Msg({index});", parameters.len())?;
    }
    let keys = page_keys(&english)?;
    writeln!(code, "}}\nconst KEYS: &str = {:?};\nconst CATALOGUES: [&str; 4] = [", keys.join("\n"))?;
    for (language, forms) in LANGUAGES {
        let texts = catalogue(&english, &entries(language)?, forms).map_err(|why| format!("{language}.txt: {why}"))?;
        writeln!(code, "{:?},", texts.join("\n"))?;
    }
    Ok(fs::write(format!("{}/messages.rs", env::var("OUT_DIR")?), code + "];\n")?)
}

fn read(path: &str) -> Result<String, String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))
}

fn entries(language: &str) -> Result<Vec<Entry>, String> {
    let mut entries: Vec<Entry> = Vec::new();
    let file = read(&format!("src/app/language/{language}.txt"))?;
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (head, text) = line.split_once(" = ").ok_or(format!("{language}.txt: no ` = ` in {line:?}"))?;
        let mut names = head.split(['(', ',', ' ', ')']).filter(|name| !name.is_empty()).map(String::from);
        let key = names.next().unwrap_or_default();
        if text.trim().is_empty() || entries.iter().any(|entry| entry.key == key) {
            return Err(format!("{language}.txt: {key} is empty or given twice"));
        }
        entries.push(Entry { key, parameters: names.collect(), text: text.into() });
    }
    Ok(entries)
}

/// A language's texts in the English order.
fn catalogue(english: &[Entry], entries: &[Entry], forms: usize) -> Result<Vec<String>, String> {
    if let Some(stray) = entries.iter().find(|entry| english.iter().all(|known| known.key != entry.key)) {
        return Err(format!("{} is not in en.txt", stray.key));
    }
    let text = |Entry { key, parameters, .. }: &Entry| {
        let entry = entries.iter().find(|entry| entry.key == *key).ok_or(format!("{key} is missing"))?;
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
        let position = parameters.iter().position(|known| known == name).ok_or(format!("{name} is no parameter"))?;
        if ![0, forms].contains(&placeholder.matches('|').count()) {
            return Err(format!("this language has {forms} plural forms"));
        }
        unused.retain(|known| *known != name);
        result += &format!("{{{position}{}", &piece[name.len()..]);
    }
    unused.first().map_or(Ok(result), |name| Err(format!("{name} is not used")))
}

/// The key of each message that index.html asks for, and a blank for the others.
fn page_keys(english: &[Entry]) -> Result<Vec<&str>, String> {
    let page = read("index.html")?;
    let values = ["data-text=\"", "data-label=\""].into_iter().flat_map(|attribute| page.split(attribute).skip(1));
    let used: Vec<&str> = values.filter_map(|rest| rest.split('"').next()).collect();
    if let Some(key) = used.iter().find(|key| english.iter().all(|entry| entry.key != **key)) {
        return Err(format!("index.html: {key} is not in en.txt"));
    }
    Ok(english.iter().map(|entry| if used.contains(&entry.key.as_str()) { &entry.key } else { "" }).collect())
}
