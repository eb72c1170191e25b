//! `cargo xtask`: the project's commands. Each one installs the tools that it needs.

mod bench;
mod checks;
mod fit;
mod node;
mod package;
mod paths;
mod process;
mod serve;
mod site;
mod toolchain;

use std::net::IpAddr;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use site::Profile;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the game, serve it and print its address
    Serve {
        /// The port to listen on [default: 8357, or any free one if that is taken]
        #[arg(long)]
        port: Option<u16>,
        /// The address to listen on; 0.0.0.0 lets a phone on your network play
        #[arg(long, default_value = "127.0.0.1", value_parser = serve::parse_host)]
        host: IpAddr,
        #[command(flatten)]
        profile: Profile,
    },
    /// Write the static site to dist/
    Build {
        #[command(flatten)]
        profile: Profile,
    },
    /// Write the site to target/battleship-site.zip
    Package,
    /// Run every check: formatting, lints, types, Rust tests and browser tests
    Test(checks::Options),
    /// Measure the engine's strength and speed, and the page's weight and speed
    Bench {
        #[command(subcommand)]
        part: Option<bench::Part>,
    },
    /// Refit the admiral's and the coach's weights, and write them to src/engine/fitted/
    Fit(fit::Options),
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve {
            port,
            host,
            profile,
        } => {
            let server = serve::listen(host, port)?;
            site::build(profile)?;
            serve::run(&server, &paths::dist())
        }
        Task::Build { profile } => site::build(profile).map(drop),
        Task::Package => package::write(&site::build(Profile::SHIPPED)?),
        Task::Test(options) => checks::run(options),
        Task::Bench { part } => bench::run(part),
        Task::Fit(options) => fit::run(&options),
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
