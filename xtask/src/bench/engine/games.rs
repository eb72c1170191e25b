//! Plays seeded games on every core. The benchmark and the fitter share it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use battleship::engine::coach::{ONE_SHOT, ReviewTotal};
use battleship::engine::internals::judge_hunt_roughly;
use battleship::model::{
    Cell, CellSet, Fleet, Game, Intel, Order, Rules, Shot, Side, Turn, Volley,
};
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

/// Returns the volleys that sink a shuffled fleet, weapons included. `choose` is given the number of shots allowed.
pub fn hunt(
    rules: &Rules,
    random: &mut Random,
    choose: &mut dyn FnMut(&Intel, usize, &mut Random) -> Order,
) -> Vec<Volley> {
    let mut game = Game::solo(rules.clone(), shuffled(rules, random)).expect("the fleet is legal");
    while game.winner().is_none() {
        let order = choose(&game.intel(Side::First), game.shots_allowed(), random);
        game.carry_out(&order).expect("the order is legal");
    }
    game.volleys().to_vec()
}

/// Returns the number of shots in a hunt, counting a weapon as one.
pub fn shot_count(hunt: &[Volley]) -> f64 {
    hunt.iter().map(Volley::shot_count).sum::<usize>() as f64
}

/// Returns the shots of a finished hunt with the luck taken out. It has the same mean as the shots, and varies far less.
pub fn rough_score(rules: &Rules, hunt: &[Volley]) -> f64 {
    let chunk = judge_hunt_roughly(rules, hunt).expect("the answers are true");
    in_shots(ReviewTotal::of([&chunk]).score)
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
