//! Plays seeded games on every core. The benchmark and the fitter share it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use battleship::engine::coach::ONE_SHOT;
use battleship::model::{Cell, CellSet, Fleet, Intel, Preset, Rules, Shot, Stock, Turn};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Plays the games, and returns their results in order. Each has a seed of its own, so the results do not depend on the
/// number of cores.
pub fn play<T: Send>(games: usize, seed: u32, game: impl Fn(&mut Random) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || -> Vec<(usize, T)> {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let seeded = |number| {
            (
                number,
                game(&mut Random::seed_from_u64(
                    u64::from(seed) << 32 | number as u64,
                )),
            )
        };
        numbers
            .take_while(|&number| number < games)
            .map(seeded)
            .collect()
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores()).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a game failed"))
            .collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Returns the presets without weapons, since the coach is fitted and measured on plain shots.
pub fn unarmed_presets() -> impl Iterator<Item = Preset> {
    Preset::ALL
        .iter()
        .copied()
        .filter(|preset| preset.rules().weapons() == Stock::NONE)
}

pub fn in_shots(hundredths: i32) -> f64 {
    f64::from(hundredths) / f64::from(ONE_SHOT)
}

pub fn shuffled(rules: &Rules, random: &mut Random) -> Fleet {
    Fleet::shuffled(rules, random.random()).expect("the fleet fits")
}

/// Returns the volleys that sink the fleet after the shots `before`. A salvo may always have a shot for each ship.
pub fn finish(
    rules: &Rules,
    fleet: &Fleet,
    before: &[Shot],
    choose: &mut dyn FnMut(&Intel, usize) -> Vec<Cell>,
) -> Vec<Vec<Shot>> {
    let count = if rules.turn() == Turn::Salvo {
        rules.ships().len()
    } else {
        1
    };
    let mut shots = before.to_vec();
    let mut volleys = Vec::new();
    let mut fired: CellSet = shots.iter().map(|shot| shot.cell).collect();
    while fleet.afloat(fired) > 0 {
        let first = shots.len();
        for cell in choose(
            &Intel::new(rules, &shots).expect("the answers are true"),
            count,
        ) {
            shots.push(Shot {
                cell,
                answer: fleet.answer(rules, fired, cell),
            });
            fired.insert(cell);
        }
        assert!(shots.len() > first, "no shot was chosen");
        volleys.push(shots[first..].to_vec());
    }
    volleys
}

/// A sample mean with its standard error.
#[derive(Clone, Copy)]
pub struct Mean {
    pub mean: f64,
    /// The standard error of the mean.
    pub error: f64,
}

impl Mean {
    pub fn of(figures: impl IntoIterator<Item = f64>) -> Mean {
        let figures: Vec<f64> = figures.into_iter().collect();
        let count = figures.len() as f64;
        let mean = figures.iter().sum::<f64>() / count;
        let spread = (figures
            .iter()
            .map(|figure| (figure - mean).powi(2))
            .sum::<f64>()
            / (count - 1.0))
            .sqrt();
        Mean {
            mean,
            error: spread / count.sqrt(),
        }
    }
}

/// Writes the mean with one decimal, unless the format gives a precision.
impl std::fmt::Display for Mean {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{:.*} ± {:.2}",
            out.precision().unwrap_or(1),
            self.mean,
            self.error
        )
    }
}
