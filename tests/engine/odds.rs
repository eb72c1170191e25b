//! The odds, checked against a slow and obvious count, and against known counts.

use battleship::engine::{EngineError, Odds, odds};
use battleship::model::{Answer, Cell, CellSet, FitError, Fleet, Intel, Preset, Rules, Shot};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{answers, any_rules, custom, intel, seeded, slow_layouts};

fn check_against_slow_count(intel: &Intel) {
    check_against(intel, &slow_layouts(intel.rules(), intel.shots()));
}

/// Checks the odds against all the fleets that are still possible.
pub fn check_against(intel: &Intel, fleets: &[Fleet]) {
    let layouts: Vec<CellSet> = fleets.iter().map(Fleet::cells).collect();
    if layouts.is_empty() {
        return assert_eq!(odds(intel), Err(EngineError::Contradiction));
    }
    let odds = odds(intel).unwrap();
    assert_eq!(
        (odds.exact, odds.layouts),
        (true, layouts.len().to_string())
    );
    for cell in intel.rules().board().iter() {
        let chance = layouts.iter().filter(|cells| cells.contains(cell)).count() as f64
            / layouts.len() as f64;
        assert!(
            (odds.cells[usize::from(cell.row)][usize::from(cell.col)] - chance).abs() < 1e-12,
            "{cell:?}"
        );
    }
}

