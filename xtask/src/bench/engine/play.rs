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

pub struct Arena {
    pub games: usize,
    pub seed: u32,
    pub progress: ProgressBar,
}

impl Arena {
    /// Hunts for a family's fleets, having seen `known` earlier ones. Every level meets the same fleets.
    pub fn attack(&self, rules: &Rules, level: Level, family: Family, known: usize) -> Results {
        self.run(&|random| {
            let fleets = family.fleets(rules, known + 1, random);
            hunt(rules, &fleets[known], level, &fleets[..known], random).0
        })
    }

    /// Hides from a hunter whose `known` earlier hunts were for shuffled fleets.
    pub fn defend(&self, rules: &Rules, hider: Level, hunter: Level, known: usize) -> Results {
        self.run(&|random| {
            let earlier = Family::Uniform.fleets(rules, known, random);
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

/// The shots spent, with every salvo counted in full and a weapon as one, and the cells fired at.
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

    /// The share of the games won within so many shots.
    pub fn won_within(&self, shots: usize) -> f64 {
        self.0.iter().filter(|&&taken| taken <= shots).count() as f64 / self.0.len() as f64
    }
}

/// The mean and its standard error.
impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.mean().fmt(out)
    }
}
