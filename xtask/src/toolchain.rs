//! Finds or installs a Rust compiler that can make WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::paths;
use crate::process::{self, Run};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest version for which conda-forge has the target and that builds the game.
const CONDA_RUST: &str = "1.96.0";
const CONDA_BIN: &str = if cfg!(windows) { "Library/bin" } else { "bin" };

pub struct Toolchain {
    /// Where its programs are, unless it is the toolchain that runs xtask.
    bin: Option<PathBuf>,
}

impl Toolchain {
    pub fn set_up() -> Result<Toolchain> {
        let prefix = paths::cache()?.join(format!("rust-{CONDA_RUST}"));
        let candidates = || {
            [
                Toolchain { bin: None },
                Toolchain {
                    bin: Some(prefix.join(CONDA_BIN)),
                },
            ]
        };
        let ready = || candidates().into_iter().find(Toolchain::has_target);
        let with_micromamba = || {
            let packages =
                ["rust", &format!("rust-std-{TARGET}")].map(|name| format!("{name}={CONDA_RUST}"));
            report(conda_install(&prefix, &packages)?)?;
            ready()
        };
        let with_rustup = || {
            let rustup = paths::find_program(&["rustup"])?;
            eprintln!("Installing the {TARGET} target with rustup");
            report(
                process::command(rustup)
                    .args(["target", "add", TARGET])
                    .run(),
            )?;
            ready()
        };
        // rustup adds the target in seconds, where conda-forge brings a whole toolchain of 2 GB.
        ready().or_else(with_rustup).or_else(with_micromamba).with_context(|| {
            format!(
                "no Rust compiler here has the {TARGET} target. Install rustup (https://rustup.rs) and run \
                 `rustup target add {TARGET}`, or put micromamba on PATH; then run this command again"
            )
        })
    }

    /// A cargo subcommand for a package as WebAssembly.
    pub fn cargo(&self, subcommand: &str, package: &str) -> Command {
        let mut cargo = if self.bin.is_some() {
            self.program("cargo")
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

    /// Apart from the native builds: two compilers that share a folder rebuild each other's work.
    pub fn target_dir() -> PathBuf {
        paths::target().join("wasm")
    }

    pub fn sysroot(&self) -> Option<PathBuf> {
        self.program("rustc")
            .args(["--print", "sysroot"])
            .printed()
            .map(PathBuf::from)
    }

    fn has_target(&self) -> bool {
        self.sysroot().is_some_and(|sysroot| {
            sysroot
                .join("lib/rustlib")
                .join(TARGET)
                .join("lib")
                .is_dir()
        })
    }

    fn program(&self, name: &str) -> Command {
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
        // These point at the outer toolchain and its libraries.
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

/// Installs conda-forge packages under `prefix`. Gives `None` where there is no micromamba.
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

/// One way of installing failed, and the next may work.
fn report(attempt: Result<()>) -> Option<()> {
    attempt
        .inspect_err(|error| eprintln!("warning: {error:#}"))
        .ok()
}

/// Adds rustfmt and clippy to a toolchain that was installed without them.
pub fn set_up_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if process::cargo()
            .args([subcommand, "--version"])
            .printed()
            .is_none()
        {
            eprintln!("Installing {component} with rustup");
            process::command("rustup")
                .args(["component", "add", component])
                .run()?;
        }
    }
    Ok(())
}
