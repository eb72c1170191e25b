use battleship::model::{Cell, CellSet, Fleet, Intel, Naming, Rules, RulesSetup, Shot, Turn};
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
