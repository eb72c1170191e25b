//! Runs the measurements and the fitter. Each is a program of its own, in engine/, campaign/, page/ and ../fit/.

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
    /// How often simulated players win each mission
    #[command(disable_help_flag = true)]
    Campaign {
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

/// In order: each is compiled with what those before it wrote.
const STAGES: [&str; 3] = ["admiral", "coach", "levels"];

#[derive(clap::Args)]
pub struct Fitting {
    /// All of them unless some are named
    #[arg(value_parser = STAGES)]
    stages: Vec<String>,
    /// Games to play, in percent of those behind the shipped weights
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn fit(
    Fitting {
        stages,
        effort,
        seed,
    }: &Fitting,
) -> Result<()> {
    let mut wanted = STAGES
        .into_iter()
        .filter(|stage| stages.is_empty() || stages.iter().any(|named| named == stage));
    wanted.try_for_each(|stage| {
        optimised("fit", &[stage.into(), effort.to_string(), seed.to_string()])
    })
}

pub fn run(part: Option<Part>) -> Result<()> {
    if !matches!(part, Some(Part::Campaign { .. })) {
        site::build(Profile::SHIPPED)?;
    }
    match part {
        Some(Part::Campaign { options }) => optimised("campaign-bench", &options),
        Some(Part::Engine { options }) => optimised("engine-bench", &options),
        Some(Part::Page { measures }) => page(&measures),
        None => optimised("engine-bench", &[])
            .and_then(|()| optimised("campaign-bench", &[]))
            .and_then(|()| page(&[])),
    }
}

fn page(measures: &[String]) -> Result<()> {
    process::cargo()
        .args(["build", "--package", relay::PACKAGE])
        .run()?;
    node::install_packages()?;
    node::install_browsers(&["chromium"])?;
    node::script("xtask/src/bench/page/main.js")?
        .args(measures)
        .run()
}

fn optimised(program: &str, options: &[String]) -> Result<()> {
    let mut cargo = process::cargo();
    cargo.args(["run", "--release", "--package", "xtask", "--bin", program]);
    cargo
        .args(["--no-default-features", "--features", "engine-bench", "--"])
        .args(options)
        .run()
}
