//! Runs one stage of `cargo xtask fit`, which starts this program, optimised, at the top of the repository.
//!
//! Every stage starts from nothing but its seed and the stages before it. docs/engine.md has the method.

mod admiral;
mod coach;
#[path = "../bench/engine/games.rs"]
mod games;
mod levels;
mod random_player;
mod regression;
mod returns;
#[expect(
    dead_code,
    reason = "the other strategies are kept for judging the fit"
)]
#[path = "../bench/engine/strategies.rs"]
mod strategies;
mod trainer;

use std::fs;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Options {
    stage: Stage,
    /// Games to play, in percent of the usual number
    effort: usize,
    seed: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Stage {
    Admiral,
    Coach,
    Levels,
}

impl Options {
    /// Scales the usual number of games by the effort.
    fn games(&self, usual: usize) -> usize {
        (usual * self.effort / 100).max(2)
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (name, source) = match options.stage {
        Stage::Admiral => ("admiral", admiral::fit(&options)),
        Stage::Coach => ("coach", coach::fit(&options)),
        Stage::Levels => ("levels", levels::fit(&options)),
    };
    let path = format!("src/engine/fitted/{name}.rs");
    fs::write(&path, source).with_context(|| path.clone())?;
    println!("Wrote {path}");
    Ok(())
}
