//! Finds or installs a Rust compiler that can compile to WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::paths;
use crate::process::{self, Run};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest version of Rust that builds the game and has the target on conda-forge.
const CONDA_RUST_VERSION: &str = "1.96.0";
const CONDA_BIN: &str = if cfg!(windows) { "Library/bin" } else { "bin" };

/// A Rust toolchain that has the WebAssembly target.
pub struct Toolchain {
    /// The folder of its programs. It is `None` for the toolchain that runs xtask.
    bin: Option<PathBuf>,
}

impl Toolchain {
    /// Returns a toolchain that has the target, and installs one first if there is none.
    pub fn set_up() -> Result<Toolchain> {
        let conda_prefix = paths::cache()?.join(format!("rust-{CONDA_RUST_VERSION}"));
        if let Some(toolchain) = Toolchain::find(&conda_prefix) {
            return Ok(toolchain);
        }
        // rustup comes first: it adds the target in seconds, but conda-forge brings a whole toolchain of 2 GB.
        if add_target_with_rustup()
            && let Some(toolchain) = Toolchain::find(&conda_prefix)
        {
            return Ok(toolchain);
        }
        if install_rust_with_micromamba(&conda_prefix)
            && let Some(toolchain) = Toolchain::find(&conda_prefix)
        {
            return Ok(toolchain);
        }
        bail!(
            "no Rust compiler here has the {TARGET} target. Install rustup (https://rustup.rs) and run \
             `rustup target add {TARGET}`, or put micromamba on PATH; then run this command again"
        )
    }

    /// Returns a command that runs a cargo subcommand on a package's library, for the WebAssembly target.
    pub fn cargo(&self, subcommand: &str, package: &str) -> Command {
        let mut cargo = if self.bin.is_some() {
            self.command("cargo")
        } else {
            process::cargo()
        };
        cargo.args([
            subcommand,
            "--package",
            package,
            "--lib",
            "--target",
            TARGET,
        ]);
        cargo.arg("--target-dir").arg(Toolchain::target_dir());
        cargo
    }

    /// Returns the folder for WebAssembly builds. It is separate from that of the native builds, because
    /// two compilers that share a folder rebuild each other's work.
    pub fn target_dir() -> PathBuf {
        paths::target().join("wasm")
    }

    /// Returns the folder that holds the toolchain's standard library, or `None` if its rustc does not run.
    pub fn sysroot(&self) -> Option<PathBuf> {
        self.command("rustc")
            .args(["--print", "sysroot"])
            .printed()
            .map(PathBuf::from)
    }

    /// Returns the toolchain that runs xtask if it has the target, or else the one in `conda_prefix`
    /// if that has.
    fn find(conda_prefix: &Path) -> Option<Toolchain> {
        let current = Toolchain { bin: None };
        let conda = Toolchain {
            bin: Some(conda_prefix.join(CONDA_BIN)),
        };
        [current, conda].into_iter().find(Toolchain::has_target)
    }

    fn has_target(&self) -> bool {
        let Some(sysroot) = self.sysroot() else {
            return false;
        };
        sysroot
            .join("lib/rustlib")
            .join(TARGET)
            .join("lib")
            .is_dir()
    }

    /// Returns a command that runs one of this toolchain's programs.
    fn command(&self, name: &str) -> Command {
        let Some(bin) = &self.bin else {
            return process::command(name);
        };
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [bin.clone()].into_iter().chain(env::split_paths(&path));
        let mut command = process::command(bin.join(name));
        command.env(
            "PATH",
            env::join_paths(folders).unwrap_or_else(|_| path.clone()),
        );
        // These variables point at the toolchain that runs xtask, and at its libraries.
        for variable in [
            "CARGO",
            "RUSTC",
            "RUSTUP_TOOLCHAIN",
            "LD_LIBRARY_PATH",
            "DYLD_FALLBACK_LIBRARY_PATH",
        ] {
            command.env_remove(variable);
        }
        command
    }
}

/// Installs conda-forge packages under `prefix`. Returns `None` if micromamba is not on PATH.
pub fn conda_install(prefix: &Path, packages: &[String]) -> Option<Result<()>> {
    let mut micromamba = process::command(paths::find_program(&["micromamba"])?);
    eprintln!(
        "Installing {} in {} with micromamba",
        packages.join(", "),
        prefix.display()
    );
    micromamba.args([
        "create",
        "--yes",
        "--quiet",
        "--override-channels",
        "--channel",
        "conda-forge",
        "--prefix",
    ]);
    Some(micromamba.arg(prefix).args(packages).run())
}

/// Returns whether rustup is on PATH and has added the target.
fn add_target_with_rustup() -> bool {
    let Some(rustup) = paths::find_program(&["rustup"]) else {
        return false;
    };
    eprintln!("Installing the {TARGET} target with rustup");
    succeeded_or_warn(
        process::command(rustup)
            .args(["target", "add", TARGET])
            .run(),
    )
}

/// Returns whether micromamba is on PATH and has installed Rust, with the target, under `prefix`.
fn install_rust_with_micromamba(prefix: &Path) -> bool {
    let packages = [
        format!("rust={CONDA_RUST_VERSION}"),
        format!("rust-std-{TARGET}={CONDA_RUST_VERSION}"),
    ];
    let Some(result) = conda_install(prefix, &packages) else {
        return false;
    };
    succeeded_or_warn(result)
}

/// Returns whether an installation succeeded. A failure is only a warning, since another way of
/// installing may still work.
fn succeeded_or_warn(result: Result<()>) -> bool {
    if let Err(error) = &result {
        eprintln!("warning: {error:#}");
    }
    result.is_ok()
}

/// Adds rustfmt and clippy to a toolchain that was installed without them.
pub fn set_up_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let version = process::cargo().args([subcommand, "--version"]).printed();
        if version.is_none() {
            eprintln!("Installing {component} with rustup");
            process::command("rustup")
                .args(["component", "add", component])
                .run()?;
        }
    }
    Ok(())
}
