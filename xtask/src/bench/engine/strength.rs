//! Measures each level's strength, in attack and in defence.

use std::{fmt, fs};

use anyhow::{Context, Result};
use battleship::engine::{Aiming, Hiding, Level, choose_shots, choose_strike, place_fleet};
use battleship::model::{Cell, Fleet, Game, Preset, Rules, Side};
use indicatif::{ProgressBar, ProgressStyle};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::chart;
use crate::families::Family;
use crate::games::{self, Mean};

/// The number of earlier games that a learning admiral has seen.
const EARLIER_GAMES: usize = 20;
const CHART: &str = "docs/shots-to-win.svg";

/// Prints the tables of attack and defence, and writes the chart.
pub fn measure(games: usize, seed: u32) -> Result<()> {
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

/// The shots that each game took.
pub struct Results(Vec<usize>);

/// The settings that every measurement of strength shares.
struct Benchmark {
    games: usize,
    seed: u32,
    progress: ProgressBar,
}

impl Benchmark {
    /// Hunts for a family's fleets, having seen `earlier_games` earlier ones. Every level meets the same fleets.
    fn attack(&self, rules: &Rules, level: Level, family: Family, earlier_games: usize) -> Results {
        self.run(&|random| {
            let fleets = family.fleets(rules, earlier_games + 1, random);
            hunt(
                rules,
                &fleets[earlier_games],
                level,
                &fleets[..earlier_games],
                random,
            )
            .spent
        })
    }

    /// Hides from a hunter whose `earlier_games` earlier hunts were for shuffled fleets.
    fn defend(&self, rules: &Rules, hider: Level, hunter: Level, earlier_games: usize) -> Results {
        self.run(&|random| {
            let earlier = Family::Uniform.fleets(rules, earlier_games, random);
            let hunted: Vec<_> = earlier
                .iter()
                .map(|fleet| hunt(rules, fleet, hunter, &[], random).cells)
                .collect();
            let mut hiding = Hiding::new(hider, random.random());
            hiding.hunted = &hunted;
            hunt(
                rules,
                &place_fleet(rules, &hiding).expect("the presets fit"),
                hunter,
                &[],
                random,
            )
            .spent
        })
    }

    fn run(&self, game: &(dyn Fn(&mut Random) -> usize + Sync)) -> Results {
        Results(games::play(self.games, self.seed, |random| {
            self.progress.inc(1);
            game(random)
        }))
    }
}

/// What one hunt took.
struct Hunt {
    /// The shots spent, with every salvo counted in full and a weapon as one.
    spent: usize,
    /// The cells fired at, in order.
    cells: Vec<Cell>,
}

fn hunt(rules: &Rules, fleet: &Fleet, level: Level, past: &[Fleet], random: &mut Random) -> Hunt {
    let mut game = Game::solo(rules.clone(), fleet.clone()).expect("the fleet is for these rules");
    let mut aiming = Aiming::new(level, random.random());
    aiming.past = past;
    let mut spent = 0;
    while game.winner().is_none() {
        aiming.count = game.shots_allowed();
        let intel = game.intel(Side::First);
        if let Some(strike) = choose_strike(&intel, &aiming).expect("the answers are true") {
            game.strike(strike)
                .expect("the engine uses the weapons that it has");
            spent += 1;
            continue;
        }
        let cells = choose_shots(&intel, &aiming).expect("the answers are true");
        game.fire(&cells).expect("the engine fires legal shots");
        spent += aiming.count;
    }
    let shots = game.shots(Side::First);
    Hunt {
        spent,
        cells: shots.iter().map(|shot| shot.cell).collect(),
    }
}

impl Results {
    pub fn mean(&self) -> Mean {
        Mean::of(self.0.iter().map(|&shots| shots as f64))
    }

    /// Returns the share of the games that were won within this many shots.
    pub fn won_within(&self, shots: usize) -> f64 {
        self.0.iter().filter(|&&taken| taken <= shots).count() as f64 / self.0.len() as f64
    }
}

/// Writes the mean and its standard error.
impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.mean().fmt(out)
    }
}
