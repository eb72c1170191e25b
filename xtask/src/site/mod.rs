//! Builds the static site.

#[path = "../../../src/app/language/catalogue.rs"]
mod catalogue;
mod module;
mod sources;
mod split;
mod stamp;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::paths;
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
    let mut site = module::compile(profile)?;
    site.append(&mut sources::gather(paths::root())?);
    let build = stamp::apply(&mut site)?;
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
