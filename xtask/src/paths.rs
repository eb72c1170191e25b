//! Finds the project's folders, and programs on PATH.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Returns the root folder of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies inside the repository")
}

/// Returns the folder that the site is built into.
pub fn dist() -> PathBuf {
    root().join("dist")
}

/// Returns cargo's build folder.
pub fn target() -> PathBuf {
    root().join("target")
}

/// Returns the user's cache folder for this project. Large tools are installed there, so that every
/// checkout shares them.
pub fn cache() -> Result<PathBuf> {
    if let Some(cache_home) = env::var_os("XDG_CACHE_HOME")
        && !cache_home.is_empty()
    {
        return Ok(PathBuf::from(cache_home).join("battleship"));
    }
    let home = env::home_dir().context("no home folder: set XDG_CACHE_HOME")?;
    Ok(home.join(".cache").join("battleship"))
}

/// Returns the path of the first of these programs that is on PATH.
pub fn find_program(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    // On Windows, npm and the like are .cmd files.
    let extensions: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd"]
    } else {
        &[""]
    };
    for name in names {
        for extension in extensions {
            for folder in &folders {
                let path = folder.join(format!("{name}{extension}"));
                if path.is_file() {
                    return Some(path);
                }
            }
        }
    }
    None
}
