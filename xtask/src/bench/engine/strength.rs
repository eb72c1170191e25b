//! The games that measure each level's strength.

use std::fmt;

use battleship::engine::{Aiming, Hiding, Level, choose_shots, choose_strike, place_fleet};
use battleship::model::{Cell, Fleet, Game, Rules, Side};
use indicatif::ProgressBar;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::families::Family;
use crate::games::{self, Mean};

/// The shots that each game took.
pub struct Results(pub Vec<usize>);

/// The settings that every measurement of strength shares.
pub struct Benchmark {
    pub games: usize,
    pub seed: u32,
    pub progress: ProgressBar,
}

impl Benchmark {
    /// Hunts for a family's fleets, having seen `earlier_games` earlier ones. Every level meets the same fleets.
    pub fn attack(
        &self,
        rules: &Rules,
        level: Level,
        family: Family,
        earlier_games: usize,
    ) -> Results {
        self.run(&|random| {
            let fleets = family.fleets(rules, earlier_games + 1, random);
            hunt(
                rules,
                &fleets[earlier_games],
                level,
                &fleets[..earlier_games],
                random,
            )
            .0
        })
    }

    /// Hides from a hunter whose `earlier_games` earlier hunts were for shuffled fleets.
    pub fn defend(
        &self,
        rules: &Rules,
        hider: Level,
        hunter: Level,
        earlier_games: usize,
    ) -> Results {
        self.run(&|random| {
            let earlier = Family::Uniform.fleets(rules, earlier_games, random);
            let hunted: Vec<_> = earlier
                .iter()
                .map(|fleet| hunt(rules, fleet, hunter, &[], random).1)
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
            .0
        })
    }

    fn run(&self, game: &(dyn Fn(&mut Random) -> usize + Sync)) -> Results {
        Results(games::play(self.games, self.seed, |random| {
            self.progress.inc(1);
            game(random)
        }))
    }
}

/// Plays one hunt. Returns the shots spent, with every salvo counted in full and a weapon as one, and the cells fired
/// at.
fn hunt(
    rules: &Rules,
    fleet: &Fleet,
    level: Level,
    past: &[Fleet],
    random: &mut Random,
) -> (usize, Vec<Cell>) {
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
    (
        spent,
        game.shots(Side::First)
            .iter()
            .map(|shot| shot.cell)
            .collect(),
    )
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
