//! Boards with islands.

use battleship::model::{
    Cell, CellSet, FireError, FitError, Fleet, FleetError, Game, Place, Rules, RulesError,
};
use proptest::prelude::*;

use crate::support::{TOUCHING, across, all_places, any_rules, clash, is_legal, rules, seeded};

pub fn with_islands(rules: &Rules, land: &[(u8, u8)]) -> Rules {
    let mut setup = rules.setup().clone();
    setup.islands = land
        .iter()
        .map(|&(row, col)| Cell::new(row % rules.rows(), col % rules.cols()))
        .collect();
    Rules::new(setup).unwrap()
}

/// Returns whether the fleet fits, by trying every place for every ship.
fn fits(rules: &Rules, placed: &mut Vec<Place>) -> bool {
    let Some(&length) = rules.ships().get(placed.len()) else {
        return true;
    };
    all_places(rules, length).into_iter().any(|place| {
        if place.cells().intersects(rules.islands())
            || placed.iter().any(|&other| clash(rules, place, other))
        {
            return false;
        }
        placed.push(place);
        let found = fits(rules, placed);
        placed.pop();
        found
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_fleet_fits_among_islands_exactly_when_a_search_of_every_layout_finds_one(
        rules in any_rules(6, 4),
        land in prop::collection::vec((0..6u8, 0..6u8), 1..16),
        seed: u64,
    ) {
        let rules = with_islands(&rules, &land);
        if fits(&rules, &mut Vec::new()) {
            let fleet = Fleet::shuffled(&rules, seed).unwrap();
            prop_assert_eq!(rules.check_fit(), Ok(()));
            prop_assert!(is_legal(&rules, fleet.places()) && !fleet.cells().intersects(rules.islands()));
        } else {
            prop_assert_eq!(rules.check_fit(), Err(FitError::CannotFit));
        }
    }
}

#[test]
fn no_ship_lies_and_no_shot_falls_on_an_island() {
    let rules = with_islands(&rules(5, 5, &[3], TOUCHING), &[(0, 1)]);
    assert_eq!(
        Fleet::new(&rules, vec![across(0, 0, 3)]),
        Err(FleetError::Aground { ship: 0 })
    );
    let mut game = Game::solo(
        rules.clone(),
        Fleet::new(&rules, vec![across(0, 2, 3)]).unwrap(),
    )
    .unwrap();
    assert_eq!(
        game.fire(&[Cell::new(0, 1)]),
        Err(FireError::Island(Cell::new(0, 1)))
    );
    assert_eq!(game.intel(game.turn()).unfired().len(), 24);

    let mut setup = rules.setup().clone();
    setup.islands = CellSet::from(Cell::new(5, 0));
    assert_eq!(Rules::new(setup), Err(RulesError::IslandOffBoard));
}
