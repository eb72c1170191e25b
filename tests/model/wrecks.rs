//! What a shooter may conclude about sunk ships and the water around them.

use std::collections::HashSet;

use battleship::model::{
    Answer, Cell, Fleet, Game, Intel, IntelError, Naming, Place, Preset, Rules, Shot, Side,
};
use proptest::prelude::*;

use crate::support::{
    APART, TOUCHING, across, all_places, any_game, distance, down, rules, seeded,
};

fn intel_after(rules: &Rules, places: &[Place], cells: &[(u8, u8)]) -> Intel {
    let mut game = Game::solo(rules.clone(), Fleet::new(rules, places.to_vec()).unwrap()).unwrap();
    for &(row, col) in cells {
        game.fire(&[Cell::new(row, col)]).unwrap();
    }
    game.intel(Side::First)
}

#[test]
fn a_wreck_is_in_doubt_until_its_neighbour_is_certain() {
    let rules = rules(6, 6, &[2, 3], TOUCHING);
    let places = [across(0, 0, 2), across(0, 2, 3)];
    let cells = [(0, 0), (0, 2), (0, 1), (0, 3), (0, 4)];
    let in_doubt = intel_after(&rules, &places, &cells[..3]);
    assert!(in_doubt.is_sunk(0));
    assert_eq!(
        (in_doubt.wreck(0), in_doubt.wreck_cells()),
        (None, Cell::new(0, 1).into())
    );
    let settled = intel_after(&rules, &places, &cells);
    assert_eq!([settled.wreck(0), settled.wreck(1)], places.map(Some));
}

#[test]
fn a_hit_after_the_sinking_is_no_part_of_the_wreck() {
    let places = [across(0, 0, 2), down(0, 2, 3)];
    let intel = intel_after(
        &rules(6, 6, &[2, 3], TOUCHING),
        &places,
        &[(0, 0), (0, 1), (0, 2)],
    );
    assert_eq!(intel.wreck(0), Some(places[0]));
}

#[test]
fn where_ships_keep_apart_the_corners_of_a_hit_are_clear() {
    let clear =
        |touching| intel_after(&rules(5, 5, &[2], touching), &[down(0, 4, 2)], &[(1, 4)]).clear();
    assert_eq!(
        clear(APART).iter().collect::<Vec<_>>(),
        [Cell::new(0, 3), Cell::new(2, 3)]
    );
    assert!(clear(TOUCHING).is_empty());
}

#[test]
fn shots_that_cannot_have_happened_are_refused() {
    let error = |shots: &[(u8, Answer)]| {
        let shots: Vec<_> = shots
            .iter()
            .map(|&(col, answer)| Shot {
                cell: Cell::new(0, col),
                answer,
            })
            .collect();
        Intel::new(&Preset::Classic.rules(), &shots).err()
    };
    let hit = Answer::Hit(None);
    let sunk = Answer::Sunk(4);
    assert_eq!(error(&[(10, hit)]), Some(IntelError::OffBoard { shot: 0 }));
    assert_eq!(
        error(&[(0, hit), (0, hit)]),
        Some(IntelError::Repeated { shot: 1 })
    );
    assert_eq!(
        error(&[(0, Answer::Sunk(5))]),
        Some(IntelError::UnknownShip { shot: 0 })
    );
    assert_eq!(
        error(&[(0, Answer::Hit(Some(1)))]),
        Some(IntelError::Naming { shot: 0 })
    );
    assert_eq!(
        error(&[(0, hit), (2, sunk)]),
        Some(IntelError::NoWreck { shot: 1 })
    );
    assert_eq!(
        error(&[(0, hit), (1, sunk), (2, sunk)]),
        Some(IntelError::AlreadySunk { shot: 2 })
    );
}

/// The rule as written: a place fits if it covers the sinking shot, was all hit by then, and avoids the cells that
/// are certain to be another wreck's.
fn fitting_places(rules: &Rules, shots: &[Shot]) -> Vec<HashSet<Place>> {
    let mut fits = vec![HashSet::new(); rules.ships().len()];
    for (index, shot) in shots.iter().enumerate() {
        let Answer::Sunk(ship) = shot.answer else {
            continue;
        };
        let was_hit = |cell| {
            shots[..=index]
                .iter()
                .any(|shot| shot.cell == cell && shot.answer.is_hit())
        };
        let fitting =
            |place: &Place| place.iter().any(|cell| cell == shot.cell) && place.iter().all(was_hit);
        fits[ship] = all_places(rules, rules.ships()[ship])
            .into_iter()
            .filter(fitting)
            .collect();
    }
    loop {
        let before = fits.clone();
        let is_certain = |ship: usize, cell| {
            !before[ship].is_empty()
                && before[ship]
                    .iter()
                    .all(|place: &Place| place.iter().any(|part| part == cell))
        };
        for (ship, places) in fits.iter_mut().enumerate() {
            let taken =
                |cell| (0..before.len()).any(|other| other != ship && is_certain(other, cell));
            places.retain(|place| !place.iter().any(taken));
        }
        if fits == before {
            return fits;
        }
    }
}

fn check_conclusions(intel: &Intel, fleet: &Fleet) {
    let rules = intel.rules();
    let fits = fitting_places(rules, intel.shots());
    for (ship, &place) in fleet.places().iter().enumerate() {
        let sunk = place.cells().is_subset(intel.hits());
        assert_eq!(
            (
                intel.is_sunk(ship),
                intel.wreck_places(ship).contains(&place)
            ),
            (sunk, sunk)
        );
        if rules.touching() && rules.named() == Naming::Sunk {
            assert_eq!(
                intel
                    .wreck_places(ship)
                    .iter()
                    .copied()
                    .collect::<HashSet<_>>(),
                fits[ship]
            );
        } else {
            assert_eq!(intel.wreck(ship), sunk.then_some(place));
        }
    }
    let is_clear = |cell: &Cell| {
        intel
            .wreck_cells()
            .iter()
            .any(|part| distance(part, *cell) == 1)
            || intel
                .hits()
                .iter()
                .any(|hit| hit.row.abs_diff(cell.row) == 1 && hit.col.abs_diff(cell.col) == 1)
    };
    assert_eq!(
        intel.clear(),
        intel
            .unfired()
            .iter()
            .filter(|cell| !rules.touching() && is_clear(cell))
            .collect()
    );
    assert!(!intel.clear().intersects(fleet.cells()));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn conclusions_are_true_and_go_as_far_as_the_rules_say((rules, [fleet, _], order) in any_game(7, 8)) {
        let mut game = Game::solo(rules.clone(), fleet.clone()).unwrap();
        for cell in order {
            if game.fire(&[cell]).is_ok_and(|shots| shots[0].answer.is_hit()) {
                let intel = Intel::new(&rules, &game.shots(Side::First)).unwrap();
                prop_assert_eq!(&intel, &game.intel(Side::First));
                check_conclusions(&intel, &fleet);
            }
        }
    }
}
