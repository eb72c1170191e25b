//! Compares each estimator of the odds with the exact count.

use battleship::engine::internals::Estimator;
use battleship::engine::{Aiming, Level, choose_shots};
use battleship::model::{Fleet, Game, Preset, Side};

/// Returns the estimator's largest error after this many shots of a game.
fn largest_error(estimator: Estimator, preset: Preset, shots: usize, seed: u32) -> f64 {
    let rules = preset.rules();
    let mut game =
        Game::solo(rules.clone(), Fleet::shuffled(&rules, seed.into()).unwrap()).unwrap();
    for _ in 0..shots {
        game.fire(
            &choose_shots(&game.intel(Side::First), &Aiming::new(Level::Easy, seed)).unwrap(),
        )
        .unwrap();
    }
    estimator.largest_error(&game.intel(Side::First)).unwrap()
}

#[test]
fn sampling_is_within_a_hundredth() {
    for (preset, seed) in [
        (Preset::Russian, 1),
        (Preset::Russian, 2),
        (Preset::German, 3),
        (Preset::German, 4),
    ] {
        assert!(
            largest_error(Estimator::ImportanceSampling, preset, 26, seed) < 0.01,
            "{preset:?} {seed}"
        );
    }
}

#[test]
fn the_beam_search_is_close() {
    for (preset, shots) in [
        (Preset::Classic, 0),
        (Preset::Classic, 12),
        (Preset::German, 26),
    ] {
        let error = largest_error(Estimator::BeamSearch, preset, shots, 3);
        assert!(error < 0.03, "{error} in {preset:?} after {shots} shots");
    }
}

#[test]
fn the_mean_field_estimate_is_close() {
    for seed in 0..6 {
        let error = largest_error(Estimator::MeanField, Preset::Classic, 25, seed);
        assert!(error < 0.05, "{error} with seed {seed}");
    }
}
