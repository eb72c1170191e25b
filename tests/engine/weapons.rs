//! The engine's play and odds with islands and weapons.

use battleship::engine::coach::{CERTAIN, hint, judge};
use battleship::engine::internals::strike_at_once;
use battleship::engine::{
    Aiming, EngineError, Hiding, Level, Reason, choose_shots, choose_strike, odds, place_fleet,
};
use battleship::model::{
    Answer, Cell, CellSet, Edge, Fleet, Game, Intel, Preset, Rules, Shot, Side, Sounding, Stock,
    Strike,
};
use proptest::prelude::*;

use crate::odds::check_against;
use crate::support::{any_rules, custom, intel, seeded, shuffled, slow_layouts};

type StrikeChooser = fn(&Intel, &Aiming) -> Result<Option<Strike>, EngineError>;

/// Adds some land and a stock to these rules, and keeps those in which the fleet still fits.
pub fn armed(
    rules: impl Strategy<Value = Rules>,
    stock: impl Strategy<Value = [u8; 3]>,
) -> impl Strategy<Value = Rules> {
    let land = prop::collection::vec((0..15u8, 0..15u8), 0..12);
    (rules, land, stock).prop_filter_map(
        "the fleet must fit",
        |(rules, land, [bombs, torpedoes, sonars])| {
            let mut setup = rules.setup().clone();
            setup.islands = land
                .iter()
                .map(|&(row, col)| Cell::new(row % rules.rows(), col % rules.cols()))
                .collect();
            setup.weapons = Stock::new(bombs, torpedoes, sonars);
            Rules::new(setup)
                .ok()
                .filter(|rules| rules.check_fit().is_ok())
        },
    )
}

/// Plays to the end. The game refuses any order that breaks a rule.
pub fn hunt(
    rules: &Rules,
    fleet: Fleet,
    mut aiming: Aiming,
    strike_chooser: StrikeChooser,
) -> Game {
    let mut game = Game::solo(rules.clone(), fleet).unwrap();
    while game.winner().is_none() {
        aiming.count = game.shots_allowed();
        let intel = game.intel(Side::First);
        match strike_chooser(&intel, &aiming).unwrap() {
            Some(strike) => game.strike(strike).unwrap().shots,
            None => game.fire(&choose_shots(&intel, &aiming).unwrap()).unwrap(),
        };
    }
    game
}

fn mean_turns(
    preset: Preset,
    level: Level,
    strike_chooser: StrikeChooser,
    games: u32,
    fleet: &dyn Fn(u32) -> Fleet,
) -> f64 {
    let turns = |seed| {
        hunt(
            &preset.rules(),
            fleet(seed),
            Aiming::new(level, seed),
            strike_chooser,
        )
        .volleys()
        .len()
    };
    (0..games).map(turns).sum::<usize>() as f64 / f64::from(games)
}

/// Returns the intel of these shots, with soundings made before them. Each is a row, a column and whether it found a
/// ship.
fn with_soundings(rules: &Rules, shots: &[Shot], said: &[(u8, u8, bool)]) -> Intel {
    let soundings: Vec<_> = said
        .iter()
        .map(|&(row, col, found)| Sounding::new(Cell::new(row, col), 0, found))
        .collect();
    intel(rules, shots).with_soundings(&soundings).unwrap()
}

/// Returns whether sonar would have said the same of this fleet.
fn sounds_alike(intel: &Intel, fleet: &Fleet) -> bool {
    intel.soundings().iter().all(|sounding| {
        let fired: CellSet = intel.shots()[..sounding.after]
            .iter()
            .map(|shot| shot.cell)
            .collect();
        let is_near = |cell: Cell| {
            cell.row.abs_diff(sounding.centre.row) <= 1
                && cell.col.abs_diff(sounding.centre.col) <= 1
        };
        (fleet.cells() - fired).iter().any(is_near) == sounding.found
    })
}

