//! The profile of a player, and the fleets that the admiral recognises.

use battleship::engine::coach::{CERTAIN, KnownFleet, ONE_SHOT, PlayerProfile};
use battleship::model::{Cell, Fleet, Preset};

use crate::support::shuffled;

#[test]
fn a_fleet_used_every_time_shows_and_costs_and_shuffled_ones_do_not() {
    let rules = Preset::Mini.rules();
    let hiding = |fleets: Vec<Fleet>| {
        PlayerProfile::of(&rules, &fleets, &[])
            .unwrap()
            .hiding
            .unwrap()
    };
    let favourite = shuffled(&rules, 0);
    let same = hiding(vec![favourite.clone(); 8]);
    let varied = hiding((1..9).map(|seed| shuffled(&rules, seed)).collect());
    for (cell, &chance) in rules.board().iter().zip(&same.map) {
        assert_eq!(
            chance > CERTAIN / 2,
            favourite.cells().contains(cell),
            "{cell:?}"
        );
    }
    assert!(same.cost > same.margin.max(5 * ONE_SHOT), "{same:?}");
    assert!(varied.cost.abs() < varied.margin, "{varied:?}");
}

#[test]
fn a_hunt_that_always_goes_the_same_way_shows_and_costs() {
    let rules = Preset::Mini.rules();
    let profile =
        PlayerProfile::of(&rules, &[], &vec![rules.board().iter().collect(); 12]).unwrap();
    let firing = profile.firing.unwrap();
    assert!(
        profile.hiding.is_none()
            && firing.map[0] == CERTAIN
            && firing.map.is_sorted_by(|a, b| a > b)
    );
    assert!(firing.cost > firing.margin, "{firing:?}");
}

#[test]
fn a_fleet_is_recalled_as_it_lay_or_mirrored() {
    let rules = Preset::Classic.rules();
    let past: Vec<Fleet> = (0..3).map(|seed| shuffled(&rules, seed)).collect();
    let flipped = past[0].places().iter().map(|place| {
        place
            .iter()
            .map(|cell| Cell::new(9 - cell.row, cell.col))
            .collect()
    });
    let flipped = Fleet::from_cells(&rules, &flipped.collect::<Vec<_>>()).unwrap();
    assert_eq!(
        KnownFleet::of(&rules, &past, &past[1]),
        Some(KnownFleet {
            games_ago: 2,
            mirrored: false
        })
    );
    assert_eq!(
        KnownFleet::of(&rules, &past, &flipped),
        Some(KnownFleet {
            games_ago: 3,
            mirrored: true
        })
    );
    assert_eq!(KnownFleet::of(&rules, &past, &shuffled(&rules, 3)), None);
}
