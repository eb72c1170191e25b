//! The shots that each level chooses, and how strong each level is.

use battleship::engine::coach::{ONE_SHOT, ReviewTotal};
use battleship::engine::internals::judge_roughly;
use battleship::engine::{Aiming, EngineError, Hiding, Level, choose_shots, place_fleet};
use battleship::model::{Answer, Cell, Direction, Fleet, Place, Preset, Shot};
use proptest::prelude::*;

use crate::support::{
    answers, any_rules, custom, hunt, intel, mean_shots, seeded, shuffled, volleys,
};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_level_plays_any_rules_to_the_end(rules in any_rules(15, 20, 8), seed: u32) {
        let past = [shuffled(&rules, seed)];
        for &level in Level::ALL {
            let mut aiming = Aiming::new(level, seed);
            aiming.past = &past[..seed as usize % 2];
            let shots = hunt(&rules, &place_fleet(&rules, &Hiding::new(level, seed)).unwrap(), aiming);
            prop_assert_eq!(choose_shots(&intel(&rules, &shots), &aiming), Ok(Vec::new()));
        }
    }
}

#[test]
fn every_level_plays_fleets_that_leave_no_room() {
    for rules in [
        custom(5, 5, &[5; 5], true),
        custom(7, 7, &[5, 4, 3, 3, 2], false),
        custom(6, 6, &[2; 18], true),
    ] {
        for &level in Level::ALL {
            hunt(
                &rules,
                &place_fleet(&rules, &Hiding::new(level, 1)).unwrap(),
                Aiming::new(level, 2),
            );
        }
    }
}

#[test]
fn the_levels_are_as_strong_as_they_say() {
    let rules = Preset::Classic.rules();
    for (level, range) in [
        (Level::Easy, 65.0..75.0),
        (Level::Normal, 52.0..58.0),
        (Level::Hard, 43.0..46.0),
    ] {
        let mean = mean_shots(400, |seed| {
            hunt(&rules, &shuffled(&rules, seed), Aiming::new(level, seed))
        });
        assert!(range.contains(&mean), "{level:?} takes {mean}");
    }
}

#[test]
fn the_admiral_keeps_its_strength_on_shuffled_fleets() {
    // With the luck taken out, these few games give the mean to about 0.15.
    for (preset, games, most) in [(Preset::Classic, 60, 44.9), (Preset::German, 6, 48.8)] {
        let rules = preset.rules();
        let score = |seed| {
            let hunt = volleys(
                &rules,
                &shuffled(&rules, seed),
                Aiming::new(Level::Admiral, seed),
            );
            ReviewTotal::of([&judge_roughly(&intel(&rules, &[]), &hunt).unwrap()]).score
        };
        let mean =
            f64::from((0..games).map(score).sum::<i32>()) / f64::from(ONE_SHOT) / f64::from(games);
        assert!(mean < most, "{mean} under {preset:?} rules");
    }
}

#[test]
fn on_a_small_board_the_admiral_does_not_trail_the_hard_level() {
    for (preset, games) in [
        (Preset::Mini, 150),
        (Preset::Small, 10),
        (Preset::Medium, 6),
    ] {
        let rules = preset.rules();
        let [hard, admiral] = [Level::Hard, Level::Admiral].map(|level| {
            let score = |seed| {
                let hunt = volleys(&rules, &shuffled(&rules, seed), Aiming::new(level, seed));
                ReviewTotal::of([&judge_roughly(&intel(&rules, &[]), &hunt).unwrap()]).score
            };
            (0..games).map(score).sum::<i32>()
        });
        assert!(
            admiral <= hard,
            "{admiral} against {hard} under {preset:?} rules"
        );
    }
}

#[test]
fn the_admiral_keeps_its_lead_on_fleets_that_never_touch() {
    let rules = Preset::Classic.rules();
    let apart = custom(10, 10, &[5, 4, 3, 3, 2], false);
    let fleet = |seed| Fleet::new(&rules, shuffled(&apart, seed).places().to_vec()).unwrap();
    let mean = mean_shots(100, |seed| {
        hunt(&rules, &fleet(seed), Aiming::new(Level::Admiral, seed))
    });
    assert!(mean < 42.0, "{mean}, where the hard level takes 44.6");
}

