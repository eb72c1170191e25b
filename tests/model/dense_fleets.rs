//! Fleets that barely fit their board, or do not fit it.

use battleship::model::{FitError, Fleet, Place, Preset, Rules};
use proptest::prelude::*;

use crate::support::{APART, TOUCHING, all_places, any_rules, clash, is_legal, rules, seeded};

fn assert_shuffles(rules: &Rules, seeds: impl IntoIterator<Item = u64>) {
    assert_eq!(rules.check_fit(), Ok(()), "{rules:?}");
    for seed in seeds {
        assert!(
            is_legal(rules, Fleet::shuffled(rules, seed).unwrap().places()),
            "{rules:?}, seed {seed}"
        );
    }
}

#[test]
fn tight_fleets_are_placed() {
    for rules in [
        Preset::German.rules(),
        rules(10, 10, &[4, 4, 4, 3, 3, 3, 3, 3], APART),
        rules(7, 7, &[5, 4, 3, 3, 2], APART),
        rules(5, 5, &[5; 5], TOUCHING),
        rules(5, 5, &[1; 9], APART),
        rules(10, 10, &[5; 20], TOUCHING),
        rules(15, 15, &[7; 16], APART),
        // The last ship fits only in the middle of a pinwheel.
        rules(5, 5, &[3, 3, 3, 3, 3, 3, 3, 3, 1], TOUCHING),
    ] {
        assert_shuffles(&rules, 0..10);
    }
}

#[test]
fn fleets_that_cannot_fit_are_said_not_to() {
    for rules in [
        rules(6, 6, &[3; 10], APART),
        rules(5, 5, &[1; 10], APART),
        rules(15, 15, &[8; 20], APART),
        // These have the area, but not the shape.
        rules(6, 6, &[4; 9], TOUCHING),
        rules(6, 13, &[8; 7], TOUCHING),
        rules(5, 9, &[8, 8, 8, 1], APART),
    ] {
        assert_eq!(rules.check_fit(), Err(FitError::CannotFit), "{rules:?}");
        assert_eq!(
            Fleet::shuffled(&rules, 1),
            Err(FitError::CannotFit),
            "{rules:?}"
        );
    }
}

/// Tries every place for every ship, taking equal ships in one order only.
fn has_layout(rules: &Rules, ships: &[u8], open: &[Place]) -> bool {
    let Some((&length, rest)) = ships.split_first() else {
        return true;
    };
    open.iter()
        .enumerate()
        .filter(|(_, place)| place.length() == length)
        .any(|(index, &place)| {
            let still_open: Vec<_> = open[index + 1..]
                .iter()
                .copied()
                .filter(|&other| !clash(rules, place, other))
                .collect();
            has_layout(rules, rest, &still_open)
        })
}

/// Generates small boards that the fleet nearly fills, with the longest ship first.
fn tight_rules() -> impl Strategy<Value = Rules> {
    (
        5..=6u8,
        5..=7u8,
        any::<bool>(),
        prop::collection::vec(0..12u8, 20),
    )
        .prop_map(|(rows, cols, touching, draws)| {
            let (margin, shortest) = if touching { (0, 4) } else { (1, 1) };
            let mut room = (rows + margin) * (cols + margin);
            let mut ships: Vec<u8> = draws
                .iter()
                .map(|draw| shortest + draw % (rows.max(cols) + 1 - shortest))
                .collect();
            ships.retain(|length| {
                room.checked_sub((length + margin) * (1 + margin))
                    .map(|left| room = left)
                    .is_some()
            });
            ships.sort_by(|one, other| other.cmp(one));
            rules(rows, cols, &ships, touching)
        })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_verdict_on_a_small_board_is_that_of_brute_force(rules in tight_rules()) {
        let open: Vec<_> = (1..=8).rev().flat_map(|length| all_places(&rules, length)).collect();
        let expected = if has_layout(&rules, rules.ships(), &open) { Ok(()) } else { Err(FitError::CannotFit) };
        prop_assert_eq!(rules.check_fit(), expected);
    }

    #[test]
    fn rules_that_are_accepted_always_start(rules in any_rules(15, 20), seed: u64) {
        if rules.check_fit().is_ok() {
            assert_shuffles(&rules, [seed]);
        }
    }

    /// Full boards are too large for brute force, but one cut into ships is known to fit.
    #[test]
    fn a_board_cut_into_ships_is_never_said_not_to_fit(
        (rows, cols, touching) in (5..=15u8, 5..=15u8, any::<bool>()),
        lengths in prop::collection::vec(1..=8u8, 20),
    ) {
        let margin = u8::from(!touching);
        let mut ships = Vec::new();
        let mut row = 0;
        let mut col = 0;
        for length in lengths {
            if row < rows {
                let length = length.min(cols - col);
                ships.push(length);
                col += length + margin;
                (row, col) = if col < cols { (row, col) } else { (row + 1 + margin, 0) };
            }
        }
        prop_assert_ne!(rules(rows, cols, &ships, touching).check_fit(), Err(FitError::CannotFit));
    }
}
