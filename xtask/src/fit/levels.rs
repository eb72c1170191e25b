//! Measures par and each level's mean under every preset, and fits the forecast of waste by linear regression.

use battleship::engine::Level;
use battleship::engine::coach::{ONE_SHOT, ReviewChunk};
use battleship::engine::internals::{MISTAKE_KINDS, best_order, judge_roughly, projected_costs};
use battleship::model::{Intel, Preset, Rules, Shot, Stock, Volley};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::Options;
use crate::games::{self, Mean, in_shots};
use crate::random_player::RandomPlayer;
use crate::regression::Regression;
use crate::strategies::Strategy;

/// The weak levels play far quicker than they can be judged, so their shots are simply counted.
const COUNTED_GAMES: usize = 4000;
const JUDGED_GAMES: usize = 150;
const CUT_GAMES: usize = 200;
const RANDOM_PLAYER_GAMES: usize = 600;
/// The presets on which the forecast of waste is fitted. None has weapons, since the coach is fitted on plain shots.
const FORECAST_PRESETS: [Preset; 6] = [
    Preset::Classic,
    Preset::Navale,
    Preset::Mini,
    Preset::Russian,
    Preset::German,
    Preset::Salvo,
];

/// Returns the source of `fitted/levels.rs`.
pub fn fit(options: &Options) -> String {
    let rows: String = Preset::ALL
        .iter()
        .map(|&preset| measure(preset, options))
        .collect();
    let mut waste = Regression::<MISTAKE_KINDS>::EMPTY;
    for (projected_costs, rest) in FORECAST_PRESETS
        .into_iter()
        .flat_map(|preset| cut_hunts(&preset.rules(), options))
    {
        waste.add(projected_costs, rest);
    }
    format!(
        "//! Measured means of the levels. `cargo xtask fit levels` writes this file.\n\n\
         /// Each row holds a preset's name, the mean of each level, and par, in hundredths of a shot.\n\
         pub const LEVELS: [(&str, [i32; 4], i32); {}] = [\n{rows}];\n\n\
         /// For each kind of mistake, the factor from its projected cost to what the rest of a hunt really wastes.\n\
         pub const FUTURE_WASTE: [f64; {MISTAKE_KINDS}] = {:.2?};\n",
        rows.lines().count(),
        waste.solve().map(|weight| weight.max(0.0))
    )
}

/// Measures one preset, and returns its row of the table.
fn measure(preset: Preset, options: &Options) -> String {
    let rules = preset.rules();
    let counted_games = options.games(COUNTED_GAMES);
    let [easy, normal] = [Level::Easy, Level::Normal]
        .map(|level| Strategy::Level(level).mean_shots(&rules, counted_games, options.seed));
    // A weapon's luck is taken out less well, so it takes more games.
    let judged_games = if rules.weapons() == Stock::NONE {
        JUDGED_GAMES
    } else {
        5 * JUDGED_GAMES
    };
    let score = |hunt: &(dyn Fn(&mut Random) -> Vec<Volley> + Sync)| {
        let score = |random: &mut Random| games::rough_score(&rules, &hunt(random));
        Mean::of(games::play(
            options.games(judged_games),
            options.seed,
            score,
        ))
    };
    let [hard, admiral] = [Level::Hard, Level::Admiral]
        .map(|level| score(&|random| Strategy::Level(level).hunt(&rules, random)));
    let best = score(&|random| {
        games::hunt(&rules, random, &mut |intel, count, _| {
            best_order(intel, count)
        })
    });
    println!(
        "{}: easy {easy}, normal {normal}, hard {hard}, admiral {admiral}, hints {best}",
        preset.name()
    );
    let in_hundredths = |shots: Mean| (shots.mean * 10.0).round() as i32 * (ONE_SHOT / 10);
    let levels = [easy, normal, hard, admiral].map(in_hundredths);
    let par = levels.into_iter().fold(in_hundredths(best), i32::min);
    format!("    ({:?}, {levels:?}, {par}),\n", preset.name())
}

fn judge(rules: &Rules, before: &[Vec<Shot>], volleys: &[Vec<Shot>]) -> ReviewChunk {
    let before = Intel::new(rules, &before.concat()).expect("the answers are true");
    judge_roughly(&before, volleys).expect("the answers are true")
}

/// Plays hunts of many kinds, and returns the result of [`waste_after_cut`] for each.
fn cut_hunts(rules: &Rules, options: &Options) -> Vec<([f64; MISTAKE_KINDS], f64)> {
    let mut hunts = games::play(options.games(RANDOM_PLAYER_GAMES), options.seed, |random| {
        waste_after_cut(
            rules,
            &RandomPlayer::draw(rules, random).hunt(rules, random),
            random,
        )
    });
    for strategy in [Level::Easy, Level::Normal, Level::Hard]
        .map(Strategy::Level)
        .into_iter()
        .chain([Strategy::Checkerboard])
    {
        let cut = |random: &mut Random| {
            let volleys = strategy.hunt(rules, random).into_iter();
            let hunt: Vec<Vec<Shot>> = volleys.map(|volley| volley.shots).collect();
            waste_after_cut(rules, &hunt, random)
        };
        hunts.extend(games::play(options.games(CUT_GAMES), options.seed, cut));
    }
    hunts
}

/// Cuts a hunt where a game might be lost. Returns the projected costs of its start, and what the rest wasted, in
/// shots.
fn waste_after_cut(
    rules: &Rules,
    hunt: &[Vec<Shot>],
    random: &mut Random,
) -> ([f64; MISTAKE_KINDS], f64) {
    let par = judge(rules, &[], &[]).par / ONE_SHOT;
    let cut = random.random_range(par / 2..=par) as usize / hunt[0].len();
    let (start, rest) = hunt.split_at(cut.min(hunt.len()));
    let first = judge(rules, &[], start);
    let second = judge(rules, start, rest);
    let needed: i32 = second.shots.iter().map(|shot| ONE_SHOT + shot.luck).sum();
    (
        projected_costs(&first.shots, first.left).map(|projected| projected / f64::from(ONE_SHOT)),
        in_shots(needed - first.left),
    )
}
