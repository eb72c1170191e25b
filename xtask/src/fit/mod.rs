//! `cargo xtask fit` runs the stages of the fitter, which is the program that the other files of this folder make up.

use anyhow::Result;

use crate::bench::run_optimised;

/// The stages run in this order, because each is compiled with what those before it wrote.
const STAGES: [&str; 3] = ["admiral", "coach", "levels"];

#[derive(clap::Args)]
pub struct Options {
    /// All of them unless some are named
    #[arg(value_parser = STAGES)]
    stages: Vec<String>,
    /// Games to play, in percent of those behind the shipped weights
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    for stage in STAGES.map(String::from) {
        if options.stages.is_empty() || options.stages.contains(&stage) {
            let arguments = [stage, options.effort.to_string(), options.seed.to_string()];
            run_optimised("fit", &arguments)?;
        }
    }
    Ok(())
}
