//! Natural policy gradient: fits the admiral's policy weights from zero, on shuffled fleets.
//!
//! Shots are drawn by a softmax of their scores. The cost of each, by a value function that is fitted along the way, is
//! regressed on its features.

use battleship::engine::internals::{
    Agent, FEATURE_COUNT, Feature, POLICY_WEIGHTS, Phase, PolicyWeights, WeightRow, play_episode,
};
use battleship::model::Preset;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::games::{self, Mean};
use crate::regression::Regression;
use crate::trainer::Trainer;
use crate::{Options, returns};

const ROUNDS: u32 = 10;
const EPOCHS: usize = 6;
const TEMPERATURE: f64 = 0.25;
/// The distance that the weights move for each shot that a feature is found to save.
const STEP_SIZE: f64 = 1.5;
/// Each entry has the rules to train under, the phases that they train, and the games in a round. The final comparison
/// has as many games as two rounds.
const TRAINING_SETS: [(Preset, &[Phase], usize); 2] = [
    (
        Preset::Classic,
        &[
            Phase::SearchingEarly,
            Phase::SearchingLate,
            Phase::Targeting,
        ],
        700,
    ),
    (
        Preset::German,
        &[Phase::SearchingApart, Phase::TargetingApart],
        150,
    ),
];

/// The policy has weights of its own for each [`Phase`].
const PHASES: usize = POLICY_WEIGHTS[0].len();
/// The terms of the regression: the features, and the logarithm of the chance.
const TERMS: usize = FEATURE_COUNT + 1;

/// Returns the source of `fitted/admiral.rs`. Each set of phases keeps the shipped weights unless the new ones play
/// better by two standard errors.
pub fn fit(options: &Options) -> String {
    let mut kept = POLICY_WEIGHTS;
    for (preset, phases, games) in TRAINING_SETS {
        let games = options.games(games);
        let (fitted, network) = train(preset, games, options.seed);
        let rules = preset.rules();
        let gains = games::play(2 * games, !options.seed, |random| {
            let fleet = games::shuffled(&rules, random);
            let seed = random.random();
            let score = |policy_weights| {
                returns::score(
                    &play_episode(
                        &rules,
                        &fleet,
                        Agent::Admiral(policy_weights, 0.0),
                        1.0,
                        seed,
                    ),
                    &network,
                )
            };
            score(&POLICY_WEIGHTS) - score(&fitted)
        });
        let gain = Mean::of(gains);
        let adopted = gain.mean > 2.0 * gain.error;
        for &phase in phases {
            println!(
                "{phase:?}: {:?}",
                fitted.map(|feature| feature[phase as usize])
            );
            if adopted {
                for (kept, fitted) in kept.iter_mut().zip(fitted) {
                    kept[phase as usize] = fitted[phase as usize];
                }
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

/// Returns the fitted weights, and the value network that was fitted with them.
fn train(preset: Preset, games: usize, seed: u32) -> (PolicyWeights, Vec<WeightRow>) {
    let rules = preset.rules();
    let random = &mut Random::seed_from_u64(seed.into());
    let mut weights = [[0.0; FEATURE_COUNT]; PHASES];
    let mut value = None;
    for round in 0..ROUNDS {
        let policy_weights = in_hundredths(&weights);
        let episodes = games::play(games, random.random(), |random| {
            let agent = Agent::Admiral(&policy_weights, TEMPERATURE);
            play_episode(
                &rules,
                &games::shuffled(&rules, random),
                agent,
                1.0,
                random.random(),
            )
        });
        let inputs: Vec<_> = episodes
            .iter()
            .flatten()
            .map(|step| &step.before.inputs)
            .collect();
        let value = value.get_or_insert_with(|| Trainer::new(&inputs, random));
        let outcomes = |network: Vec<WeightRow>| {
            episodes
                .iter()
                .flat_map(move |game| returns::outcomes(game, &network, &|_| 0.0))
        };
        let epochs = if round == 0 { 5 * EPOCHS } else { EPOCHS };
        for epoch in 0..epochs {
            let mut examples: Vec<_> = outcomes(value.network())
                .map(|outcome| outcome.example())
                .collect();
            value.train_epoch(
                &mut examples,
                0.004 * (1.0 - epoch as f32 / epochs as f32).powi(2),
                random,
            );
        }
        let mut regressions = [Regression::<TERMS>::EMPTY; PHASES];
        for outcome in outcomes(value.network()) {
            if let Some(gradient) = &outcome.step.gradient {
                regressions[gradient.phase as usize]
                    .add(gradient.features, f64::from(outcome.needed - outcome.value));
            }
        }
        // Later rounds move less, so that their noise averages out.
        let step_size = STEP_SIZE / (1.0 + f64::from(round) / 4.0);
        for (weights, costs) in weights.iter_mut().zip(regressions.map(Regression::solve)) {
            // The chance's own weight stays at 1, so a move in it counts as the opposite move in all the others.

            for (weight, cost) in weights.iter_mut().zip(costs) {
                *weight -= step_size * (cost - *weight * costs[FEATURE_COUNT]);
            }
        }
        let network = value.network();
        let shots = Mean::of(episodes.iter().map(|game| returns::score(game, &network)));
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

fn in_hundredths(weights: &[[f64; FEATURE_COUNT]; PHASES]) -> PolicyWeights {
    std::array::from_fn(|feature| weights.map(|phase| (phase[feature] * 100.0).round() as i16))
}

fn source(policy_weights: &PolicyWeights) -> String {
    let row = |(weights, feature): (&[i16; PHASES], Feature)| {
        format!("    {weights:3?}, // {feature:?}\n")
    };
    let rows: String = policy_weights.iter().zip(Feature::ALL).map(row).collect();
    format!(
        "//! The admiral's policy weights. `cargo xtask fit admiral` replaces them when it finds better ones.\n\n\
         /// What each feature adds to the logarithm of a cell's chance, in hundredths. There is a column for each phase.\n\
         #[rustfmt::skip]\npub const POLICY_WEIGHTS: [[i16; {PHASES}]; {FEATURE_COUNT}] = [\n{rows}];\n"
    )
}
