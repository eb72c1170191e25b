//! The program behind `cargo xtask bench engine`, which builds dist/ and then runs this, optimised, at the top of the
//! repository. It prints the tables of docs/engine.md and docs/scoring.md.

mod chart;
mod costs;
mod fairness;
mod families;
mod games;
mod presets;
mod strategies;
mod strength;
mod weapons;

use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum, value_parser};

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask bench engine",
    about = "Measures the levels, the coach and their speed"
)]
struct Options {
    /// Measure only this
    only: Option<Part>,
    /// Games for each figure of strength. The coach's figures take a share of that.
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// With `presets` or `fairness`, measure only the rules of this name. It may be given several times.
    #[arg(long)]
    rules: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Strength,
    /// Every level under every preset, on shuffled fleets
    Presets,
    /// Stocks of weapons, used at once and at the right time
    Weapons,
    /// The bias and the spread of the skill score
    Fairness,
    /// The costs of single shots, against rollouts
    Costs,
    Speed,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let games = options.games as usize;
    let wanted = |part| options.only.is_none_or(|only| only == part);
    let wants_rules =
        |name: &str| options.rules.is_empty() || options.rules.iter().any(|wanted| wanted == name);
    if wanted(Part::Strength) {
        strength::measure(games, options.seed)?;
    }
    if wanted(Part::Presets) {
        presets::measure(games, options.seed, wants_rules);
    }
    if wanted(Part::Weapons) {
        weapons::measure(games, options.seed);
    }
    if wanted(Part::Fairness) {
        fairness::measure(games, options.seed, wants_rules);
    }
    if wanted(Part::Costs) {
        costs::measure(games, options.seed);
    }
    if wanted(Part::Speed) {
        let status = Command::new("node")
            .arg("xtask/src/bench/engine/speed.js")
            .status();
        ensure!(
            status
                .context("timing the WebAssembly build needs Node 20 or later")?
                .success(),
            "the timing failed"
        );
    }
    Ok(())
}
