//! Compares the skill score with the shots that each strategy really takes.

use battleship::engine::Level;
use battleship::engine::coach::{ReviewTotal, judge_hunt};
use battleship::model::{Naming, Preset, Rules, RulesSetup, Turn, Volley};

use crate::games::{self, Mean, in_shots};
use crate::strategies::Strategy;

/// The number of unreviewed games for each reviewed one. They give the true mean.
const PLAIN_GAMES: usize = 5;
/// A lost game is cut at this share of par: 30 shots under the classic rules.
const CUT: f64 = 0.69;
/// A lost game's score flatters if all that it shows is more than this many shots below the true mean.
const FLATTERY: f64 = 8.0;

/// Prints the table of the score's bias and spread, in won games and in lost ones.
pub fn measure(games: usize, seed: u32, wants_rules: impl Fn(&str) -> bool) {
    let classic = (games / 5).max(2);
    let others = (games / 20).max(2);
    println!(
        "The skill score: {classic} reviews for each classic row and {others} for the others, seed {seed}\n"
    );
    println!(
        "| Rules | Player | Shots | Bias | Spread ratio | Lost: bias | Lost: spread ratio | Ranges | Flattered |\n|{}",
        "---|".repeat(9)
    );
    if wants_rules("classic") {
        for strategy in Strategy::ALL {
            row("classic", &Preset::Classic.rules(), strategy, classic, seed);
        }
    }
    let presets = Preset::ALL
        .iter()
        .filter(|&&preset| preset != Preset::Classic);
    for (name, rules) in presets
        .map(|preset| (preset.name(), preset.rules()))
        .chain(custom_rules())
        .filter(|(name, _)| wants_rules(name))
    {
        let [admiral, normal] = [Level::Admiral, Level::Normal].map(Strategy::Level);
        for strategy in [admiral, normal, Strategy::AtRandom] {
            row(name, &rules, strategy, others, seed);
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
    let shots = strategy.mean_shots(rules, PLAIN_GAMES * games, seed);
    let cut = (in_shots(total(rules, &[]).par) * CUT) as usize;
    let (won, lost): (Vec<_>, Vec<_>) = games::play(games, seed, |random| {
        let hunt = strategy.hunt(rules, random);
        let turns = hunt.len().min(cut / hunt[0].shot_count());
        (total(rules, &hunt), total(rules, &hunt[..turns]))
    })
    .into_iter()
    .unzip();

    let bias_and_spread = |totals: &[ReviewTotal]| {
        let score = Mean::of(totals.iter().map(|total| in_shots(total.score)));
        let bias = Mean {
            mean: score.mean - shots.mean,
            error: score.error.hypot(shots.error),
        };
        let ratio = score.error / shots.error / (PLAIN_GAMES as f64).sqrt();
        format!("{bias} | {ratio:.2}")
    };
    let mut ranges = 0;
    let mut flattered = 0;
    for total in &lost {
        let [_, highest] = total.range.unwrap_or([total.score; 2]);
        ranges += usize::from(total.range.is_some());
        flattered += usize::from(in_shots(highest) < shots.mean - FLATTERY);
    }
    println!(
        "| {name} | {} | {:.1} | {} | {} | {}% | {}% |",
        strategy.name(),
        shots.mean,
        bias_and_spread(&won),
        bias_and_spread(&lost),
        100 * ranges / games,
        100 * flattered / games,
    );
}

fn total(rules: &Rules, hunt: &[Volley]) -> ReviewTotal {
    ReviewTotal::of([&judge_hunt(rules, hunt, 0..hunt.len()).expect("the answers are true")])
}