fn check_against_slow_count(intel: &Intel) {
    let mut fleets = slow_layouts(intel.rules(), intel.shots());
    fleets.retain(|fleet| sounds_alike(intel, fleet));
    check_against(intel, &fleets);
    let aimed = choose_shots(intel, &Aiming::new(Level::Hard, 0));
    assert_eq!(
        aimed.err(),
        fleets.is_empty().then_some(EngineError::Contradiction)
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_odds_match_the_slow_count_and_so_does_a_lie_by_sonar(
        rules in armed(any_rules(6, 3, 4), Just([2, 2, 9])),
        moves in prop::collection::vec((0..16usize, 0..6u8, 0..6u8), 1..14),
        seed: u32,
    ) {
        let mut game = Game::solo(rules.clone(), shuffled(&rules, seed)).unwrap();
        for (kind, row, col) in moves {
            let cell = Cell::new(row % rules.rows(), col % rules.cols());
            // Some are refused, which changes nothing.
            match kind {
                0 => _ = game.strike(Strike::Bomb(cell)),
                1 => _ = game.strike(Strike::Torpedo(Edge::ALL[usize::from(row + col) % 4], row.min(4))),
                2..6 => _ = game.fire(&[cell]),
                _ => _ = game.strike(Strike::Sonar(cell)),
            }
        }
        let told = game.intel(Side::First);
        check_against_slow_count(&told);
        let mut soundings = told.soundings().to_vec();
        if let Some(lie) = soundings.get_mut(seed as usize % 3) {
            lie.found = !lie.found;
            told.with_soundings(&soundings).iter().for_each(check_against_slow_count);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_level_plays_any_islands_and_weapons_to_the_end(
        rules in armed(any_rules(10, 7, 5), [0..4u8, 0..4u8, 0..10u8]),
        seed: u32,
    ) {
        let past = [shuffled(&rules, seed)];
        let hunted = [rules.board().iter().collect()];
        for &level in Level::ALL {
            let mut aiming = Aiming::new(level, seed);
            let mut hiding = Hiding::new(level, seed);
            aiming.past = &past[..seed as usize % 2];
            hiding.hunted = &hunted;
            let strike_chooser = if seed % 3 == 0 { strike_at_once } else { choose_strike };
            let game = hunt(&rules, place_fleet(&rules, &hiding).unwrap(), aiming, strike_chooser);
            prop_assert_eq!(choose_strike(&game.intel(Side::First), &aiming), Ok(None));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_coach_judges_plain_shots_by_all_that_weapons_found(
        rules in armed(any_rules(7, 3, 4), [0..2u8, 0..2u8, 1..5u8]),
        seed: u32,
    ) {
        let mut game = Game::solo(rules.clone(), shuffled(&rules, seed)).unwrap();
        for volley in hunt(&rules, shuffled(&rules, seed), Aiming::new(Level::Easy, seed), strike_at_once).volleys() {
            let before = game.intel(Side::First);
            game.carry_out(&volley.order()).unwrap();
            if volley.strike.is_none() {
                let odds = odds(&before).unwrap().cells;
                let chance = |cell: Cell| odds[usize::from(cell.row)][usize::from(cell.col)];
                let judged = judge(&before, std::slice::from_ref(&volley.shots)).unwrap().shots;
                for (shot, judged) in volley.shots.iter().zip(judged) {
                    prop_assert!((f64::from(judged.chance) / f64::from(CERTAIN) - chance(shot.cell)).abs() < 0.03);
                    prop_assert!(judged.why.reason != Reason::BesideShip || !judged.why.cells.is_empty());
                }
                prop_assert!(chance(hint(&before, 1, CellSet::EMPTY, CellSet::EMPTY).unwrap().shots[0].cell) > 0.0);
            }
        }
    }
}

#[test]
fn nine_echoes_are_counted_exactly_on_a_small_board() {
    let said: Vec<_> = (0..9)
        .map(|area| (1 + area / 3, 1 + area % 3, true))
        .collect();
    for touching in [true, false] {
        check_against_slow_count(&with_soundings(
            &custom(5, 5, &[3, 2], touching),
            &[],
            &said,
        ));
    }
}

#[test]
fn echoes_that_are_too_much_to_count_are_sampled_fairly() {
    // Five ships for five echoes far apart: one lies in each, so the cells beyond their reach are empty.
    let rules = custom(15, 15, &[2; 5], true);
    let said = [
        (2, 2, true),
        (2, 12, true),
        (7, 7, true),
        (12, 2, true),
        (12, 12, true),
    ];
    let apart = odds(&with_soundings(&rules, &[], &said)).unwrap();
    // A ship of two has 24 ways to lie in an echo, 4 of them on its centre.
    let layouts = 24f64.powi(5) * 120.0;
    assert!(
        !apart.exact && (apart.layouts.parse::<f64>().unwrap() / layouts - 1.0).abs() < 0.02,
        "{}",
        apart.layouts
    );
    assert!((apart.cells[7][7] - 4.0 / 24.0).abs() < 0.01 && apart.cells[7][2] == 0.0);
    let one_more = [&said[..], &[(7, 1, true)]].concat();
    assert_eq!(
        odds(&with_soundings(&rules, &[], &one_more)),
        Err(EngineError::Contradiction)
    );

    // Here several ships may share the echo. Its layouts are all those that a silence would rule out.
    let rules = Preset::Russian.rules();
    let [all, silent, echo] = [&[][..], &[(4, 4, false)], &[(4, 4, true)]].map(|said| {
        odds(&with_soundings(&rules, &[], said))
            .unwrap()
            .layouts
            .parse::<f64>()
            .unwrap()
    });
    assert!(
        ((silent + echo) / all - 1.0).abs() < 0.02,
        "{silent} and {echo} of {all}"
    );
}

#[test]
fn every_level_follows_up_an_echo_and_keeps_out_of_a_silence() {
    let rules = custom(10, 10, &[3, 2], true);
    let hit = [Shot {
        cell: Cell::new(4, 3),
        answer: Answer::Hit(None),
    }];
    for &level in Level::ALL {
        for seed in 0..8 {
            let aim = |intel: Intel| choose_shots(&intel, &Aiming::new(level, seed)).unwrap()[0];
            let cell = aim(with_soundings(&rules, &[], &[(1, 8, true)]));
            assert!(
                cell.row <= 2 && cell.col >= 7,
                "{level:?} fires at {cell:?}"
            );
            let cell = aim(with_soundings(
                &rules,
                &hit,
                &[(4, 5, false), (2, 3, false)],
            ));
            assert!(
                [Cell::new(4, 2), Cell::new(5, 3)].contains(&cell),
                "{level:?} fires at {cell:?}"
            );
        }
    }
}

#[test]
fn the_normal_level_aims_where_a_weapon_reaches_most_open_cells() {
    let rules = custom(7, 7, &[2], true);
    let misses = (0..7).filter(|&line| line != 5).map(|line| Shot {
        cell: Cell::new(line, line),
        answer: Answer::Miss,
    });
    let intel = intel(&rules, &misses.collect::<Vec<_>>());
    for (stock, most) in [
        (Stock::new(1, 0, 0), 5),
        (Stock::new(0, 1, 0), 7),
        (Stock::new(0, 0, 1), 9),
    ] {
        for seed in 0..5 {
            let strike = choose_strike(
                &intel.clone().with_stock(stock),
                &Aiming::new(Level::Normal, seed),
            )
            .unwrap();
            let reach: CellSet = strike.unwrap().reach(&rules).into_iter().collect();
            assert_eq!((reach & intel.unfired()).len(), most, "{strike:?}");
        }
    }
}

#[test]
fn a_bomb_is_not_worth_a_salvo_of_five() {
    let intel = intel(&Preset::Salvo.rules(), &[]).with_stock(Stock::new(1, 0, 0));
    for &level in &Level::ALL[1..] {
        let uses_it = [1, 5].map(|count| {
            let mut aiming = Aiming::new(level, 0);
            aiming.count = count;
            choose_strike(&intel, &aiming).unwrap().is_some()
        });
        assert_eq!(uses_it, [true, false], "{level:?}");
    }
}

#[test]
fn under_arsenal_every_level_gains_and_the_levels_stay_in_order() {
    // Half of the fleets are shuffled, and half keep their ships apart, as people tend to.
    let rules = Preset::Arsenal.rules();
    let apart = custom(10, 10, &[5, 4, 3, 3, 2], false);
    let fleet = |seed| {
        Fleet::new(
            &rules,
            shuffled([&rules, &apart][seed as usize % 2], seed)
                .places()
                .to_vec(),
        )
        .unwrap()
    };
    let turns: Vec<f64> = Level::ALL
        .iter()
        .map(|&level| mean_turns(Preset::Arsenal, level, choose_strike, 100, &fleet))
        .collect();
    assert!(
        turns.is_sorted_by(|weaker, stronger| weaker > stronger),
        "{turns:?}"
    );
    // Each is more than four turns quicker than it is unarmed.
    assert!(
        turns
            .iter()
            .zip([66.0, 50.0, 40.0, 38.0])
            .all(|(&turns, most)| turns < most),
        "{turns:?}"
    );
}

#[test]
fn weapons_kept_for_the_right_time_save_turns() {
    let fleet = |seed| shuffled(&Preset::Arsenal.rules(), seed);
    let [at_once, timed] = [strike_at_once, choose_strike].map(|strike_chooser: StrikeChooser| {
        mean_turns(Preset::Arsenal, Level::Hard, strike_chooser, 150, &fleet)
    });
    assert!(timed < at_once - 1.0, "{timed} against {at_once}");
}
