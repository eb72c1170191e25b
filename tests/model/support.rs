//! Builders, generators, and slow, obvious twins of the model's logic.

use battleship::model::{Cell, Direction, Fleet, Letters, Naming, Place, Rules, RulesSetup, Turn};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub const TOUCHING: bool = true;
pub const APART: bool = false;

/// Returns a configuration that gives the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn setup(rows: u8, cols: u8, ships: &[u8], touching: bool) -> RulesSetup {
    let mut setup = RulesSetup::default();
    setup.rows = rows;
    setup.cols = cols;
    setup.ships = ships.to_vec();
    setup.touching = touching;
    setup
}

pub fn rules(rows: u8, cols: u8, ships: &[u8], touching: bool) -> Rules {
    Rules::new(setup(rows, cols, ships, touching)).unwrap()
}

pub fn across(row: u8, col: u8, length: u8) -> Place {
    Place::new(Cell::new(row, col), length, Direction::Across)
}

pub fn down(row: u8, col: u8, length: u8) -> Place {
    Place::new(Cell::new(row, col), length, Direction::Down)
}

/// Generates rules within the limits, whose fleet may or may not fit.
pub fn any_rules(largest_side: u8, most_ships: usize) -> impl Strategy<Value = Rules> {
    let board = (
        5..=largest_side,
        5..=largest_side,
        prop::collection::vec(1..=8u8, 1..=most_ships),
        any::<bool>(),
    );
    let play = (
        select(&[Turn::Single, Turn::Again, Turn::Salvo]),
        select(&[Naming::Sunk, Naming::Hit]),
    );
    let labels = (select(&[Letters::Columns, Letters::Rows]), 0..=1u8);
    (board, play, labels).prop_map(
        |((rows, cols, ships, touching), (turn, named), (letters, first_number))| {
            let ships: Vec<u8> = ships
                .iter()
                .map(|length| (length - 1) % rows.max(cols) + 1)
                .collect();
            let mut setup = setup(rows, cols, &ships, touching);
            setup.turn = turn;
            setup.named = named;
            setup.letters = letters;
            setup.first_number = first_number;
            Rules::new(setup).unwrap()
        },
    )
}

/// Generates rules that fit, two fleets for them, and the board's cells in a random order.
pub fn any_game(
    largest_side: u8,
    most_ships: usize,
) -> impl Strategy<Value = (Rules, [Fleet; 2], Vec<Cell>)> {
    let fitting = any_rules(largest_side, most_ships)
        .prop_filter("the fleet fits", |rules| rules.check_fit().is_ok());
    (fitting, any::<[u64; 2]>()).prop_flat_map(|(rules, seeds)| {
        let fleets = seeds.map(|seed| Fleet::shuffled(&rules, seed).unwrap());
        let order = Just(rules.board().iter().collect::<Vec<_>>()).prop_shuffle();
        (Just(rules), Just(fleets), order)
    })
}

/// Returns the Chebyshev distance: the number of king's moves from one cell to another.
pub fn distance(one: Cell, other: Cell) -> u8 {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col))
}

pub fn clash(rules: &Rules, one: Place, other: Place) -> bool {
    one.iter().any(|a| {
        other
            .iter()
            .any(|b| distance(a, b) <= u8::from(!rules.touching()))
    })
}

pub fn is_legal(rules: &Rules, places: &[Place]) -> bool {
    places
        .iter()
        .map(|place| place.length())
        .eq(rules.ships().iter().copied())
        && places.iter().all(|place| {
            place
                .iter()
                .all(|cell| cell.row < rules.rows() && cell.col < rules.cols())
        })
        && (0..places.len()).all(|ship| {
            places[..ship]
                .iter()
                .all(|&other| !clash(rules, places[ship], other))
        })
}

/// Returns every place for a ship, found without the model's help.
pub fn all_places(rules: &Rules, length: u8) -> Vec<Place> {
    let starts = (0..rules.rows()).flat_map(|row| (0..rules.cols()).map(move |col| (row, col)));
    let mut places: Vec<_> = starts
        .flat_map(|(row, col)| [across(row, col, length), down(row, col, length)])
        .collect();
    places.dedup();
    places.retain(|place| place.end().row < rules.rows() && place.end().col < rules.cols());
    places
}
