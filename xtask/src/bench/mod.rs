//! Runs the measurements. The engine's are a program of their own, in engine/.

use anyhow::Result;

use crate::process::{self, Run};
use crate::site::{self, Profile};

#[derive(clap::Subcommand)]
pub enum Part {
    /// The strength and speed of each level
    #[command(disable_help_flag = true)]
    Engine {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
}

pub fn run(part: Option<Part>) -> Result<()> {
    site::build(Profile::SHIPPED)?;
    match part {
        Some(Part::Engine { options }) => engine(&options),
        None => engine(&[]),
    }
}

fn engine(options: &[String]) -> Result<()> {
    let mut cargo = process::cargo();
    cargo.args(["run", "--release", "--package", "xtask", "--bin", "engine-bench"]);
    cargo.args(["--no-default-features", "--features", "engine-bench", "--"]).args(options).run()
}
