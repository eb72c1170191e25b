//! What the admiral learns from a player's earlier fleets and hunts.

use battleship::engine::{Aiming, Hiding, Level, place_fleet};
use battleship::model::{Cell, Direction, Fleet, Place, Preset, Rules, Shot};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::{custom, hunt, mean_shots, shuffled};

fn admiral_hunt(fleet: &Fleet, past: &[Fleet], seed: u32) -> Vec<Shot> {
    let mut aiming = Aiming::new(Level::Admiral, seed);
    aiming.past = past;
    hunt(&Preset::Classic.rules(), fleet, aiming)
}

/// Returns the shots that the admiral saves by knowing a player's earlier fleets. It hunts the last fleet of each
/// player.
fn shots_saved(players: u32, fleets: impl Fn(u32) -> Vec<Fleet>) -> f64 {
    let [stranger, known] = [0, 1].map(|knows| {
        mean_shots(players, |player| {
            let fleets = fleets(player);
            let (fleet, past) = fleets.split_last().unwrap();
            admiral_hunt(fleet, &past[..past.len() * knows], player)
        })
    });
    stranger - known
}

/// Returns fleets drawn from the places that a player with this habit would use.
fn with_habit(player: u32, habit: impl Fn(&Place) -> bool) -> Vec<Fleet> {
    let rules = Preset::Classic.rules();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(player.into());
    let liked = |&length: &u8| rules.places(length).into_iter().filter(&habit).collect();
    let choices: Vec<Vec<Place>> = rules.ships().iter().map(liked).collect();
    let draw = || {
        choices
            .iter()
            .map(|places| places[random.random_range(0..places.len())])
            .collect()
    };
    std::iter::repeat_with(draw)
        .filter_map(|places| Fleet::new(&rules, places).ok())
        .take(9)
        .collect()
}

#[test]
fn a_fleet_used_again_is_sunk_with_hardly_a_miss() {
    let rules = Preset::Classic.rules();
    let mean = mean_shots(20, |seed| {
        admiral_hunt(&shuffled(&rules, seed), &[shuffled(&rules, seed)], seed)
    });
    assert!(mean < 19.0, "{mean}");
}

#[test]
fn a_fleet_used_again_in_mirror_image_is_recognised() {
    let rules = Preset::Classic.rules();
    let flip = |cell: Cell| Cell::new(cell.row, 9 - cell.col);
    let saved = shots_saved(20, |player| {
        let fleet = shuffled(&rules, player);
        let flipped = fleet
            .places()
            .iter()
            .map(|place| Place::between(flip(place.start()), flip(place.end())).unwrap());
        vec![Fleet::new(&rules, flipped.collect()).unwrap(), fleet]
    });
    assert!(saved > 10.0, "{saved}");
}

#[test]
fn a_preference_for_one_direction_is_learnt() {
    let saved = shots_saved(150, |player| {
        with_habit(player, |place| place.direction() == Direction::Down)
    });
    assert!(saved > 2.0, "{saved}");
}

#[test]
fn a_preference_for_cells_that_no_common_habit_covers_is_learnt() {
    let saved = shots_saved(100, |player| {
        with_habit(player, |place| {
            place
                .iter()
                .all(|cell| cell.row != 4 && cell.col != 4 && cell.col != 5)
        })
    });
    assert!(saved > 2.0, "{saved}");
}

#[test]
fn an_answer_does_not_depend_on_earlier_calls() {
    let rules = Preset::Classic.rules();
    let fleet = shuffled(&rules, 1);
    let past = [shuffled(&rules, 1), shuffled(&rules, 2)];
    let play = || {
        (
            admiral_hunt(&fleet, &past, 5),
            place_fleet(&rules, &Hiding::new(Level::Admiral, 5)),
        )
    };
    let first = play();
    let mini = Preset::Mini.rules();
    hunt(
        &mini,
        &place_fleet(&mini, &Hiding::new(Level::Admiral, 5)).unwrap(),
        Aiming::new(Level::Admiral, 5),
    );
    assert_ne!(admiral_hunt(&fleet, &past[1..], 5), first.0);
    assert_eq!(play(), first);
}

#[test]
fn fleets_made_for_other_rules_teach_nothing() {
    let fleet = shuffled(&Preset::Classic.rules(), 1);
    let strays = [
        shuffled(&Preset::Mini.rules(), 1),
        shuffled(&custom(15, 15, &[8; 5], true), 1),
    ];
    assert_eq!(
        admiral_hunt(&fleet, &strays, 1),
        admiral_hunt(&fleet, &[], 1)
    );
}

fn hide(rules: &Rules, level: Level, seed: u32, hunted: &[Vec<Cell>]) -> Fleet {
    let mut hiding = Hiding::new(level, seed);
    hiding.hunted = hunted;
    place_fleet(rules, &hiding).unwrap()
}

#[test]
fn the_admiral_hides_away_from_where_this_player_starts() {
    let rules = Preset::Classic.rules();
    // Lost games, in which the player got through all but two rows, with a stray cell and an empty hunt among them.
    let mut hunted = vec![
        rules
            .board()
            .iter()
            .take(80)
            .chain([Cell::new(200, 200)])
            .collect::<Vec<_>>();
        12
    ];
    hunted.push(Vec::new());
    let bottom = |level| {
        let safe = |fleet: Fleet| fleet.places().iter().any(|place| place.start().row >= 8);
        (0..60)
            .filter(|&seed| safe(hide(&rules, level, seed, &hunted)))
            .count()
    };
    let [shuffle, admiral] = [Level::Hard, Level::Admiral].map(bottom);
    assert!(admiral > 50 && shuffle < 40, "{admiral} against {shuffle}");
}

#[test]
fn the_admirals_fleet_outlasts_a_shuffle_against_a_stranger() {
    let rules = Preset::Classic.rules();
    let [shuffle, admiral] = [Level::Hard, Level::Admiral].map(|level| {
        mean_shots(250, |seed| {
            hunt(
                &rules,
                &hide(&rules, level, seed, &[]),
                Aiming::new(Level::Hard, seed),
            )
        })
    });
    assert!(admiral > shuffle + 1.0, "{admiral} against {shuffle}");
}
