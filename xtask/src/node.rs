//! Sets up and runs the tools that need Node: the linters, and whatever drives a browser.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::paths;
use crate::process::{self, Run};

/// Installs the npm packages, unless package-lock.json is unchanged since they were last installed.
pub fn install_packages() -> Result<()> {
    let lock = fs::read(paths::root().join("package-lock.json"))?;
    let lock_copy = paths::root().join("node_modules/.installed-lock.json");
    if fs::read(&lock_copy).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    eprintln!("Installing the npm packages in node_modules/");
    process::command(require_program("npm")?)
        .args(["ci", "--include=dev"])
        .run()?;
    fs::write(lock_copy, lock)?;
    Ok(())
}

/// Installs each item of `wanted` that is missing. The choices are `chromium`, `firefox` and `fonts`.
pub fn install_browsers(wanted: &[&str]) -> Result<()> {
    script("tests/browser/support/install.js")?
        .args(wanted)
        .run()
}

/// Returns a command that runs a script with Node. `path` is relative to the root of the repository.
pub fn script(path: &str) -> Result<Command> {
    let mut node = process::command(require_program("node")?);
    node.arg(path);
    Ok(node)
}

/// Returns a command that runs a program from one of the installed npm packages.
pub fn tool(name: &str) -> Result<Command> {
    let mut npm = process::command(require_program("npm")?);
    npm.args(["exec", "--no", "--", name]);
    Ok(npm)
}

/// Returns the path of `node` or `npm`, or an error that says how to install them.
fn require_program(name: &str) -> Result<PathBuf> {
    paths::find_program(&[name]).with_context(|| {
        format!("`{name}` was not found. This command needs Node 20 or later (https://nodejs.org)")
    })
}
