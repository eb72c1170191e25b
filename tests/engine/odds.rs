use battleship::engine::{EngineError, odds};
use battleship::model::{Answer, Cell, CellSet, FitError, Fleet, Intel, Place, Preset, Rules, Shot};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{answers, any_rules, custom, intel, seeded};

/// Tries every place for every ship, and keeps the fleets that would have given these answers.
fn slow_layouts(rules: &Rules, shots: &[Shot], places: &mut Vec<Place>, found: &mut Vec<CellSet>) {
    let Some(&length) = rules.ships().get(places.len()) else {
        let fleet = Fleet::new(rules, places.clone()).unwrap();
        let cells = fleet.cells();
        if shots.iter().all(|shot| cells.contains(shot.cell) == shot.answer.is_hit())
            && answers(rules, &fleet, shots.iter().map(|shot| shot.cell)) == shots
        {
            found.push(cells);
        }
        return;
    };
    let misses = shots.iter().filter(|shot| !shot.answer.is_hit()).map(|shot| shot.cell).collect();
    let closed = places.iter().fold(misses, |closed: CellSet, place| closed | rules.claimed_by(place.cells()));
    for place in rules.places(length).into_iter().filter(|place| !place.cells().intersects(closed)) {
        places.push(place);
        slow_layouts(rules, shots, places, found);
        places.pop();
    }
}

fn check_against_slow_count(intel: &Intel) {
    let mut layouts = Vec::new();
    slow_layouts(intel.rules(), intel.shots(), &mut Vec::new(), &mut layouts);
    if layouts.is_empty() {
        return assert_eq!(odds(intel), Err(EngineError::Contradiction));
    }
    let odds = odds(intel).unwrap();
    assert_eq!((odds.exact, odds.layouts), (true, layouts.len().to_string()));
    for cell in intel.rules().board().iter() {
        let chance = layouts.iter().filter(|cells| cells.contains(cell)).count() as f64 / layouts.len() as f64;
        assert!((odds.cells[usize::from(cell.row)][usize::from(cell.col)] - chance).abs() < 1e-12, "{cell:?}");
    }
}

fn cells(side: u8, count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Cell>> {
    prop::collection::vec((0..side, 0..side).prop_map(|(row, col)| Cell::new(row, col)), count)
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
    Shot { cell: Cell::new(number(&shot["cell"][0]), number(&shot["cell"][1])), answer }
}

#[test]
fn known_positions_are_counted_exactly() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/odds.json")).unwrap();
    for case in cases {
        let (name, given) = (&case["name"], &case["rules"]);
        let rules = given.as_str().and_then(Preset::from_name).map(Preset::rules).unwrap_or_else(|| {
            let ships: Vec<u8> = given["ships"].as_array().unwrap().iter().map(number).collect();
            custom(number(&given["rows"]), number(&given["cols"]), &ships, given["touching"] == true)
        });
        let shots: Vec<Shot> = case["shots"].as_array().unwrap().iter().map(read_shot).collect();
        let odds = odds(&intel(&rules, &shots)).unwrap();
        assert_eq!((odds.exact, odds.layouts.as_str()), (true, case["layouts"].as_str().unwrap()), "{name}");
        let total: f64 = odds.layouts.parse().unwrap();
        for (chance, covering) in odds.cells.concat().iter().zip(case["covering"].as_array().unwrap()) {
            assert!((chance - covering.as_f64().unwrap() / total).abs() < 1e-12, "{name}");
        }
    }
}

#[test]
fn the_empty_russian_board_is_estimated_closely() {
    let odds = odds(&intel(&Preset::Russian.rules(), &[])).unwrap();
    assert!(!odds.exact);
    assert!((odds.layouts.parse::<f64>().unwrap() / (1_855_545_978_831_780.0 * 288.0) - 1.0).abs() < 0.02);
}

#[test]
fn a_count_beyond_every_integer_type_is_written_in_full() {
    // 225 × 224 × … × 206. Every draw has the same choices, so the estimate is off only by rounding.
    let layouts = odds(&intel(&custom(15, 15, &[1; 20], true), &[])).unwrap().layouts;
    assert!(layouts.bytes().all(|digit| digit.is_ascii_digit()));
    assert!((layouts.parse::<f64>().unwrap() / (206..=225).map(f64::from).product::<f64>() - 1.0).abs() < 1e-6);
}

#[test]
fn a_hit_walled_in_by_misses_is_a_contradiction_where_odds_are_estimated() {
    let shot = |row, col, answer| Shot { cell: Cell::new(row, col), answer };
    let shots = [shot(9, 8, Answer::Miss), shot(8, 9, Answer::Miss), shot(9, 9, Answer::Hit(None))];
    for preset in [Preset::Classic, Preset::Russian, Preset::German] {
        assert_eq!(odds(&intel(&preset.rules(), &shots)), Err(EngineError::Contradiction));
    }
}

#[test]
fn a_fleet_that_cannot_fit_is_not_blamed_on_the_shots() {
    assert_eq!(odds(&intel(&custom(6, 6, &[3; 10], false), &[])), Err(FitError::CannotFit.into()));
}

#[test]
fn a_fleet_too_tight_to_sample_still_gets_an_estimate() {
    let odds = odds(&intel(&custom(15, 15, &[5; 20], false), &[])).unwrap();
    assert!(!odds.exact);
    assert!((odds.cells.concat().iter().sum::<f64>() - 100.0).abs() < 15.0);
    assert!(odds.cells[7][7] > 0.1 && odds.cells[0][7] > odds.cells[7][7]);
}