fn cells(side: u8, count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Cell>> {
    prop::collection::vec(
        (0..side, 0..side).prop_map(|(row, col)| Cell::new(row, col)),
        count,
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn true_answers_match_the_slow_count(rules in any_rules(6, 3, 4), seed: u64, fired in cells(6, 0..40)) {
        let fleet = Fleet::shuffled(&rules, seed).unwrap();
        check_against_slow_count(&intel(&rules, &answers(&rules, &fleet, fired)));
    }

    #[test]
    fn crowded_wrecks_match_the_slow_count(seed: u64, fired in cells(5, 35..70)) {
        let rules = custom(5, 5, &[3, 3, 2, 2, 2], true);
        let fleet = Fleet::shuffled(&rules, seed).unwrap();
        check_against_slow_count(&intel(&rules, &answers(&rules, &fleet, fired)));
    }

    #[test]
    fn a_lie_matches_the_slow_count(rules in any_rules(6, 3, 4), seed: u64, fired in cells(5, 10..40), lie: usize) {
        let mut shots = answers(&rules, &Fleet::shuffled(&rules, seed).unwrap(), fired);
        let lie = lie % shots.len();
        shots[lie].answer = if shots[lie].answer.is_hit() { Answer::Miss } else { Answer::Hit(None) };
        if let Ok(intel) = Intel::new(&rules, &shots) {
            check_against_slow_count(&intel);
        }
    }
}

fn number(value: &Value) -> u8 {
    value.as_u64().unwrap() as u8
}

fn read_shot(shot: &Value) -> Shot {
    let ship = shot["ship"].as_u64().map(|ship| ship as usize);
    let answer = match shot["result"].as_str().unwrap() {
        "miss" => Answer::Miss,
        "hit" => Answer::Hit(ship),
        _ => Answer::Sunk(ship.unwrap()),
    };
    Shot {
        cell: Cell::new(number(&shot["cell"][0]), number(&shot["cell"][1])),
        answer,
    }
}

#[test]
fn known_positions_are_counted_exactly() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/odds.json")).unwrap();
    for case in cases {
        let name = &case["name"];
        let given = &case["rules"];
        let rules = given
            .as_str()
            .and_then(Preset::from_name)
            .map(Preset::rules)
            .unwrap_or_else(|| {
                let ships: Vec<u8> = given["ships"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(number)
                    .collect();
                custom(
                    number(&given["rows"]),
                    number(&given["cols"]),
                    &ships,
                    given["touching"] == true,
                )
            });
        let shots: Vec<Shot> = case["shots"]
            .as_array()
            .unwrap()
            .iter()
            .map(read_shot)
            .collect();
        let odds = odds(&intel(&rules, &shots)).unwrap();
        assert_eq!(
            (odds.exact, odds.layouts.as_str()),
            (true, case["layouts"].as_str().unwrap()),
            "{name}"
        );
        let total: f64 = odds.layouts.parse().unwrap();
        for (chance, covering) in odds
            .cells
            .concat()
            .iter()
            .zip(case["covering"].as_array().unwrap())
        {
            assert!(
                (chance - covering.as_f64().unwrap() / total).abs() < 1e-12,
                "{name}"
            );
        }
    }
}

#[test]
fn the_empty_russian_board_is_estimated_closely() {
    let odds = odds(&intel(&Preset::Russian.rules(), &[])).unwrap();
    assert!(!odds.exact);
    assert!(
        (odds.layouts.parse::<f64>().unwrap() / (1_855_545_978_831_780.0 * 288.0) - 1.0).abs()
            < 0.02
    );
}

#[test]
fn a_count_beyond_every_integer_type_is_written_in_full() {
    // 225 × 224 × … × 206. Every draw has the same choices, so the estimate is off only by rounding.
    let layouts = odds(&intel(&custom(15, 15, &[1; 20], true), &[]))
        .unwrap()
        .layouts;
    assert!(layouts.bytes().all(|digit| digit.is_ascii_digit()));
    assert!(
        (layouts.parse::<f64>().unwrap() / (206..=225).map(f64::from).product::<f64>() - 1.0).abs()
            < 1e-6
    );
}

#[test]
fn a_hit_walled_in_by_misses_is_a_contradiction_where_odds_are_estimated() {
    let shot = |row, col, answer| Shot {
        cell: Cell::new(row, col),
        answer,
    };
    let shots = [
        shot(9, 8, Answer::Miss),
        shot(8, 9, Answer::Miss),
        shot(9, 9, Answer::Hit(None)),
    ];
    for preset in [Preset::Classic, Preset::Russian, Preset::German] {
        assert_eq!(
            odds(&intel(&preset.rules(), &shots)),
            Err(EngineError::Contradiction)
        );
    }
}

#[test]
fn a_fleet_that_cannot_fit_is_not_blamed_on_the_shots() {
    assert_eq!(
        odds(&intel(&custom(6, 6, &[3; 10], false), &[])),
        Err(FitError::CannotFit.into())
    );
}

#[test]
fn a_fleet_that_fills_the_board_makes_every_cell_certain() {
    let mixed = [8, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1];
    for rules in [
        custom(10, 10, &[5; 20], true),
        custom(10, 12, &[6; 20], true),
        custom(7, 9, &mixed, true),
    ] {
        let cells = odds(&intel(&rules, &[])).unwrap().cells.concat();
        assert!(
            cells.iter().all(|&chance| chance > 1.0 - 1e-12),
            "{:?}: {cells:?}",
            rules.ships()
        );
    }
}

/// Checks the odds against the fleet that is really there, after every `stride`-th cell has been fired at.
fn check_against_fleet(rules: &Rules, stride: usize) -> Odds {
    let fleet = Fleet::shuffled(rules, 1).unwrap();
    let intel = intel(
        rules,
        &answers(rules, &fleet, rules.board().iter().step_by(stride).skip(1)),
    );
    let odds = odds(&intel).unwrap();
    let sum: f64 = odds.cells.concat().iter().sum();
    assert!(
        (sum - fleet.cells().len() as f64).abs() < 1e-5,
        "{sum} for {:?}",
        rules.ships()
    );
    for cell in rules.board().iter() {
        let chance = odds.cells[usize::from(cell.row)][usize::from(cell.col)];
        assert!((0.0..=1.0).contains(&chance));
        assert!(chance > 0.0 || !fleet.cells().contains(cell), "{cell:?}");
        assert!(
            chance == 0.0 || !(intel.misses() | intel.clear()).contains(cell),
            "{cell:?}"
        );
    }
    odds
}

#[test]
fn odds_of_tight_fleets_add_up_and_overlook_no_ship() {
    let mixed = [8, 8, 7, 7, 6, 6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 2];
    for rules in [
        custom(10, 10, &[5; 19], true),
        custom(13, 13, &[8; 20], true),
        custom(15, 14, &mixed, false),
    ] {
        assert!(!check_against_fleet(&rules, usize::MAX).exact);
        check_against_fleet(&rules, 23);
        check_against_fleet(&rules, 4);
    }
}

#[test]
fn a_fleet_too_tight_to_sample_gets_an_estimate_as_symmetric_as_its_board() {
    let cells = check_against_fleet(&custom(15, 15, &[5; 20], false), usize::MAX)
        .cells
        .concat();
    let lopsided: f64 = cells
        .iter()
        .zip(cells.iter().rev())
        .map(|(one, opposite)| (one - opposite).abs())
        .sum();
    assert!(lopsided / 225.0 < 0.05, "{lopsided}");
    // Ships crowd the edge, which leaves the next row empty.
    assert!(cells[2] > 0.7 && cells[15 + 2] < 0.3);
}

#[test]
fn an_estimate_is_zero_beside_the_only_way_that_a_hit_ship_can_go() {
    let shot = |row, col, answer| Shot {
        cell: Cell::new(row, col),
        answer,
    };
    let shots = [shot(0, 0, Answer::Hit(None)), shot(1, 0, Answer::Miss)];
    let odds = odds(&intel(
        &custom(15, 15, &[6, 5, 5, 4, 4, 4, 3, 3, 3, 3], false),
        &shots,
    ))
    .unwrap();
    assert!(!odds.exact);
    assert_eq!(
        (odds.cells[0][2], odds.cells[1][2], odds.cells[1][3]),
        (1.0, 0.0, 0.0)
    );
    assert!(odds.cells[1][4] > 0.0);
}
