//! Runs every check of the project, for `cargo xtask test`.

use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Instant;

use anyhow::{Result, bail};

use crate::process::{self, Run};
use crate::serve::relay;
use crate::site::{self, Profile};
use crate::toolchain::{self, Toolchain};
use crate::{node, package, paths};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];
/// The arguments that select what `cargo clippy` checks natively. xtask's own program and the relay are
/// left to [`build_with_clippy`]. Without their default features, the fuzz targets do not compile libFuzzer.
const GAME_AND_BENCHMARKS: [&str; 6] = [
    "--workspace",
    "--exclude",
    relay::PACKAGE,
    "--no-default-features",
    "--features",
    "battleship/api,xtask/engine-bench",
];

/// The options of `cargo xtask test`.
#[derive(Clone, Copy, clap::Args)]
pub struct Options {
    /// Also run the longer checks that CI has no time for
    #[arg(long)]
    full: bool,
}

impl Options {
    /// Runs a test command, and tells its tests through their environment if this is the full run.
    fn run_tests(self, command: &mut Command) -> Result<()> {
        if self.full {
            command.env("BATTLESHIP_FULL", "1");
        }
        command.run()
    }
}

/// Collects the result of each check. A failure does not stop the others, so one run shows everything
/// that is wrong.
#[derive(Default)]
struct Report {
    lines: Vec<String>,
    failures: usize,
}

impl Report {
    /// Runs a check, records its result and its time, and returns whether it passed.
    fn check(&mut self, name: &str, check: impl FnOnce() -> Result<()>) -> bool {
        println!("\n== {name}");
        let start = Instant::now();
        let result = check();
        let text = format!("{name} ({} s)", start.elapsed().as_secs());
        if let Err(error) = result {
            eprintln!("error: {error:#}");
            self.failures += 1;
            self.add_line("FAILED", &text);
            return false;
        }
        self.add_line("ok", &text);
        true
    }

    fn add_line(&mut self, status: &str, text: &str) {
        self.lines.push(format!("{status:8}{text}"));
    }

    fn append(&mut self, other: Report) {
        self.lines.extend(other.lines);
        self.failures += other.failures;
    }
}

/// Runs all the checks, prints a line for each, and returns an error if any of them failed.
pub fn run(options: Options) -> Result<()> {
    let toolchain = Toolchain::set_up()?;
    toolchain::set_up_linters()?;

    // Installing and linking each leave cores idle, so the two halves run side by side.
    let mut report = Report::default();
    let mut native_report = Report::default();
    let site_is_built = thread::scope(|scope| {
        scope.spawn(|| check_natively(&mut native_report, options));
        check_site(&mut report, &toolchain)
    })?;
    report.append(native_report);
    if site_is_built {
        report.check("tsc", || node::tool("tsc")?.run());
        report.check("API and browser tests", || {
            options.run_tests(node::tool("playwright")?.arg("test"))
        });
    }

    println!("\n{}", report.lines.join("\n"));
    if report.failures > 0 {
        bail!("{} of the checks failed", report.failures);
    }
    Ok(())
}

/// Runs the checks that need neither WebAssembly nor Node.
fn check_natively(report: &mut Report, options: Options) {
    report.check("rustfmt", || {
        process::cargo().args(["fmt", "--all", "--check"]).run()
    });
    report.check("clippy, native", || {
        process::cargo()
            .args(["clippy", "--all-targets"])
            .args(GAME_AND_BENCHMARKS)
            .args(DENY_WARNINGS)
            .run()
    });
    report.check("Rust tests", || {
        options.run_tests(&mut cargo_test(&["battleship", "battleship-post"]))
    });
    // In one command with the game's tests, xtask's dependencies would be compiled again with other features.
    report.check("xtask's tests", || {
        options.run_tests(&mut cargo_test(&["xtask"]))
    });
    report.check("xtask, with clippy", || {
        build_with_clippy(&["xtask", "--bin", "xtask", "--profile", "test"])
    });
}

/// Returns a command that runs all the tests of these packages, even after one has failed.
fn cargo_test(packages: &[&str]) -> Command {
    let mut cargo = process::cargo();
    cargo.args(["test", "--no-fail-fast"]);
    for package in packages {
        cargo.args(["--package", package]);
    }
    cargo
}

/// Builds a package with clippy as its compiler. That lints it with the dependencies that are already
/// built, where `cargo clippy` would check them all again.
fn build_with_clippy(package_and_flags: &[&str]) -> Result<()> {
    process::cargo()
        .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
        .args(["rustc", "--package"])
        .args(package_and_flags)
        .args(DENY_WARNINGS)
        .run()
}

/// Lints the site's sources, and builds what the browser tests need. Returns whether the site was built.
fn check_site(report: &mut Report, toolchain: &Toolchain) -> Result<bool> {
    node::install_packages()?;
    node::install_browsers(&["chromium", "firefox", "fonts"])?;
    report.check("ESLint", || {
        node::tool("eslint")?.arg("--max-warnings=0").run()
    });
    if let Some(program) = find_or_install_actionlint()? {
        report.check("actionlint", || process::command(program).run());
    } else {
        report.add_line(
            "skipped",
            "actionlint: install it, or micromamba, to check the GitHub workflows",
        );
    }
    report.check("clippy, wasm32", || {
        // With the build's profile, the two share their macros and build scripts.
        let lint = |package| {
            toolchain
                .cargo("clippy", package)
                .args(["--profile", "web"])
                .args(DENY_WARNINGS)
                .run()
        };
        site::MODULES
            .iter()
            .try_for_each(|module| lint(module.package))
    });
    let built = report.check("build and package", || {
        package::write(&site::build(Profile::SHIPPED)?)
    });
    // By now the native tests are running, and leave room for it.
    report.check("relay, with clippy", || {
        build_with_clippy(&[relay::PACKAGE])
    });
    Ok(built)
}

/// Returns the path of actionlint, or `None` if it is missing and cannot be installed. It comes from
/// conda-forge because it is a Go program, which its makers publish for neither cargo nor npm.
fn find_or_install_actionlint() -> Result<Option<PathBuf>> {
    if let Some(program) = paths::find_program(&["actionlint"]) {
        return Ok(Some(program));
    }
    let prefix = paths::cache()?.join("actionlint");
    let program = prefix.join("bin/actionlint");
    if !program.is_file() {
        toolchain::conda_install(&prefix, &["actionlint".into()]).transpose()?;
    }
    Ok(program.is_file().then_some(program))
}
