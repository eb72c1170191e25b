//! The program behind `cargo xtask bench engine`, which builds dist/ and then runs this, optimised, at the top of the
//! repository. It prints the tables of docs/engine.md.

mod chart;
mod costs;
mod fairness;
mod families;
mod games;
mod presets;
mod strategies;
mod strength;
mod weapons;

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use battleship::engine::Level;
use battleship::model::Preset;
use clap::{Parser, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use families::Family;
use strength::Benchmark;

/// The number of earlier games that a learning admiral has seen.
const EARLIER_GAMES: usize = 20;
const CHART: &str = "docs/shots-to-win.svg";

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
        measure_strength(games, options.seed)?;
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

/// Prints the tables of attack and defence, and writes the chart.
fn measure_strength(games: usize, seed: u32) -> Result<()> {
    let classic = Preset::Classic.rules();
    let others = Preset::ALL
        .iter()
        .filter(|&&preset| preset != Preset::Classic);
    let mut attacks = Family::ALL
        .map(|family| {
            (
                format!("{family:?}").to_lowercase(),
                classic.clone(),
                family,
            )
        })
        .to_vec();
    attacks.extend(others.map(|preset| {
        (
            format!("uniform, {} rules", preset.name()),
            preset.rules(),
            Family::Uniform,
        )
    }));
    let hunters = [Level::Normal, Level::Hard];
    let hiders = [
        (Level::Hard, 0),
        (Level::Admiral, 0),
        (Level::Admiral, EARLIER_GAMES),
    ];

    let figures = attacks.len() * (Level::ALL.len() + 1) + hunters.len() * hiders.len();
    let progress_style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let benchmark = Benchmark {
        games,
        seed,
        progress: ProgressBar::new((figures * games) as u64).with_style(progress_style),
    };
    let print = |line: String| benchmark.progress.suspend(|| println!("{line}"));
    let row = |cells: &[String]| print(format!("| {} |", cells.join(" | ")));

    print(format!(
        "Mean shots to sink a fleet: {games} games each, seed {seed}, on {} cores\n",
        games::cores()
    ));
    let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    print(format!(
        "| Fleets | {} | admiral after {EARLIER_GAMES} games |",
        names.join(" | ")
    ));
    print(format!("|{}", "---|".repeat(names.len() + 2)));
    for (name, rules, family) in attacks {
        let levels: Vec<_> = Level::ALL
            .iter()
            .map(|&level| (level, benchmark.attack(&rules, level, family, 0)))
            .collect();
        if rules == classic && family == Family::Uniform {
            fs::write(CHART, chart::draw(&levels)).context(CHART)?;
        }
        let mut cells = vec![name];
        cells.extend(levels.iter().map(|(_, results)| results.to_string()));
        cells.push(
            benchmark
                .attack(&rules, Level::Admiral, family, EARLIER_GAMES)
                .to_string(),
        );
        row(&cells);
    }

    print(format!(
        "\n| Hunter | shuffled fleet | admiral's fleet | admiral's after {EARLIER_GAMES} hunts |\n|---|---|---|---|"
    ));
    for hunter in hunters {
        let mut cells = vec![hunter.name().to_string()];
        cells.extend(hiders.map(|(hider, earlier_games)| {
            benchmark
                .defend(&classic, hider, hunter, earlier_games)
                .to_string()
        }));
        row(&cells);
    }
    benchmark.progress.finish_and_clear();
    println!("\nWrote {CHART}\n");
    Ok(())
}
