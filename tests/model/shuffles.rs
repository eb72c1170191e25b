//! How evenly shuffled fleets are distributed.

use std::collections::HashMap;

use battleship::model::{Fleet, Place, Preset, Rules};

use crate::support::{APART, TOUCHING, all_places, is_legal, rules};

/// Shuffles twenty times for each layout of two ships, and compares the counts with equal chances.
fn check_uniform(rules: &Rules) {
    let [ones, others] = [0, 1].map(|ship| all_places(rules, rules.ships()[ship]));
    let pairs = ones
        .iter()
        .flat_map(|&one| others.iter().map(move |&other| vec![one, other]));
    let mut counts: HashMap<Vec<Place>, f64> = pairs
        .filter(|pair| is_legal(rules, pair))
        .map(|pair| (pair, 0.0))
        .collect();
    for seed in 0..20 * counts.len() as u64 {
        *counts
            .get_mut(Fleet::shuffled(rules, seed).unwrap().places())
            .expect("a legal layout") += 1.0;
    }
    assert!(
        counts.values().all(|&count| count > 0.0),
        "a layout is never drawn"
    );
    let chi_square: f64 = counts
        .values()
        .map(|count| (count - 20.0).powi(2) / 20.0)
        .sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(
        chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "χ² is {chi_square} for {freedom} degrees"
    );
}

#[test]
fn every_layout_is_equally_likely() {
    check_uniform(&rules(5, 6, &[4, 3], TOUCHING));
    // Placing one ship and then fitting the other would fail here: the first leaves very unequal room.
    check_uniform(&rules(6, 5, &[4, 4], APART));
}

#[test]
fn the_last_row_and_column_are_used_as_much_as_the_first() {
    for (preset, shuffles) in [
        (Preset::Classic, 2_000),
        (Preset::German, 300),
        (Preset::Small, 300),
        (Preset::Medium, 300),
    ] {
        let last = preset.rules().rows() - 1;
        let mut edges = [0.0; 4];
        for seed in 0..shuffles {
            let cells = Fleet::shuffled(&preset.rules(), seed).unwrap().cells();
            for cell in cells.iter() {
                for (count, on_edge) in edges.iter_mut().zip([
                    cell.row == 0,
                    cell.row == last,
                    cell.col == 0,
                    cell.col == last,
                ]) {
                    *count += f64::from(u8::from(on_edge));
                }
            }
        }
        let mean = edges.iter().sum::<f64>() / 4.0;
        assert!(
            edges.iter().all(|count| (count / mean - 1.0).abs() < 0.12),
            "{preset:?}: {edges:?}"
        );
    }
}

#[test]
fn a_fleet_too_dense_for_fair_draws_still_varies() {
    let rules = rules(10, 10, &[5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2], APART);
    let mut layouts: Vec<Vec<_>> = (0..30)
        .map(|seed| {
            Fleet::shuffled(&rules, seed)
                .unwrap()
                .cells()
                .iter()
                .collect()
        })
        .collect();
    layouts.sort();
    layouts.dedup();
    assert_eq!(layouts.len(), 30);
}
