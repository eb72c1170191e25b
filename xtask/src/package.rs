//! Zips the site for hosts that take an upload.

use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::paths;
use crate::site::{PAGE, SERVICE_WORKER, Site};

pub fn write(site: &Site) -> Result<()> {
    fs::create_dir_all(paths::target())?;
    let path = paths::target().join("battleship-site.zip");
    let mut zip = ZipWriter::new(
        File::create(&path).with_context(|| format!("could not write {}", path.display()))?,
    );
    for (name, bytes) in in_upload_order(site) {
        zip.start_file(name.as_str(), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    println!("Wrote {}", path.display());
    Ok(())
}

/// Returns the files with the page and the service worker last, because those two name all the others.
/// A host that unpacks the zip in place then never serves a page whose files have not arrived.
fn in_upload_order(site: &Site) -> Vec<(&String, &Vec<u8>)> {
    let mut files: Vec<_> = site.iter().collect();
    files.sort_by_key(|(name, _)| [PAGE, SERVICE_WORKER].contains(&name.as_str()));
    files
}
