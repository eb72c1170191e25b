//! Runs the measurements. Each part is a program of its own, in engine/ and page/.

use anyhow::Result;

use crate::node;
use crate::process::{self, Run};
use crate::serve::relay;
use crate::site::{self, Profile};

#[derive(clap::Subcommand)]
pub enum Part {
    /// The strength and speed of each level
    #[command(disable_help_flag = true)]
    Engine {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// The page's weight, start-up, response and memory, in Chromium
    Page {
        /// All of them unless some are named
        #[arg(value_parser = ["weight", "start", "clicks", "memory", "friend"])]
        measures: Vec<String>,
    },
}

pub fn run(part: Option<Part>) -> Result<()> {
    site::build(Profile::SHIPPED)?;
    match part {
        Some(Part::Engine { options }) => engine(&options),
        Some(Part::Page { measures }) => page(&measures),
        None => engine(&[]).and_then(|()| page(&[])),
    }
}

fn page(measures: &[String]) -> Result<()> {
    process::cargo().args(["build", "--package", relay::PACKAGE]).run()?;
    node::install_packages()?;
    node::install_browsers(&["chromium"])?;
    node::script("xtask/src/bench/page/main.js")?.args(measures).run()
}

fn engine(options: &[String]) -> Result<()> {
    let mut cargo = process::cargo();
    cargo.args(["run", "--release", "--package", "xtask", "--bin", "engine-bench"]);
    cargo.args(["--no-default-features", "--features", "engine-bench", "--"]).args(options).run()
}
