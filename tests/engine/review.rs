//! The skill score, and the costs of shots.

use std::collections::HashMap;

use battleship::engine::coach::{
    CERTAIN, Chances, ONE_SHOT, ReviewChunk, ReviewTotal, hint, judge, level_scores,
};
use battleship::engine::{
    Aiming, EngineError, Level, PerShipCells, Reason, Review, ReviewError, choose_shots, review,
};
use battleship::model::{Answer, Cell, CellSet, Fleet, Naming, Preset, Rules, Shot, Turn};
use proptest::prelude::*;

use crate::support::{
    answers, any_rules, custom, hunt, intel, seeded, shuffled, slow_layouts, volleys,
    with_turn_and_naming,
};

const NONE: CellSet = CellSet::EMPTY;

fn single_volleys(shots: &[Shot]) -> Vec<Vec<Shot>> {
    shots.iter().map(|&shot| vec![shot]).collect()
}

fn miss(row: u8, col: u8) -> Shot {
    Shot {
        cell: Cell::new(row, col),
        answer: Answer::Miss,
    }
}

fn mean_and_spread(figures: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let count = figures.clone().count() as f64;
    let mean = figures.clone().sum::<f64>() / count;
    (
        mean,
        (figures.map(|figure| (figure - mean).powi(2)).sum::<f64>() / count).sqrt(),
    )
}

fn reviews(rules: &Rules, level: Level, games: u32) -> Vec<Review> {
    (0..games)
        .map(|seed| {
            review(
                rules,
                &volleys(rules, &shuffled(rules, seed), Aiming::new(level, seed)),
            )
            .unwrap()
        })
        .collect()
}

#[test]
fn over_all_fleets_the_luck_comes_to_nothing() {
    for (rules, level) in [
        (custom(5, 5, &[4, 4], true), Level::Normal),
        (
            with_turn_and_naming(&custom(5, 5, &[5, 3], true), Turn::Salvo, Naming::Hit),
            Level::Hard,
        ),
        (custom(5, 5, &[5, 2], false), Level::Easy),
    ] {
        let fleets = slow_layouts(&rules, &[]);
        let judged = |fleet| {
            review(&rules, &volleys(&rules, fleet, Aiming::new(level, 1)))
                .unwrap()
                .luck
        };
        let (mean, spread) =
            mean_and_spread(fleets.iter().map(judged).collect::<Vec<_>>().into_iter());
        assert!(
            mean.abs() < 0.02 && spread > 1.0,
            "{mean} ± {spread} under {rules:?}"
        );
    }
}

#[test]
fn a_few_classic_games_tell_the_levels_apart() {
    let rules = Preset::Classic.rules();
    for (level, leeway, ratio) in [(Level::Hard, 1.5, 0.35), (Level::Normal, 4.0, 0.55)] {
        let reviews = reviews(&rules, level, 10);
        let (score, spread) = mean_and_spread(reviews.iter().map(|review| review.score));
        let (_, raw_spread) =
            mean_and_spread(reviews.iter().map(|review| review.shots.len() as f64));
        let known = level_scores(&rules).unwrap()[level as usize];
        assert!(
            (score - f64::from(known) / f64::from(ONE_SHOT)).abs() < leeway,
            "{level:?} scores {score}"
        );
        assert!(
            spread < ratio * raw_spread,
            "{level:?}: {spread} against {raw_spread}"
        );
    }
}

#[test]
fn a_hunt_cut_short_scores_about_as_the_whole_does() {
    let rules = Preset::Mini.rules();
    for level in [Level::Easy, Level::Hard] {
        let gaps = (0..40).map(|seed| {
            let hunt = volleys(&rules, &shuffled(&rules, seed), Aiming::new(level, seed));
            review(&rules, &hunt[..hunt.len().min(14)]).unwrap().score
                - review(&rules, &hunt).unwrap().score
        });
        let gap = gaps.sum::<f64>() / 40.0;
        assert!(gap.abs() < 2.0, "{level:?} is off by {gap}");
    }
}

