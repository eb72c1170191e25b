//! The skill score of players who leave their hits, and of games with weapons.

use battleship::engine::coach::{ONE_SHOT, ReviewTotal, hint, judge_hunt};
use battleship::engine::{
    Aiming, Level, Reason, Review, choose_shots, choose_strike, review, review_game,
};
use battleship::model::{
    Cell, CellSet, Edge, Game, Preset, Rules, RulesSetup, Side, Stock, Strike,
};
use proptest::prelude::*;

use crate::support::{any_rules, custom, seeded, shuffled};

const GAMES: u32 = 24;
/// The number of shots after which a game of the mini rules is lost.
const LOST_AFTER: usize = 16;

/// Returns the cells in an order that depends only on the seed.
fn in_random_order(cells: CellSet, seed: u32) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    cells.sort_by_key(|cell| {
        let number = (u64::from(seed) << 16 | u64::from(cell.row) << 8 | u64::from(cell.col)) + 1;
        let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    });
    cells
}

/// Fires at these cells whatever the answers, and then plays as the level does, until the fleet is sunk.
fn play(rules: &Rules, search: CellSet, level: Level, seed: u32) -> Game {
    let mut game = Game::solo(rules.clone(), shuffled(rules, seed)).unwrap();
    let mut search = in_random_order(search, seed).into_iter();
    while game.winner().is_none() {
        let intel = game.intel(Side::First);
        let aiming = Aiming::new(level, seed);
        if let Some(cell) = search.next() {
            game.fire(&[cell]).unwrap();
        } else if let Some(strike) = choose_strike(&intel, &aiming).unwrap() {
            game.strike(strike).unwrap();
        } else {
            game.fire(&choose_shots(&intel, &aiming).unwrap()).unwrap();
        }
    }
    game
}

fn even_squares(rules: &Rules) -> CellSet {
    let cells = rules.water().iter();
    cells
        .filter(|cell| (cell.row + cell.col).is_multiple_of(2))
        .collect()
}

