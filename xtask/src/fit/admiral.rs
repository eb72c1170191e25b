//! Fits the weights of the admiral's cues from zero, by natural policy gradient on shuffled fleets.
//!
//! Shots are drawn by their scores. What each cost, by a value fitted along the way, is regressed on its cues.

use battleship::engine::lab::{CUES, Cue, Row, Student, TASTES, Taste, Tastes, lesson};
use battleship::model::Preset;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::games::{self, Mean};
use crate::learner::Learner;
use crate::regression::Regression;
use crate::{Options, returns};

const ROUNDS: u32 = 10;
const PASSES: usize = 6;
const TEMPERATURE: f64 = 0.25;
/// How far the weights move for each shot that a cue is found to save.
const STRIDE: f64 = 1.5;
/// The rules that teach each group of tastes, and the games in a round. The trial has as many games as two rounds.
const SCHOOLS: [(Preset, &[Taste], usize); 2] = [
    (
        Preset::Classic,
        &[Taste::Early, Taste::Late, Taste::Struck],
        700,
    ),
    (
        Preset::German,
        &[Taste::SearchingApart, Taste::StruckApart],
        150,
    ),
];

/// The cues, and the logarithm of the chance.
const TERMS: usize = CUES + 1;

/// A group of tastes keeps the shipped weights unless the new ones surely play better.
pub fn fit(options: &Options) -> String {
    let mut kept = TASTES;
    for (preset, tastes, games) in SCHOOLS {
        let games = options.games(games);
        let (fitted, network) = train(preset, games, options.seed);
        let rules = preset.rules();
        let gains = games::play(2 * games, !options.seed, |random| {
            let (fleet, seed) = (games::shuffled(&rules, random), random.random());
            let score = |tastes| {
                returns::score(
                    &lesson(&rules, &fleet, Student::Admiral(tastes, 0.0), 1.0, seed),
                    &network,
                )
            };
            score(&TASTES) - score(&fitted)
        });
        let gain = Mean::of(gains);
        let adopted = gain.mean > 2.0 * gain.error;
        for &taste in tastes {
            println!("{taste:?}: {:?}", fitted.map(|cue| cue[taste as usize]));
            if adopted {
                kept.iter_mut()
                    .zip(fitted)
                    .for_each(|(kept, fitted)| kept[taste as usize] = fitted[taste as usize]);
            }
        }
        let verdict = if adopted { "replace" } else { "do not replace" };
        println!(
            "Under {} rules these save {gain:.2} shots, and {verdict} the shipped weights",
            preset.name()
        );
    }
    source(&kept)
}

/// The weights, and the value that was fitted with them.
fn train(preset: Preset, games: usize, seed: u32) -> (Tastes, Vec<Row>) {
    let (rules, random) = (preset.rules(), &mut Random::seed_from_u64(seed.into()));
    let (mut weights, mut value) = ([[0.0; CUES]; 5], None);
    for round in 0..ROUNDS {
        let tastes = in_hundredths(&weights);
        let lessons = games::play(games, random.random(), |random| {
            let student = Student::Admiral(&tastes, TEMPERATURE);
            lesson(
                &rules,
                &games::shuffled(&rules, random),
                student,
                1.0,
                random.random(),
            )
        });
        let traits: Vec<_> = lessons
            .iter()
            .flatten()
            .map(|step| &step.before.traits)
            .collect();
        let value = value.get_or_insert_with(|| Learner::new(&traits, random));
        let outcomes = |network: Vec<Row>| {
            lessons
                .iter()
                .flat_map(move |game| returns::outcomes(game, &network, &|_| 0.0))
        };
        let passes = if round == 0 { 5 * PASSES } else { PASSES };
        for pass in 0..passes {
            let mut examples: Vec<_> = outcomes(value.network())
                .map(|outcome| outcome.example())
                .collect();
            value.study(
                &mut examples,
                0.004 * (1.0 - pass as f32 / passes as f32).powi(2),
                random,
            );
        }
        let mut regressions = [Regression::<TERMS>::EMPTY; 5];
        for outcome in outcomes(value.network()) {
            if let Some(slope) = &outcome.step.slope {
                regressions[slope.taste as usize]
                    .add(slope.cues, f64::from(outcome.needed - outcome.value));
            }
        }
        // Later rounds move less, so that their noise averages out.
        let stride = STRIDE / (1.0 + f64::from(round) / 4.0);
        for (weights, costs) in weights.iter_mut().zip(regressions.map(Regression::solve)) {
            // The chance's own weight stays at 1, so a move in it counts as the opposite move in all the others.
            weights
                .iter_mut()
                .zip(costs)
                .for_each(|(weight, cost)| *weight -= stride * (cost - *weight * costs[CUES]));
        }
        let network = value.network();
        let shots = Mean::of(lessons.iter().map(|game| returns::score(game, &network)));
        println!(
            "{} rules, round {} of {ROUNDS}: {shots} shots while exploring",
            preset.name(),
            round + 1
        );
    }
    (
        in_hundredths(&weights),
        value.expect("there was a round").network(),
    )
}

fn in_hundredths(weights: &[[f64; CUES]; 5]) -> Tastes {
    std::array::from_fn(|cue| weights.map(|taste| (taste[cue] * 100.0).round() as i16))
}

fn source(tastes: &Tastes) -> String {
    let row = |(weights, cue): (&[i16; 5], Cue)| format!("    {weights:3?}, // {cue:?}\n");
    let rows: String = tastes.iter().zip(Cue::ALL).map(row).collect();
    format!(
        "//! Replaced by `cargo xtask fit admiral` whenever its weights play better than these.\n\n\
         /// What each cue adds to the logarithm of a cell's chance, in hundredths, for each taste.\n\
         #[rustfmt::skip]\npub const TASTES: [[i16; 5]; {CUES}] = [\n{rows}];\n"
    )
}
