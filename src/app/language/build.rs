//! The build script: declares each message, and fails the build where a catalogue falls short of the English.

mod catalogue;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, process};

use catalogue::Entry;

fn main() {
    println!("cargo::rerun-if-changed=src/app/language\ncargo::rerun-if-changed=index.html");
    if let Err(problem) = declare() {
        eprintln!("{problem}");
        process::exit(1);
    }
}

fn declare() -> Result<(), Box<dyn std::error::Error>> {
    let english = catalogue::entries(Path::new("."), "en")?;
    let mut code = String::from("pub mod msg {\n");
    for (index, Entry { key, parameters, .. }) in english.iter().enumerate() {
        let name = key.to_uppercase().replace('-', "_");
        writeln!(code, "pub const {name}: super::Msg<{}> = super::Msg({index});", parameters.len())?;
    }
    writeln!(code, "}}\nconst KEYS: &str = {:?};", page_keys(&english)?.join("\n"))?;
    writeln!(code, "const CATALOGUES: [&str; 4] = {:?};", catalogue::compile(Path::new("."))?)?;
    Ok(fs::write(format!("{}/messages.rs", env::var("OUT_DIR")?), code)?)
}

/// The key of each message that index.html asks for, and a blank for the others.
fn page_keys(english: &[Entry]) -> Result<Vec<&str>, String> {
    let page = fs::read_to_string("index.html").map_err(|error| format!("index.html: {error}"))?;
    let values = ["data-text=\"", "data-label=\""].into_iter().flat_map(|attribute| page.split(attribute).skip(1));
    let used: Vec<&str> = values.filter_map(|rest| rest.split('"').next()).collect();
    if let Some(key) = used.iter().find(|key| english.iter().all(|entry| entry.key != **key)) {
        return Err(format!("index.html: {key} is not in en.txt"));
    }
    Ok(english.iter().map(|entry| if used.contains(&entry.key.as_str()) { &entry.key } else { "" }).collect())
}
