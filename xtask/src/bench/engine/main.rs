//! `cargo xtask bench engine`, which builds dist/ and then runs this program optimised, at the top of the repository.

use battleship::engine::{Aiming, Level, choose_shots};
use battleship::model::{Fleet, Game, Preset, Side};

const GAMES: u32 = 200;

fn main() -> anyhow::Result<()> {
    let rules = Preset::Classic.rules();
    for &level in Level::ALL {
        let mut shots = 0;
        for seed in 0..GAMES {
            let mut game = Game::solo(rules.clone(), Fleet::shuffled(&rules, (GAMES + seed).into())?)?;
            while game.winner().is_none() {
                shots += game.fire(&choose_shots(&game.intel(Side::First), &Aiming::new(level, seed))?)?.len();
            }
        }
        println!("{}: {:.1} shots to win", level.name(), shots as f64 / f64::from(GAMES));
    }
    Ok(())
}