#[test]
fn a_lost_hunt_that_began_at_the_edge_is_not_charged_for_the_edge_again() {
    let rules = Preset::Classic.rules();
    let mut even_squares: Vec<Cell> = rules
        .board()
        .iter()
        .filter(|cell| (cell.row + cell.col).is_multiple_of(2))
        .collect();
    even_squares.sort_by_key(|cell| cell.row.min(cell.col).min(9 - cell.row).min(9 - cell.col));
    let scores = (0..12).map(|seed| {
        let fleet = shuffled(&rules, seed);
        let mut shots = Vec::<Shot>::new();
        while shots.len() < 30 {
            let known = intel(&rules, &shots);
            let cell = if PerShipCells::of(&known).line_ends.is_empty() {
                *even_squares
                    .iter()
                    .find(|&&cell| known.unfired().contains(cell))
                    .unwrap()
            } else {
                choose_shots(&known, &Aiming::new(Level::Normal, seed)).unwrap()[0]
            };
            shots = answers(
                &rules,
                &fleet,
                shots.iter().map(|shot| shot.cell).chain([cell]),
            );
        }
        review(&rules, &single_volleys(&shots)).unwrap().score
    });
    // What the benchmark's "edge first" needs for a whole hunt.
    let gap = scores.sum::<f64>() / 12.0 - 54.6;
    assert!(gap.abs() < 3.0, "{gap}");
}

#[test]
fn a_hunt_cut_short_never_scores_more_shots_than_there_are_cells() {
    let rules = Preset::Mini.rules();
    let fleet = shuffled(&rules, 0);
    let shots = answers(&rules, &fleet, (rules.board() - fleet.cells()).iter());
    let Review { score, luck, .. } = review(&rules, &single_volleys(&shots)).unwrap();
    assert!(
        (score - luck - 49.0).abs() < 1e-9,
        "{score} with {luck} of luck"
    );
}

#[test]
fn no_shots_score_par_and_no_level_beats_it() {
    for rules in [
        Preset::Mini.rules(),
        Preset::Salvo.rules(),
        custom(8, 6, &[4, 2, 1], false),
    ] {
        let Review {
            par,
            score,
            luck,
            shots,
            ..
        } = review(&rules, &[]).unwrap();
        assert_eq!((score, luck, shots.len()), (par, 0.0, 0));
        assert!(
            level_scores(&rules)
                .into_iter()
                .flatten()
                .all(|level| f64::from(level) / f64::from(ONE_SHOT) >= par)
        );
    }
}

#[test]
fn par_under_custom_rules_is_what_following_the_hints_takes() {
    let rules = custom(7, 8, &[4, 3, 2], false);
    let scores = (0..12).map(|seed| {
        let fleet = shuffled(&rules, seed);
        let mut shots = Vec::new();
        while let Some(advice) = hint(&intel(&rules, &shots), 1, NONE, NONE)
            .unwrap()
            .shots
            .pop()
        {
            shots = answers(
                &rules,
                &fleet,
                shots.iter().map(|shot| shot.cell).chain([advice.cell]),
            );
        }
        review(&rules, &single_volleys(&shots)).unwrap().score
    });
    let score = scores.sum::<f64>() / 12.0;
    let par = review(&rules, &[]).unwrap().par;
    assert!(
        (score - par).abs() < 0.06 * par,
        "{score} against a par of {par}"
    );
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn any_rules_are_judged_the_same_whole_or_in_chunks(rules in any_rules(9, 7, 5), seed: u32, cut: usize) {
        let hunt = volleys(&rules, &shuffled(&rules, seed), Aiming::new(Level::Normal, seed));
        let (start, rest) = hunt.split_at(cut % hunt.len());
        let chunk = |before: &[Vec<Shot>], volleys| judge(&intel(&rules, &before.concat()), volleys).unwrap();
        let whole = chunk(&[], &hunt);
        let chunks = [chunk(&[], start), chunk(start, rest)];
        let total = ReviewTotal::of([&whole]);
        prop_assert_eq!(total.score - total.luck, hunt.concat().len() as i32 * ONE_SHOT);
        prop_assert_eq!(ReviewTotal::of(&chunks), total);
        prop_assert_eq!(chunks.map(|ReviewChunk { shots, .. }| shots).concat(), whole.shots);
    }
}

