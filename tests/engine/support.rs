//! Builders and generators for the engine's tests, and a slow, obvious way to list layouts.

use battleship::engine::{Aiming, choose_shots};
use battleship::model::{
    Cell, CellSet, Fleet, Game, Intel, Naming, Place, Rules, RulesSetup, Shot, Side, Turn,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn custom(rows: u8, cols: u8, ships: &[u8], touching: bool) -> Rules {
    let mut setup = RulesSetup::default();
    setup.rows = rows;
    setup.cols = cols;
    setup.ships = ships.to_vec();
    setup.touching = touching;
    Rules::new(setup).unwrap()
}

/// Returns the same board and fleet, with other rules for turns and answers.
pub fn with_turn_and_naming(rules: &Rules, turn: Turn, named: Naming) -> Rules {
    let mut setup = rules.setup().clone();
    setup.turn = turn;
    setup.named = named;
    Rules::new(setup).unwrap()
}

/// Generates rules of every kind, up to these sizes, whose fleet fits.
pub fn any_rules(side: u8, ships: usize, length: u8) -> impl Strategy<Value = Rules> {
    let turn = prop::sample::select(vec![Turn::Single, Turn::Again, Turn::Salvo]);
    let named = prop::sample::select(vec![Naming::Sunk, Naming::Hit]);
    (
        5..=side,
        5..=side,
        prop::collection::vec(1..=length, 1..=ships),
        any::<bool>(),
        turn,
        named,
    )
        .prop_filter_map(
            "the fleet must fit",
            |(rows, cols, ships, touching, turn, named)| {
                let mut setup = RulesSetup::default();
                setup.rows = rows;
                setup.cols = cols;
                setup.ships = ships;
                setup.touching = touching;
                setup.turn = turn;
                setup.named = named;
                Rules::new(setup)
                    .ok()
                    .filter(|rules| rules.check_fit().is_ok())
            },
        )
}

/// Returns the true answers to shots at these cells. Repeats and cells off the board are skipped.
pub fn answers(rules: &Rules, fleet: &Fleet, cells: impl IntoIterator<Item = Cell>) -> Vec<Shot> {
    let mut shots = Vec::new();
    let mut fired = CellSet::EMPTY;
    for cell in cells {
        if rules.contains(cell) && !fired.contains(cell) {
            shots.push(Shot {
                cell,
                answer: fleet.answer(rules, fired, cell),
            });
            fired.insert(cell);
        }
    }
    shots
}

/// Tries every place for every ship, and keeps the fleets that would have given these answers.
pub fn slow_layouts(rules: &Rules, shots: &[Shot]) -> Vec<Fleet> {
    fn extend(rules: &Rules, shots: &[Shot], places: &mut Vec<Place>, found: &mut Vec<Fleet>) {
        let Some(&length) = rules.ships().get(places.len()) else {
            let fleet = Fleet::new(rules, places.clone()).unwrap();
            let cells = fleet.cells();
            if shots
                .iter()
                .all(|shot| cells.contains(shot.cell) == shot.answer.is_hit())
                && answers(rules, &fleet, shots.iter().map(|shot| shot.cell)) == shots
            {
                found.push(fleet);
            }
            return;
        };
        let misses = shots
            .iter()
            .filter(|shot| !shot.answer.is_hit())
            .map(|shot| shot.cell)
            .collect();
        let closed = places.iter().fold(misses, |closed: CellSet, place| {
            closed | rules.claimed_by(place.cells())
        });
        for place in rules
            .places(length)
            .into_iter()
            .filter(|place| !place.cells().intersects(closed))
        {
            places.push(place);
            extend(rules, shots, places, found);
            places.pop();
        }
    }
    let mut found = Vec::new();
    extend(rules, shots, &mut Vec::new(), &mut found);
    found
}

pub fn intel(rules: &Rules, shots: &[Shot]) -> Intel {
    Intel::new(rules, shots).unwrap()
}

/// Fires until the fleet is sunk. The game refuses any shot that breaks a rule.
pub fn hunt(rules: &Rules, fleet: &Fleet, aiming: Aiming) -> Vec<Shot> {
    volleys(rules, fleet, aiming).concat()
}

/// Does what [`hunt`] does, but returns the shots volley by volley.
pub fn volleys(rules: &Rules, fleet: &Fleet, mut aiming: Aiming) -> Vec<Vec<Shot>> {
    let mut game = Game::solo(rules.clone(), fleet.clone()).unwrap();
    while game.winner().is_none() {
        aiming.count = game.shots_allowed();
        let cells = choose_shots(&game.intel(Side::First), &aiming).unwrap();
        assert_eq!(game.fire(&cells).unwrap().len(), aiming.count);
    }
    game.volleys()
        .iter()
        .map(|volley| volley.shots.clone())
        .collect()
}

pub fn shuffled(rules: &Rules, seed: u32) -> Fleet {
    Fleet::shuffled(rules, u64::from(seed) + (1 << 32)).unwrap()
}

/// Returns the mean length of the hunts for the seeds from 0.
pub fn mean_shots(games: u32, hunt: impl Fn(u32) -> Vec<Shot>) -> f64 {
    (0..games).map(|seed| hunt(seed).len()).sum::<usize>() as f64 / f64::from(games)
}
