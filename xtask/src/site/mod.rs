//! Builds the static site.

#[path = "../../../src/app/language/catalogue.rs"]
mod catalogue;
mod layout;
mod module;
mod sources;
mod translate;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use data_encoding::BASE64;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::paths;
pub use layout::{PAGE, SERVICE_WORKER};
pub use module::MODULES;

/// Every file of the site, by its relative URL.
pub type Site = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, clap::Args)]
pub struct Profile {
    /// Compile quickly, to a larger and slower module that keeps its function names
    #[arg(long)]
    dev: bool,
}

impl Profile {
    pub const SHIPPED: Profile = Profile { dev: false };
}

/// Builds the site and writes it to dist/.
pub fn build(profile: Profile) -> Result<Site> {
    let catalogues = catalogue::load_all(paths::root()).map_err(Error::msg)?;
    let mut files = sources::gather(paths::root())?;
    translate::add_languages(&mut files, &catalogues)?;
    files.append(&mut module::compile(profile)?);
    let build = layout::build_name(&files);
    let site = layout::arrange(files, &build)?;
    write(&site, &paths::dist()).context("could not write dist/")?;
    println!("Wrote build {build} to {}", paths::dist().display());
    Ok(site)
}

fn write(site: &Site, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Replaces a text file's content with what `change` makes of it.
fn edit(site: &mut Site, name: &str, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let bytes = site
        .get_mut(name)
        .with_context(|| format!("{name} is missing"))?;
    let changed = change(str::from_utf8(bytes)?).with_context(|| format!("in {name}"))?;
    *bytes = changed.into_bytes();
    Ok(())
}

/// Writes a value into a script, in place of one of the constants that www/internals.d.ts declares.
fn define(site: &mut Site, script: &str, constant: &str, value: &Value) -> Result<()> {
    edit(site, script, |text| {
        ensure!(text.contains(constant), "{constant} is not used");
        Ok(text.replace(constant, &value.to_string()))
    })
}

/// Returns a file's hash in the form that the `integrity` option of `fetch` takes.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64.encode(&Sha256::digest(bytes)))
}