#[test]
fn fleets_that_leave_no_room_are_judged_too() {
    for rules in [
        custom(5, 5, &[5; 5], true),
        custom(7, 7, &[5, 4, 3, 3, 2], false),
        custom(6, 6, &[2; 18], true),
    ] {
        let review = reviews(&rules, Level::Hard, 1).remove(0);
        let cells = f64::from(rules.ships().iter().sum::<u8>());
        assert!(
            (cells..=rules.board().len() as f64).contains(&review.par),
            "{review:?}"
        );
        assert!((review.score - review.par).abs() < 4.0, "{review:?}");
    }
}

/// Returns the fewest misses, summed over these layouts, with which they can all be sunk after a shot at the cell.
fn fewest_misses(rules: &Rules, layouts: &[&Fleet], fired: CellSet, cell: Cell) -> usize {
    let mut by_answer: HashMap<Answer, Vec<&Fleet>> = HashMap::new();
    for fleet in layouts.iter() {
        by_answer
            .entry(fleet.answer(rules, fired, cell))
            .or_default()
            .push(fleet);
    }
    let fired = fired | cell.into();
    let later = |layouts: &Vec<&Fleet>| {
        let cells = || layouts.iter().map(|fleet| fleet.cells() - fired);
        // A sure hit is never worse than another shot.
        let sure = cells()
            .reduce(|all, cells| all & cells)
            .and_then(CellSet::first);
        let worth_trying = match sure {
            Some(cell) => CellSet::from(cell),
            None => cells().fold(NONE, |any, cells| any | cells),
        };
        worth_trying
            .iter()
            .map(|cell| fewest_misses(rules, layouts, fired, cell))
            .min()
            .unwrap_or(0)
    };
    by_answer.get(&Answer::Miss).map_or(0, Vec::len) + by_answer.values().map(later).sum::<usize>()
}

#[test]
fn costs_in_the_endgame_are_those_of_a_full_search() {
    let rules = custom(5, 5, &[3, 2], true);
    let mut costly = 0;
    for seed in 0..30 {
        let fleet = shuffled(&rules, seed);
        let shots = hunt(&rules, &fleet, Aiming::new(Level::Easy, seed));
        let mut positions =
            (6..shots.len()).map(|fired| (&shots[..fired], slow_layouts(&rules, &shots[..fired])));
        let Some((before, layouts)) = positions.find(|(_, layouts)| layouts.len() <= 6) else {
            continue;
        };
        let fired: CellSet = before.iter().map(|shot| shot.cell).collect();
        let possible = layouts
            .iter()
            .fold(NONE, |cells, fleet| cells | fleet.cells())
            - fired;
        let misses = |cell| {
            fewest_misses(&rules, &layouts.iter().collect::<Vec<_>>(), fired, cell) as i32
                * ONE_SHOT
        };
        let least = possible.iter().map(misses).min().unwrap();
        for cell in possible.iter() {
            let shot = Shot {
                cell,
                answer: fleet.answer(&rules, fired, cell),
            };
            let cost = judge(&intel(&rules, before), &[vec![shot]]).unwrap().shots[0].cost;
            let truly = (misses(cell) - least) / layouts.len() as i32;
            assert!(
                (cost - truly).abs() <= 1,
                "{cost} for {truly} at {cell:?} after {before:?}"
            );
            costly += usize::from(cost > 0);
        }
    }
    assert!(costly > 30, "only {costly} shots had a cost");
}

#[test]
fn shots_that_are_mirror_images_cost_the_same() {
    let rules = Preset::Classic.rules();
    let cost = |row, col| review(&rules, &[vec![miss(row, col)]]).unwrap().shots[0].cost;
    for (row, col) in [(4, 4), (2, 3), (0, 1)] {
        assert_eq!(
            [cost(col, row), cost(9 - row, col), cost(9 - row, 9 - col)],
            [cost(row, col); 3]
        );
    }
    assert!(cost(4, 4) < 0.05 && cost(0, 0) > 0.15);
}