fn review_of_first(game: &Game, shots: usize) -> Review {
    let volleys = game.volleys().iter().take(shots);
    let volleys: Vec<_> = volleys.map(|volley| volley.shots.clone()).collect();
    review(game.rules(), &volleys).unwrap()
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

fn spread(figures: &[f64]) -> f64 {
    let middle = mean(figures);
    mean(&Vec::from_iter(
        figures.iter().map(|figure| (figure - middle).powi(2)),
    ))
    .sqrt()
}

fn shots(games: &[Game]) -> Vec<f64> {
    games
        .iter()
        .map(|game| game.shot_count(Side::First) as f64)
        .collect()
}

fn with_weapons(rules: &Rules, weapons: Stock) -> Rules {
    let mut setup: RulesSetup = rules.setup().clone();
    setup.weapons = weapons;
    Rules::new(setup).unwrap()
}

#[test]
fn a_lost_game_of_random_fire_scores_as_random_fire_does() {
    let rules = Preset::Classic.rules();
    let lost = |seed| review_of_first(&play(&rules, rules.water(), Level::Normal, seed), 30).score;
    let scores: Vec<f64> = (0..8).map(lost).collect();
    // The last of 17 ship cells among 100 comes at 17 × 101 / 18 on average.
    assert!((mean(&scores) - 95.4).abs() < 5.0, "{scores:?}");
}

#[test]
fn a_search_that_may_never_be_followed_up_gets_a_range_that_holds_both_ends() {
    let rules = Preset::Classic.rules();
    for seed in 0..3 {
        let game = play(&rules, even_squares(&rules), Level::Normal, seed);
        let lost = review_of_first(&game, 30);
        let [low, high] = lost.range.expect("one game cannot tell");
        // Such a player averages 61 if they then finish the ships, and 95 if they go on at random.
        assert!(
            (low - 61.0).abs() < 4.0 && (high - 95.4).abs() < 4.0,
            "{low} to {high}"
        );
        assert!((low..69.0).contains(&lost.score), "{}", lost.score);
    }
}

#[test]
fn the_score_of_a_player_who_leaves_hits_varies_less_than_their_shots() {
    let rules = Preset::Mini.rules();
    for search in [even_squares(&rules), rules.water()] {
        let games: Vec<Game> = (0..GAMES)
            .map(|seed| play(&rules, search, Level::Normal, seed))
            .collect();
        let reviews = games.iter().map(|game| review_of_first(game, usize::MAX));
        let scores: Vec<f64> = reviews.map(|review| review.score).collect();
        let shots = shots(&games);
        assert!(
            spread(&scores) < spread(&shots),
            "{scores:?} against {shots:?}"
        );
        assert!(
            (mean(&scores) - mean(&shots)).abs() < 1.0,
            "{scores:?} against {shots:?}"
        );
    }
}

#[test]
fn a_player_who_finishes_their_ships_gets_no_range() {
    let rules = Preset::Mini.rules();
    for seed in 0..GAMES {
        let game = play(&rules, CellSet::EMPTY, Level::Hard, seed);
        assert_eq!(
            review_of_first(&game, LOST_AFTER).range,
            None,
            "seed {seed}"
        );
    }
}

#[test]
fn weapons_lower_par_and_the_score_of_those_who_use_them() {
    let plain = Preset::Mini.rules();
    let armed = with_weapons(&plain, Stock::new(1, 1, 1));
    let games: Vec<Game> = (0..GAMES)
        .map(|seed| play(&armed, CellSet::EMPTY, Level::Hard, seed))
        .collect();
    let reviews: Vec<Review> = games
        .iter()
        .map(|game| review_game(game, Side::First).unwrap())
        .collect();
    let scores: Vec<f64> = reviews.iter().map(|review| review.score).collect();
    let par = reviews[0].par;
    assert!(par < review(&armed, &[]).unwrap().par - 3.0, "{par}");
    assert!(
        (mean(&scores) - par).abs() < 1.5,
        "{scores:?} against {par}"
    );
    assert!(spread(&scores) < 0.7 * spread(&shots(&games)), "{scores:?}");
}

#[test]
fn each_misuse_of_a_weapon_has_its_reason_and_a_better_move() {
    let rules = Preset::Arsenal.rules();
    for (strike, reason) in [
        (Strike::Bomb(Cell::new(4, 4)), Reason::WeaponWellUsed),
        (Strike::Bomb(Cell::new(0, 0)), Reason::WeaponMisaimed),
        (Strike::Torpedo(Edge::Left, 4), Reason::WeaponWellUsed),
        (Strike::Torpedo(Edge::Top, 0), Reason::WeaponMisaimed),
        (Strike::Sonar(Cell::new(4, 4)), Reason::WeaponEarly),
    ] {
        let mut game = Game::solo(rules.clone(), shuffled(&rules, 1)).unwrap();
        game.strike(strike).unwrap();
        let judged = review_game(&game, Side::First).unwrap().shots[0];
        assert_eq!(judged.why.reason, reason, "{strike:?}");
        assert_eq!(
            judged.better_strike.is_some(),
            reason == Reason::WeaponMisaimed
        );
        assert_eq!(judged.better.is_some(), reason == Reason::WeaponEarly);
    }
}

#[test]
fn sonar_is_wasted_on_a_ship_that_is_found_and_keeping_it_too_long_is_a_fault() {
    let rules = with_weapons(&custom(6, 6, &[3], true), Stock::new(1, 1, 1));
    let fleet = shuffled(&rules, 1);
    let middle = fleet.places()[0].iter().nth(1).unwrap();
    let mut game = Game::solo(rules.clone(), fleet).unwrap();
    let best = hint(&game.intel(Side::First), 1, CellSet::EMPTY, CellSet::EMPTY).unwrap();
    game.fire(
        &best
            .shots
            .iter()
            .map(|advice| advice.cell)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    if game.intel(Side::First).hits().is_empty() {
        game.fire(&[middle]).unwrap();
    }
    game.strike(Strike::Sonar(middle)).unwrap();
    let shots = review_game(&game, Side::First).unwrap().shots;
    assert_eq!(
        (shots[0].why.reason, shots[0].better_strike),
        (Reason::WeaponUnused, best.strike)
    );
    assert_eq!(shots[shots.len() - 1].why.reason, Reason::WeaponWasted);
}

#[test]
fn a_player_who_follows_the_hints_misuses_no_weapon() {
    let rules = with_weapons(&Preset::Mini.rules(), Stock::new(1, 1, 2));
    for seed in 0..8 {
        let mut game = Game::solo(rules.clone(), shuffled(&rules, seed)).unwrap();
        while game.winner().is_none() {
            let best = hint(&game.intel(Side::First), 1, CellSet::EMPTY, CellSet::EMPTY).unwrap();
            match best.strike {
                Some(strike) => drop(game.strike(strike).unwrap()),
                None => drop(game.fire(&[best.shots[0].cell]).unwrap()),
            }
        }
        assert_ne!(game.stock(Side::First), rules.weapons());
        for shot in review_game(&game, Side::First).unwrap().shots {
            assert!(
                !shot.why.reason.is_fault() && shot.better_strike.is_none(),
                "{shot:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_hunt_is_scored_the_same_whole_or_in_chunks(rules in any_rules(8, 5, 4), seed: u32, end: usize, cut: usize) {
        let rules = with_weapons(&rules, Stock::new(1, 1, 1));
        let search = if seed.is_multiple_of(2) { even_squares(&rules) } else { CellSet::EMPTY };
        let game = play(&rules, search, Level::Easy, seed);
        let hunt = &game.volleys()[..=end % game.volleys().len()];
        let cut = cut % hunt.len();
        let chunk = |volleys| judge_hunt(&rules, hunt, volleys).unwrap();
        let total = ReviewTotal::of([&chunk(0..hunt.len())]);
        prop_assert_eq!(ReviewTotal::of(&[chunk(0..cut), chunk(cut..hunt.len())]), total);
        let so_far = hunt.len() as i32 * ONE_SHOT + total.luck;
        prop_assert_eq!(total.score == so_far, hunt.len() == game.volleys().len());
        prop_assert!(total.score >= so_far);
    }
}
