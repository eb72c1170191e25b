//! Zips the site for hosts that take an upload.

use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::paths;
use crate::site::Site;

pub fn write(site: &Site) -> Result<()> {
    fs::create_dir_all(paths::target())?;
    let path = paths::target().join("battleship-site.zip");
    let mut zip = ZipWriter::new(
        File::create(&path).with_context(|| format!("could not write {}", path.display()))?,
    );
    for (name, bytes) in site {
        zip.start_file(name.as_str(), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    println!("Wrote {}", path.display());
    Ok(())
}