#[test]
fn a_salvo_is_judged_the_same_in_any_order() {
    let rules = Preset::Salvo.rules();
    let mut volley = vec![miss(4, 4), miss(4, 5), miss(0, 0), miss(5, 5), miss(7, 2)];
    let verdicts = |volley: &[Shot]| -> Vec<_> {
        review(&rules, &[volley.to_vec()])
            .unwrap()
            .shots
            .iter()
            .map(|shot| (shot.cost, shot.better, shot.why))
            .collect()
    };
    let mut forwards = verdicts(&volley);
    assert!(
        forwards
            .iter()
            .any(|(.., why)| why.reason == Reason::Overlap),
        "{forwards:?}"
    );
    volley.reverse();
    forwards.reverse();
    assert_eq!(verdicts(&volley), forwards);
}

#[test]
fn hopeless_shots_in_a_last_salvo_are_wasted() {
    let rules = with_turn_and_naming(&custom(5, 5, &[2, 1, 1], true), Turn::Salvo, Naming::Sunk);
    let shot = |col, answer| Shot {
        cell: Cell::new(0, col),
        answer,
    };
    let first = vec![
        shot(3, Answer::Sunk(1)),
        shot(4, Answer::Sunk(2)),
        shot(0, Answer::Hit(None)),
    ];
    let last = vec![shot(1, Answer::Sunk(0)), miss(1, 0), miss(4, 4)];
    let review = review(&rules, &[first, last]).unwrap();
    assert_eq!(
        review.shots[3..]
            .iter()
            .map(|shot| shot.chance)
            .collect::<Vec<_>>(),
        [0.5, 0.5, 0.0]
    );
    assert_eq!(
        review.shots[3..]
            .iter()
            .map(|shot| shot.cost)
            .collect::<Vec<_>>(),
        [0.0, 0.0, 1.0]
    );
    assert!((review.score - review.luck - 6.0).abs() < 1e-9);
}

#[test]
fn a_hint_passes_over_marks_and_gives_the_chance_of_the_odds() {
    for (preset, count) in [(Preset::Mini, 1), (Preset::Russian, 1), (Preset::Salvo, 4)] {
        let rules = preset.rules();
        let shots = hunt(&rules, &shuffled(&rules, 1), Aiming::new(Level::Normal, 1));
        let known = intel(&rules, &shots[..5]);
        let cells = |count, aimed, marked| -> CellSet {
            hint(&known, count, aimed, marked)
                .unwrap()
                .shots
                .iter()
                .map(|advice| advice.cell)
                .collect()
        };
        let best = cells(count, NONE, NONE);
        let other = hint(&known, count, NONE, best).unwrap();
        let odds = Chances::of(&known).unwrap();
        assert_eq!((other.shots.len(), other.exact), (count, odds.exact));
        for advice in other.shots {
            assert!(!best.contains(advice.cell) && (1..CERTAIN).contains(&advice.chance));
            assert!(advice.chance.abs_diff(odds.at(advice.cell)) <= 1);
        }
        assert!(count == 1 || !cells(1, best, NONE).intersects(best));
    }
}

#[test]
fn malformed_and_impossible_hunts_are_refused() {
    let rules = Preset::Mini.rules();
    let refusal = |volleys: &[Vec<Shot>]| review(&rules, volleys).unwrap_err();
    assert_eq!(
        refusal(&[vec![miss(0, 0)], vec![]]),
        ReviewError::ShotCount { volley: 1, most: 1 }
    );
    assert_eq!(
        refusal(&[vec![miss(0, 0), miss(0, 1)]]),
        ReviewError::ShotCount { volley: 0, most: 1 }
    );
    assert!(matches!(
        refusal(&single_volleys(&[miss(0, 0), miss(0, 0)])),
        ReviewError::Shots(_)
    ));
    let walled_in = [
        miss(0, 1),
        miss(1, 0),
        Shot {
            answer: Answer::Hit(None),
            ..miss(0, 0)
        },
    ];
    assert_eq!(
        refusal(&single_volleys(&walled_in)),
        ReviewError::Engine(EngineError::Contradiction)
    );

    let mut shots = hunt(&rules, &shuffled(&rules, 0), Aiming::new(Level::Hard, 0));
    shots.push(Shot {
        cell: intel(&rules, &shots).unfired().first().unwrap(),
        answer: Answer::Miss,
    });
    assert_eq!(
        refusal(&single_volleys(&shots)),
        ReviewError::Over {
            volley: shots.len() - 1
        }
    );
}
