//! The build script. It turns index.html and the language catalogues into Rust types, so that a
//! misspelt id, action or message, or an incomplete translation, does not compile.

#[path = "../app/language/catalogue.rs"]
mod catalogue;
mod languages;
mod markup;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=src/app/language");
    println!("cargo::rerun-if-changed=index.html");
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let names = markup::Names::read(&fs::read_to_string("index.html")?)?;
    let catalogues = catalogue::load_all(Path::new("."))?;
    fs::write(out.join("markup.rs"), names.to_rust())?;
    let code = languages::to_rust(&catalogues, &names.messages)?;
    fs::write(out.join("languages.rs"), code)?;
    Ok(())
}

/// Turns `new-game` into `NewGame`.
fn camel_case(name: &str) -> String {
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    name.split('-').map(capitalise).collect()
}
