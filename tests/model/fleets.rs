//! The limits of the rules, and the checks on a fleet.

use battleship::model::{Cell, Fleet, FleetError, Game, Place, Preset, Rules, RulesError, Side};
use proptest::prelude::*;

use crate::support::{APART, TOUCHING, across, any_rules, down, is_legal, rules, seeded, setup};

#[test]
fn rules_past_a_limit_name_it() {
    let check = |rows, cols, ships: &[u8]| Rules::new(setup(rows, cols, ships, TOUCHING)).map(drop);
    assert_eq!(check(5, 15, &[8; 20]), Ok(()));
    assert_eq!(check(15, 5, &[1]), Ok(()));
    for (rows, cols) in [(4, 10), (16, 10), (10, 4), (10, 16)] {
        assert_eq!(check(rows, cols, &[2]), Err(RulesError::BoardSize));
    }
    assert_eq!(check(10, 10, &[]), Err(RulesError::ShipCount));
    assert_eq!(check(10, 10, &[1; 21]), Err(RulesError::ShipCount));
    assert_eq!(check(10, 10, &[2, 0]), Err(RulesError::ShipLength));
    assert_eq!(check(10, 10, &[9]), Err(RulesError::ShipLength));
    assert_eq!(check(5, 5, &[6]), Err(RulesError::LongerThanBoard(6)));
}

#[test]
fn each_preset_is_valid_and_known_by_its_name_and_its_rules() {
    for &preset in Preset::ALL {
        assert_eq!(
            Rules::new(preset.rules().setup().clone()),
            Ok(preset.rules())
        );
        assert_eq!(Preset::from_name(preset.name()), Some(preset));
        assert_eq!(Preset::of(&preset.rules()), Some(preset));
    }
}

#[test]
fn an_illegal_fleet_says_why() {
    let with = |second, touching| {
        Fleet::new(
            &rules(5, 6, &[3, 2], touching),
            vec![across(0, 0, 3), second],
        )
        .map(drop)
    };
    assert_eq!(
        with(down(0, 2, 2), TOUCHING),
        Err(FleetError::Overlap { ship: 1, other: 0 })
    );
    assert_eq!(
        with(down(1, 3, 2), APART),
        Err(FleetError::Touching { ship: 1, other: 0 })
    );
    assert_eq!(with(down(1, 3, 2), TOUCHING), Ok(()));
    assert_eq!(with(across(4, 4, 2), APART), Ok(()));
    assert_eq!(
        with(down(4, 4, 2), APART),
        Err(FleetError::OffBoard { ship: 1 })
    );
    assert_eq!(
        with(across(255, 255, 2), APART),
        Err(FleetError::OffBoard { ship: 1 })
    );
    assert_eq!(
        with(across(3, 0, 3), APART),
        Err(FleetError::Shape { ship: 1, length: 2 })
    );
}

#[test]
fn only_an_unbroken_straight_line_is_a_ship() {
    let place = |cells: &[(u8, u8)]| {
        Place::from_cells(
            &cells
                .iter()
                .map(|&(row, col)| Cell::new(row, col))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(place(&[(3, 1), (1, 1), (2, 1)]), Some(down(1, 1, 3)));
    for cells in [
        &[][..],
        &[(0, 0), (0, 2)],
        &[(0, 0), (1, 1)],
        &[(0, 0), (0, 0), (0, 2)],
        &[(0, 0), (0, 255)],
    ] {
        assert_eq!(place(cells), None, "{cells:?}");
    }
}

#[test]
fn a_game_refuses_a_fleet_made_for_other_rules() {
    let fleets =
        [Preset::Classic, Preset::Mini].map(|preset| Fleet::shuffled(&preset.rules(), 1).unwrap());
    let game = Game::new(Preset::Classic.rules(), fleets, Side::First);
    assert_eq!(
        game,
        Err(FleetError::ShipCount {
            expected: 5,
            found: 3
        })
    );
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn exactly_the_legal_layouts_are_fleets(rules in any_rules(15, 3), starts in any::<[(u8, u8, bool); 3]>()) {
        let places: Vec<_> = (rules.ships().iter().zip(starts))
            .map(|(&length, (row, col, turned))| {
                (if turned { down } else { across })(row % rules.rows(), col % rules.cols(), length)
            })
            .collect();
        prop_assert_eq!(Fleet::new(&rules, places.clone()).is_ok(), is_legal(&rules, &places));
    }
}
