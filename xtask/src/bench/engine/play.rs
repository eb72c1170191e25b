//! Plays games on every core, and sums them up.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use battleship::engine::{Aiming, Hiding, Level, choose_shots, place_fleet};
use battleship::model::{Cell, Fleet, Game, Rules, Side};
use indicatif::ProgressBar;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::families::Family;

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
            let hunted: Vec<_> = earlier.iter().map(|fleet| hunt(rules, fleet, hunter, &[], random).1).collect();
            let mut hiding = Hiding::new(hider, random.random());
            hiding.hunted = &hunted;
            hunt(rules, &place_fleet(rules, &hiding).expect("the presets fit"), hunter, &[], random).0
        })
    }

    /// Each game has a seed of its own, so the results do not depend on the number of cores.
    fn run(&self, play: &(dyn Fn(&mut Random) -> usize + Sync)) -> Results {
        let next = AtomicUsize::new(0);
        let work = || {
            let games = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let games = games.take_while(|&game| game < self.games).inspect(|_| self.progress.inc(1));
            games.map(|game| play(&mut Random::seed_from_u64(u64::from(self.seed) << 32 | game as u64))).collect()
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..cores()).map(|_| scope.spawn::<_, Vec<usize>>(work)).collect();
            Results(workers.into_iter().flat_map(|worker| worker.join().expect("a game failed")).collect())
        })
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The shots spent, with every salvo counted in full, and the cells fired at.
fn hunt(rules: &Rules, fleet: &Fleet, level: Level, past: &[Fleet], random: &mut Random) -> (usize, Vec<Cell>) {
    let mut game = Game::solo(rules.clone(), fleet.clone()).expect("the fleet is for these rules");
    let mut aiming = Aiming::new(level, random.random());
    aiming.past = past;
    let (mut spent, mut fired) = (0, Vec::new());
    while game.winner().is_none() {
        aiming.count = game.shots_allowed();
        let cells = choose_shots(&game.intel(Side::First), &aiming).expect("the answers are true");
        game.fire(&cells).expect("the engine fires legal shots");
        spent += aiming.count;
        fired.extend(cells);
    }
    (spent, fired)
}

impl Results {
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<usize>() as f64 / self.0.len() as f64
    }

    /// The share of the games won within so many shots.
    pub fn won_within(&self, shots: usize) -> f64 {
        self.0.iter().filter(|&&taken| taken <= shots).count() as f64 / self.0.len() as f64
    }
}

/// The mean and its standard error.
impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mean, games) = (self.mean(), self.0.len() as f64);
        let variance = self.0.iter().map(|&shots| (shots as f64 - mean).powi(2)).sum::<f64>() / (games - 1.0);
        write!(out, "{mean:.1} ± {:.2}", (variance / games).sqrt())
    }
}
