//! Runs other programs.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::paths;

/// Returns a command that runs in the root folder of the repository.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root());
    command
}

/// Returns a command for the same cargo that started xtask.
pub fn cargo() -> Command {
    command(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Adds two ways of running a [`Command`] to its end.
pub trait Run {
    /// Runs the command with its output shown. Returns an error if it cannot start or does not succeed.
    fn run(&mut self) -> Result<()>;

    /// Runs the command and returns its standard output, trimmed. Returns `None` if it cannot start or
    /// does not succeed.
    fn printed(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let mut words = vec![self.get_program().to_string_lossy()];
        words.extend(self.get_args().map(OsStr::to_string_lossy));
        let command_line = words.join(" ");
        let status = self
            .status()
            .with_context(|| format!("could not start `{command_line}`"))?;
        ensure!(status.success(), "`{command_line}` failed ({status})");
        Ok(())
    }

    fn printed(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok()?;
        if !output.status.success() {
            return None;
        }
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
