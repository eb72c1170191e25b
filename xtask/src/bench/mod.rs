//! Runs the measurements. Each is a program of its own, in engine/, campaign/, puzzles/ or page/.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};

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
    /// The time to make a logic puzzle, natively and in Chromium
    Puzzles {
        /// Puzzles of each size and grade
        #[arg(long, default_value_t = PUZZLES_OF_A_KIND, value_parser = clap::value_parser!(u32).range(1..))]
        count: u32,
    },
    /// The page's weight, start-up, response and memory, in Chromium
    Page {
        /// All of them unless some are named
        #[arg(value_parser = ["weight", "start", "clicks", "memory", "friend"])]
        measures: Vec<String>,
        /// The dist/ folder of another build, whose start-up is measured in turn with this one's
        #[arg(long, value_name = "FOLDER")]
        against: Option<PathBuf>,
    },
}

const PUZZLES_OF_A_KIND: u32 = 200;

pub fn run(part: Option<Part>) -> Result<()> {
    if !matches!(part, Some(Part::Campaign { .. })) {
        site::build(Profile::SHIPPED)?;
    }
    match part {
        Some(Part::Campaign { options }) => run_optimised("campaign-bench", &options),
        Some(Part::Engine { options }) => run_optimised("engine-bench", &options),
        Some(Part::Puzzles { count }) => measure_puzzles(count),
        Some(Part::Page { measures, against }) => measure_page(&measures, against.as_deref()),
        None => {
            run_optimised("engine-bench", &[])?;
            run_optimised("campaign-bench", &[])?;
            measure_puzzles(PUZZLES_OF_A_KIND)?;
            measure_page(&[], None)
        }
    }
}

fn measure_puzzles(count: u32) -> Result<()> {
    run_optimised("puzzle-bench", &[count.to_string()])?;
    node::install_packages()?;
    node::install_browsers(&["chromium"])?;
    node::script("xtask/src/bench/puzzles/browser.js")?
        .arg(count.to_string())
        .run()
}

fn measure_page(measures: &[String], against: Option<&Path>) -> Result<()> {
    if let Some(folder) = against {
        ensure!(
            folder.join(site::PAGE).is_file(),
            "{} is not a built site: it has no index.html",
            folder.display()
        );
    }
    if measures.is_empty() || measures.iter().any(|measure| measure == "friend") {
        process::cargo()
            .args(["build", "--package", relay::PACKAGE])
            .run()?;
    }
    node::install_packages()?;
    node::install_browsers(&["chromium"])?;
    let mut script = node::script("xtask/src/bench/page/main.js")?;
    if let Some(folder) = against {
        script.arg("--against").arg(path::absolute(folder)?);
    }
    script.args(measures).run()
}

/// Builds one of xtask's other programs in release mode, and runs it.
pub fn run_optimised(program: &str, options: &[String]) -> Result<()> {
    let mut cargo = process::cargo();
    cargo.args(["run", "--release", "--package", "xtask", "--bin", program]);
    cargo
        .args(["--no-default-features", "--features", "engine-bench", "--"])
        .args(options)
        .run()
}
