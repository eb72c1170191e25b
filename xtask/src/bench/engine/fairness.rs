//! Compares the fair score with the shots that each strategy really takes.

use battleship::engine::Level;
use battleship::engine::coach::{Judgement, ONE_SHOT, ReviewChunk, ReviewTotal, judge};
use battleship::model::{Intel, Naming, Preset, Rules, RulesSetup, Shot, Turn};

use crate::games::{self, Mean, in_shots};
use crate::strategies::Strategy;

/// The number of unreviewed games for each reviewed one. They give the true mean.
const PLAIN_GAMES: usize = 5;
/// A lost game is cut at this share of par: 30 shots under the classic rules.
const CUT: f64 = 0.69;

/// Prints the table of the score's bias and spread.
pub fn measure(games: usize, seed: u32) {
    let classic = (games / 5).max(2);
    let others = (games / 20).max(2);
    println!(
        "The fair score: {classic} reviews for each classic row and {others} for the others, seed {seed}\n"
    );
    println!(
        "| Rules | Player | Shots | Bias | Spread ratio | Cut bias | Par + costs | Faults |\n|{}",
        "---|".repeat(8)
    );
    for strategy in Strategy::ALL {
        row("classic", &Preset::Classic.rules(), strategy, classic, seed);
    }
    let presets = games::unarmed_presets().filter(|&preset| preset != Preset::Classic);
    for (name, rules) in presets
        .map(|preset| (preset.name(), preset.rules()))
        .chain(custom_rules())
    {
        for level in [Level::Admiral, Level::Normal] {
            row(name, &rules, Strategy::Level(level), others, seed);
        }
    }
    println!();
}

fn custom_rules() -> [(&'static str, Rules); 4] {
    let custom = |side, ships: &[u8], touching, turn, named| {
        let mut setup = RulesSetup::default();
        setup.rows = side;
        setup.cols = side;
        setup.ships = ships.to_vec();
        setup.touching = touching;
        setup.turn = turn;
        setup.named = named;
        Rules::new(setup).expect("the rules are within the limits")
    };
    [
        (
            "8×8, 4 3 2 2 1",
            custom(8, &[4, 3, 2, 2, 1], true, Turn::Single, Naming::Sunk),
        ),
        (
            "15×15, 8 6 5 4 4 3 3",
            custom(15, &[8, 6, 5, 4, 4, 3, 3], true, Turn::Single, Naming::Sunk),
        ),
        (
            "7×7 apart, 5 4 3 3 2",
            custom(7, &[5, 4, 3, 3, 2], false, Turn::Single, Naming::Sunk),
        ),
        (
            "9×9 salvo, 4 3 2, named",
            custom(9, &[4, 3, 2], false, Turn::Salvo, Naming::Hit),
        ),
    ]
}

/// Measures one strategy under some rules, and prints its row.
fn row(name: &str, rules: &Rules, strategy: Strategy, games: usize, seed: u32) {
    let shots = Mean::of(games::play(PLAIN_GAMES * games, seed, |random| {
        strategy.hunt(rules, random).concat().len() as f64
    }));
    let reviews = games::play(games, seed, |random| {
        in_two_chunks(rules, &strategy.hunt(rules, random))
    });
    let mean = |of: &dyn Fn(&[ReviewChunk; 2]) -> i32| {
        Mean::of(reviews.iter().map(|chunks| in_shots(of(chunks))))
    };
    let sum = |of: &dyn Fn(&Judgement) -> i32| {
        mean(&|chunks| chunks.iter().flat_map(|chunk| &chunk.shots).map(of).sum()).mean
    };
    let score = mean(&|chunks| ReviewTotal::of(chunks).score);
    let bias = Mean {
        mean: score.mean - shots.mean,
        error: score.error.hypot(shots.error),
    };
    let cut_bias = mean(&|[start, _]| ReviewTotal::of([start]).score).mean - shots.mean;
    let costed = in_shots(reviews[0][0].par) + sum(&|shot| shot.cost);
    let faults = sum(&|shot| i32::from(shot.why.reason.is_fault()) * ONE_SHOT);
    let ratio = score.error / shots.error / (PLAIN_GAMES as f64).sqrt();
    let player = strategy.name();
    let faults = 100.0 * faults / shots.mean;
    println!(
        "| {name} | {player} | {:.1} | {bias} | {ratio:.2} | {cut_bias:.1} | {costed:.1} | {faults:.0}% |",
        shots.mean
    );
}

/// Reviews the part of a hunt that a lost game would have had, and then the rest.
fn in_two_chunks(rules: &Rules, hunt: &[Vec<Shot>]) -> [ReviewChunk; 2] {
    let chunk = |before: &[Vec<Shot>], volleys| {
        let before = Intel::new(rules, &before.concat()).expect("the answers are true");
        judge(&before, volleys).expect("the answers are true")
    };
    let cut = (in_shots(chunk(&[], &[]).par) * CUT) as usize / hunt[0].len();
    let (start, rest) = hunt.split_at(cut.min(hunt.len()));
    [chunk(&[], start), chunk(start, rest)]
}