#[test]
fn the_admiral_beats_hard_at_salvo_and_russian() {
    for rules in [Preset::Salvo.rules(), Preset::Russian.rules()] {
        let [hard, admiral] = [Level::Hard, Level::Admiral].map(|level| {
            mean_shots(120, |seed| {
                hunt(&rules, &shuffled(&rules, seed), Aiming::new(level, seed))
            })
        });
        assert!(admiral < hard - 0.5, "{admiral} against {hard}");
    }
}

#[test]
fn ships_side_by_side_are_both_sunk_before_the_search_goes_on() {
    let rules = custom(10, 10, &[3, 3], true);
    let fleet = Fleet::new(
        &rules,
        [0, 1]
            .map(|col| Place::new(Cell::new(0, col), 3, Direction::Down))
            .to_vec(),
    )
    .unwrap();
    for &level in Level::ALL {
        for seed in 0..10 {
            // Two hits in a line, but on different ships.
            let mut cells = vec![Cell::new(1, 0), Cell::new(1, 1)];
            while fleet.afloat(cells.iter().copied().collect()) > 0 {
                let so_far = intel(&rules, &answers(&rules, &fleet, cells.clone()));
                cells.extend(choose_shots(&so_far, &Aiming::new(level, seed)).unwrap());
            }
            assert!(
                cells.iter().all(|cell| cell.row < 5 && cell.col < 4),
                "{level:?} strays: {cells:?}"
            );
        }
    }
}

#[test]
fn under_russian_rules_two_hits_keep_the_shots_on_their_line() {
    let shots = [4, 5].map(|col| Shot {
        cell: Cell::new(8, col),
        answer: Answer::Hit(None),
    });
    for &level in &Level::ALL[1..] {
        for seed in 0..10 {
            let cell = choose_shots(
                &intel(&Preset::Russian.rules(), &shots),
                &Aiming::new(level, seed),
            )
            .unwrap()[0];
            assert!(
                [Cell::new(8, 3), Cell::new(8, 6)].contains(&cell),
                "{level:?} fires at {cell:?}"
            );
        }
    }
}

#[test]
fn under_russian_rules_no_shot_lands_beside_a_wreck() {
    let rules = Preset::Russian.rules();
    for &level in &Level::ALL[1..] {
        for seed in 0..5 {
            let shots = hunt(&rules, &shuffled(&rules, seed), Aiming::new(level, seed));
            for (before, shot) in shots.iter().enumerate() {
                assert!(
                    !intel(&rules, &shots[..before]).clear().contains(shot.cell),
                    "{level:?}"
                );
            }
        }
    }
}

#[test]
fn every_level_reports_a_contradiction() {
    let shots = [
        (0, 1, Answer::Miss),
        (1, 0, Answer::Miss),
        (0, 0, Answer::Hit(None)),
    ];
    let shots = shots.map(|(row, col, answer)| Shot {
        cell: Cell::new(row, col),
        answer,
    });
    for &level in Level::ALL {
        let aimed = choose_shots(
            &intel(&Preset::Classic.rules(), &shots),
            &Aiming::new(level, 0),
        );
        assert_eq!(aimed, Err(EngineError::Contradiction));
    }
}

#[test]
fn a_volley_has_the_shots_asked_for_or_all_that_are_left() {
    for &level in Level::ALL {
        for (count, expected) in [(0, 0), (7, 7), (500, 49)] {
            let mut aiming = Aiming::new(level, 0);
            aiming.count = count;
            let mut cells = choose_shots(&intel(&Preset::Mini.rules(), &[]), &aiming).unwrap();
            assert_eq!(cells.len(), expected);
            cells.sort();
            cells.dedup();
            assert_eq!(cells.len(), expected);
        }
    }
}
