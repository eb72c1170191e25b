//! Fits the value of a position and the cost of a shot together, on games of many rules played in many ways.

use battleship::engine::Level;
use battleship::engine::lab::{COST, Row, Step, Student, TASTES, UNITS, VALUE, lesson, respond};
use battleship::model::{Naming, Preset, Rules, RulesSetup};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::Options;
use crate::games::{self, Mean};
use crate::learner::Learner;
use crate::returns::{self, Outcome};

const GAMES: usize = 6_000;
const PASSES: usize = 40;
const FIRST_RATE: f32 = 0.004;
/// How far a pass moves the costs towards their targets. Each target has several later costs taken off it, so a whole
/// step overshoots by more every time.
const COST_STEP: f32 = 0.2;
const STUDENTS: [Student; 8] = [
    Student::Admiral(&TASTES, 0.4),
    Student::Level(Level::Easy),
    Student::Level(Level::Normal),
    Student::Level(Level::Hard),
    Student::Gambler(0),
    Student::Gambler(1),
    Student::Gambler(3),
    Student::Checkerboard,
];

pub fn fit(options: &Options) -> String {
    println!("Playing {} games for the coach", options.games(GAMES));
    let lessons = games::play(options.games(GAMES), options.seed, |random| {
        let (rules, student) = (
            any_rules(random),
            STUDENTS[random.random_range(0..STUDENTS.len() as u32) as usize],
        );
        lesson(
            &rules,
            &games::shuffled(&rules, random),
            student,
            random.random(),
            random.random(),
        )
    });
    let random = &mut Random::seed_from_u64(options.seed.into());
    let steps = || lessons.iter().flatten();
    let mut value = Learner::new(
        &steps().map(|step| &step.before.traits).collect::<Vec<_>>(),
        random,
    );
    let marks: Vec<_> = steps()
        .filter_map(|step| Some(&step.detour.as_ref()?[0]))
        .collect();
    let mut cost = Learner::new(&marks, random);
    for pass in 0..PASSES {
        let (mut positions, mut detours) = (Vec::new(), Vec::new());
        for outcome in outcomes(&lessons, &value.network(), &cost.network()) {
            positions.push(outcome.example());
            if let Some([fired, best]) = outcome.step.detour.as_deref() {
                detours.push((
                    [(1.0, fired), (-1.0, best)],
                    outcome.cost + COST_STEP * outcome.error(),
                ));
            }
        }
        let rate = FIRST_RATE * (1.0 - pass as f32 / PASSES as f32).powi(2);
        value.study(&mut positions, rate, random);
        cost.study(&mut detours, rate / 2.0, random);
    }
    let error = |values: &[Row], costs: &[Row]| {
        Mean::of(
            outcomes(&lessons, values, costs)
                .iter()
                .map(|outcome| f64::from(outcome.error()).powi(2)),
        )
        .mean
        .sqrt()
    };
    let (fitted, shipped) = (
        error(&value.network(), &cost.network()),
        error(&VALUE, &COST),
    );
    println!(
        "Over {} positions these are off by {fitted:.3} shots, and the last by {shipped:.3}",
        steps().count()
    );
    let value = table(
        "The misses to come, over a position's scale.",
        "VALUE",
        &value.network(),
    );
    let cost = table(
        "A shot costs the output for its cell less that for the best.",
        "COST",
        &cost.network(),
    );
    format!("//! Written by `cargo xtask fit coach`.\n{value}{cost}")
}

fn outcomes<'a>(lessons: &'a [Vec<Step>], values: &[Row], costs: &[Row]) -> Vec<Outcome<'a>> {
    let cost_of = |step: &Step| {
        step.detour.as_deref().map_or(0.0, |[fired, best]| {
            respond(costs, fired) - respond(costs, best)
        })
    };
    lessons
        .iter()
        .flat_map(|game| returns::outcomes(game, values, &cost_of))
        .collect()
}

/// Mostly the presets. A salvo's value follows from that of single shots.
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

/// None if the fleet would crowd the board.
fn custom_rules(random: &mut Random) -> Option<Rules> {
    let mut setup = RulesSetup::default();
    // Large boards and fleets take long to play, so they are drawn less often.
    let mut skewed = |least: u8, most: u8| {
        random
            .random_range(least..=most)
            .min(random.random_range(least..=most + 3))
    };
    let (side, ships, shortest) = (skewed(5, 15), skewed(1, 12), skewed(1, 3));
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
    let roomy = 3 * cells <= u32::from(setup.rows) * u32::from(setup.cols);
    Rules::new(setup)
        .ok()
        .filter(|rules| roomy && rules.check_fit().is_ok())
}

fn table(about: &str, name: &str, network: &[Row]) -> String {
    let line = |weights: &[f32]| {
        weights
            .iter()
            .map(|weight| format!("{weight:7.3},"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let row = |row: &Row| {
        format!(
            "    [{}\n     {}],\n",
            line(&row[..UNITS / 2]),
            line(&row[UNITS / 2..])
        )
    };
    let (rows, count) = (network.iter().map(row).collect::<String>(), network.len());
    let attributes = "#[rustfmt::skip]\n#[allow(clippy::approx_constant)]";
    format!(
        "\n/// {about}\n{attributes}\npub static {name}: [[f32; {UNITS}]; {count}] = [\n{rows}];\n"
    )
}
