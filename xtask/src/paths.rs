//! Where things are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The top of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies inside the repository")
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn target() -> PathBuf {
    root().join("target")
}

/// The user's cache folder for this project. Large tools go there, so that every checkout shares them.
pub fn cache() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    let base = base
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("no home folder: set XDG_CACHE_HOME")?;
    Ok(base.join("battleship"))
}

/// The first of these programs that is on PATH.
pub fn find_program(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    // On Windows, npm and the like are .cmd files.
    let suffixes: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd"]
    } else {
        &[""]
    };
    let files = names
        .iter()
        .flat_map(|name| suffixes.iter().map(move |suffix| format!("{name}{suffix}")));
    files
        .flat_map(|file| folders.iter().map(move |folder| folder.join(&file)))
        .find(|path| path.is_file())
}
