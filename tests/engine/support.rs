use battleship::engine::{Aiming, choose_shots};
use battleship::model::{Cell, CellSet, Fleet, Game, Intel, Naming, Rules, RulesSetup, Shot, Side, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn custom(rows: u8, cols: u8, ships: &[u8], touching: bool) -> Rules {
    let mut setup = RulesSetup::default();
    (setup.rows, setup.cols, setup.ships, setup.touching) = (rows, cols, ships.to_vec(), touching);
    Rules::new(setup).unwrap()
}

/// Rules of every kind, up to these sizes, whose fleet fits.
pub fn any_rules(side: u8, ships: usize, length: u8) -> impl Strategy<Value = Rules> {
    let turn = prop::sample::select(vec![Turn::Single, Turn::Again, Turn::Salvo]);
    let named = prop::sample::select(vec![Naming::Sunk, Naming::Hit]);
    (5..=side, 5..=side, prop::collection::vec(1..=length, 1..=ships), any::<bool>(), turn, named).prop_filter_map(
        "the fleet must fit",
        |(rows, cols, ships, touching, turn, named)| {
            let mut setup = RulesSetup::default();
            (setup.rows, setup.cols, setup.ships) = (rows, cols, ships);
            (setup.touching, setup.turn, setup.named) = (touching, turn, named);
            Rules::new(setup).ok().filter(|rules| rules.check_fit().is_ok())
        },
    )
}

/// The true answers to shots at these cells. Repeats and cells off the board are skipped.
pub fn answers(rules: &Rules, fleet: &Fleet, cells: impl IntoIterator<Item = Cell>) -> Vec<Shot> {
    let (mut shots, mut fired) = (Vec::new(), CellSet::EMPTY);
    for cell in cells {
        if rules.contains(cell) && !fired.contains(cell) {
            shots.push(Shot { cell, answer: fleet.answer(rules, fired, cell) });
            fired.insert(cell);
        }
    }
    shots
}

pub fn intel(rules: &Rules, shots: &[Shot]) -> Intel {
    Intel::new(rules, shots).unwrap()
}

/// Fires until the fleet is sunk. The game refuses any shot that breaks a rule.
pub fn hunt(rules: &Rules, fleet: &Fleet, mut aiming: Aiming) -> Vec<Shot> {
    let mut game = Game::solo(rules.clone(), fleet.clone()).unwrap();
    while game.winner().is_none() {
        aiming.count = game.shots_allowed();
        let cells = choose_shots(&game.intel(Side::First), &aiming).unwrap();
        assert_eq!(game.fire(&cells).unwrap().len(), aiming.count);
    }
    game.shots(Side::First)
}

pub fn shuffled(rules: &Rules, seed: u32) -> Fleet {
    Fleet::shuffled(rules, u64::from(seed) + (1 << 32)).unwrap()
}

/// The mean length of the hunts for seeds from 0.
pub fn mean_shots(games: u32, hunt: impl Fn(u32) -> Vec<Shot>) -> f64 {
    (0..games).map(|seed| hunt(seed).len()).sum::<usize>() as f64 / f64::from(games)
}
