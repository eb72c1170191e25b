//! TD(λ) learning of the coach's value and cost networks together, on games of many rules played in many ways.

use battleship::engine::Level;
use battleship::engine::internals::{
    Agent, COST_NETWORK, HIDDEN_UNITS, POLICY_WEIGHTS, Step, VALUE_NETWORK, WeightRow,
    forward_pass, play_episode,
};
use battleship::model::{Naming, Preset, Rules, RulesSetup};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::Options;
use crate::games::{self, Mean};
use crate::returns::{self, Outcome};
use crate::trainer::Trainer;

const GAMES: usize = 6_000;
const EPOCHS: usize = 40;
const FIRST_LEARNING_RATE: f32 = 0.004;
/// The share of the way that an epoch moves the costs towards their targets. Each target has several later costs taken
/// off it, so a whole step would overshoot by more every time.
const COST_STEP: f32 = 0.2;
const AGENTS: [Agent; 8] = [
    Agent::Admiral(&POLICY_WEIGHTS, 0.4),
    Agent::Level(Level::Easy),
    Agent::Level(Level::Normal),
    Agent::Level(Level::Hard),
    Agent::ByChance(0),
    Agent::ByChance(1),
    Agent::ByChance(3),
    Agent::Checkerboard,
];

/// Returns the source of `fitted/coach.rs`.
pub fn fit(options: &Options) -> String {
    println!("Playing {} games for the coach", options.games(GAMES));
    let episodes = games::play(options.games(GAMES), options.seed, |random| {
        let rules = any_rules(random);
        let agent = AGENTS[random.random_range(0..AGENTS.len() as u32) as usize];
        play_episode(
            &rules,
            &games::shuffled(&rules, random),
            agent,
            random.random(),
            random.random(),
        )
    });
    let random = &mut Random::seed_from_u64(options.seed.into());
    let steps = || episodes.iter().flatten();
    let mut value = Trainer::new(
        &steps().map(|step| &step.before.inputs).collect::<Vec<_>>(),
        random,
    );
    let cost_inputs: Vec<_> = steps()
        .filter_map(|step| Some(&step.deviation.as_ref()?[0]))
        .collect();
    let mut cost = Trainer::new(&cost_inputs, random);
    for epoch in 0..EPOCHS {
        let mut positions = Vec::new();
        let mut deviations = Vec::new();
        for outcome in outcomes(&episodes, &value.network(), &cost.network()) {
            positions.push(outcome.example());
            if let Some([fired, best]) = outcome.step.deviation.as_deref() {
                deviations.push((
                    [(1.0, fired), (-1.0, best)],
                    outcome.cost + COST_STEP * outcome.td_error(),
                ));
            }
        }
        let rate = FIRST_LEARNING_RATE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        value.train_epoch(&mut positions, rate, random);
        cost.train_epoch(&mut deviations, rate / 2.0, random);
    }
    let error = |values: &[WeightRow], costs: &[WeightRow]| {
        Mean::of(
            outcomes(&episodes, values, costs)
                .iter()
                .map(|outcome| f64::from(outcome.td_error()).powi(2)),
        )
        .mean
        .sqrt()
    };
    let fitted = error(&value.network(), &cost.network());
    let shipped = error(&VALUE_NETWORK, &COST_NETWORK);
    println!(
        "Over {} positions these are off by {fitted:.3} shots, and the last by {shipped:.3}",
        steps().count()
    );
    let value = table(
        "The value network. Its output is the misses to come, divided by the position's scale.",
        "VALUE_NETWORK",
        &value.network(),
    );
    let cost = table(
        "The cost network. A shot costs the output for its cell minus the output for the best cell.",
        "COST_NETWORK",
        &cost.network(),
    );
    format!(
        "//! The weights of the coach's two networks. `cargo xtask fit coach` writes this file.\n{value}{cost}"
    )
}

/// Returns the outcome of every shot of these episodes, by these two networks.
fn outcomes<'a>(
    episodes: &'a [Vec<Step>],
    values: &[WeightRow],
    costs: &[WeightRow],
) -> Vec<Outcome<'a>> {
    let cost_of = |step: &Step| match step.deviation.as_deref() {
        Some([fired, best]) => forward_pass(costs, fired) - forward_pass(costs, best),
        None => 0.0,
    };
    episodes
        .iter()
        .flat_map(|game| returns::outcomes(game, values, &cost_of))
        .collect()
}

/// Draws rules, which are mostly presets. It draws no salvo, whose value follows from that of single shots.
fn any_rules(random: &mut Random) -> Rules {
    match random.random_range(0..100) {
        ..38 => Preset::Classic.rules(),
        38..45 => Preset::Navale.rules(),
        45..52 => Preset::Mini.rules(),
        52..61 => Preset::Russian.rules(),
        61..70 => Preset::German.rules(),
        _ => std::iter::repeat_with(|| custom_rules(random))
            .flatten()
            .next()
            .expect("some rules fit"),
    }
}

/// Draws custom rules, or returns `None` if the fleet would crowd the board.
fn custom_rules(random: &mut Random) -> Option<Rules> {
    let mut setup = RulesSetup::default();
    // Large boards and fleets take long to play, so they are drawn less often.
    let mut skewed = |least: u8, most: u8| {
        random
            .random_range(least..=most)
            .min(random.random_range(least..=most + 3))
    };
    let side = skewed(5, 15);
    let ships = skewed(1, 12);
    let shortest = skewed(1, 3);
    setup.rows = side;
    setup.cols = (side + random.random_range(0..=4) - 2).clamp(5, 15);
    let longest = random.random_range(shortest..=side.min(8));
    setup.ships = (0..ships)
        .map(|_| random.random_range(shortest..=longest))
        .collect();
    setup.touching = random.random();
    setup.named = if random.random_ratio(1, 4) {
        Naming::Hit
    } else {
        Naming::Sunk
    };
    let cells: u32 = setup.ships.iter().map(|&length| u32::from(length)).sum();
    if 3 * cells > u32::from(setup.rows) * u32::from(setup.cols) {
        return None;
    }
    let rules = Rules::new(setup).ok()?;
    rules.check_fit().ok()?;
    Some(rules)
}

/// Writes a network as Rust source.
fn table(about: &str, name: &str, network: &[WeightRow]) -> String {
    let line = |weights: &[f32]| {
        weights
            .iter()
            .map(|weight| format!("{weight:7.3},"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let row = |row: &WeightRow| {
        format!(
            "    [{}\n     {}],\n",
            line(&row[..HIDDEN_UNITS / 2]),
            line(&row[HIDDEN_UNITS / 2..])
        )
    };
    let rows = network.iter().map(row).collect::<String>();
    let count = network.len();
    let attributes = "#[rustfmt::skip]\n#[allow(clippy::approx_constant)]";
    format!(
        "\n/// {about}\n{attributes}\npub static {name}: [[f32; {HIDDEN_UNITS}]; {count}] = [\n{rows}];\n"
    )
}
