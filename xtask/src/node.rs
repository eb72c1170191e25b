//! Sets up and runs the tools that need Node: the linters, and whatever drives a browser.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::paths;
use crate::process::{self, Run};

/// Installs the packages of package-lock.json, unless exactly those are there.
pub fn install_packages() -> Result<()> {
    let lock = fs::read(paths::root().join("package-lock.json"))?;
    let installed = paths::root().join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        eprintln!("Installing the npm packages in node_modules/");
        process::command(program("npm")?)
            .args(["ci", "--include=dev"])
            .run()?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// Installs what is missing of `chromium`, `firefox` and `fonts`.
pub fn install_browsers(wanted: &[&str]) -> Result<()> {
    script("tests/browser/support/install.js")?
        .args(wanted)
        .run()
}

pub fn script(path: &str) -> Result<Command> {
    let mut node = process::command(program("node")?);
    node.arg(path);
    Ok(node)
}

/// A program of one of the npm packages.
pub fn tool(name: &str) -> Result<Command> {
    let mut npm = process::command(program("npm")?);
    npm.args(["exec", "--no", "--", name]);
    Ok(npm)
}

fn program(name: &str) -> Result<PathBuf> {
    paths::find_program(&[name]).with_context(|| {
        format!("`{name}` was not found. This command needs Node 20 or later (https://nodejs.org)")
    })
}
