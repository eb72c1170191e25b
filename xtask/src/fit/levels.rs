//! Measures par and each level under every preset, and how the waste of a hunt goes on.

use battleship::engine::Level;
use battleship::engine::coach::{ONE_SHOT, ReviewChunk, ReviewTotal};
use battleship::engine::lab::{OMENS, best_volley, judge_roughly, omens};
use battleship::model::{Intel, Preset, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::Options;
use crate::amateur::Amateur;
use crate::games::{self, Mean, in_shots};
use crate::regression::Regression;
use crate::styles::Style;

/// The weak levels play far quicker than they can be judged, so their shots are simply counted.
const COUNTED_GAMES: usize = 4000;
const JUDGED_GAMES: usize = 150;
const CUT_GAMES: usize = 200;
const AMATEUR_GAMES: usize = 600;

pub fn fit(options: &Options) -> String {
    let rows: String = games::unarmed_presets()
        .map(|preset| measure(preset, options))
        .collect();
    let mut waste = Regression::<OMENS>::EMPTY;
    for (omens, rest) in
        games::unarmed_presets().flat_map(|preset| cut_hunts(&preset.rules(), options))
    {
        waste.add(omens, rest);
    }
    format!(
        "//! Written by `cargo xtask fit levels`.\n\n\
         /// For each preset, in hundredths of a shot: the mean of each level, and par.\n\
         pub const LEVELS: [(&str, [i32; 4], i32); {}] = [\n{rows}];\n\n\
         /// How many times more the rest of a hunt wastes than each omen suggests.\n\
         pub const FUTURE_WASTE: [f64; {OMENS}] = {:.2?};\n",
        rows.lines().count(),
        waste.solve().map(|weight| weight.max(0.0))
    )
}

/// One row of the table.
fn measure(preset: Preset, options: &Options) -> String {
    let rules = preset.rules();
    let [easy, normal] = [Level::Easy, Level::Normal].map(|level| {
        let shots =
            |random: &mut Random| Style::Level(level).hunt(&rules, random).concat().len() as f64;
        Mean::of(games::play(
            options.games(COUNTED_GAMES),
            options.seed,
            shots,
        ))
    });
    let score = |hunt: &(dyn Fn(&mut Random) -> Vec<Vec<Shot>> + Sync)| {
        let score = |random: &mut Random| {
            in_shots(ReviewTotal::of([&judge(&rules, &[], &hunt(random))]).score)
        };
        Mean::of(games::play(
            options.games(JUDGED_GAMES),
            options.seed,
            score,
        ))
    };
    let [hard, admiral] = [Level::Hard, Level::Admiral]
        .map(|level| score(&|random| Style::Level(level).hunt(&rules, random)));
    let best = score(&|random| {
        games::finish(
            &rules,
            &games::shuffled(&rules, random),
            &[],
            &mut best_volley,
        )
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

fn cut_hunts(rules: &Rules, options: &Options) -> Vec<([f64; OMENS], f64)> {
    let mut hunts = games::play(options.games(AMATEUR_GAMES), options.seed, |random| {
        waste_after_cut(
            rules,
            &Amateur::any(rules, random).hunt(rules, random),
            random,
        )
    });
    for style in [Level::Easy, Level::Normal, Level::Hard]
        .map(Style::Level)
        .into_iter()
        .chain([Style::Checkerboard])
    {
        let cut = |random: &mut Random| waste_after_cut(rules, &style.hunt(rules, random), random);
        hunts.extend(games::play(options.games(CUT_GAMES), options.seed, cut));
    }
    hunts
}

/// Cuts a hunt where a game might be lost. Gives the omens of its start, and what the rest wasted, in shots.
fn waste_after_cut(rules: &Rules, hunt: &[Vec<Shot>], random: &mut Random) -> ([f64; OMENS], f64) {
    let par = judge(rules, &[], &[]).par / ONE_SHOT;
    let cut = random.random_range(par / 2..=par) as usize / hunt[0].len();
    let (start, rest) = hunt.split_at(cut.min(hunt.len()));
    let (first, second) = (judge(rules, &[], start), judge(rules, start, rest));
    let needed: i32 = second.shots.iter().map(|shot| ONE_SHOT + shot.luck).sum();
    (
        omens(&first.shots, first.left).map(|omen| omen / f64::from(ONE_SHOT)),
        in_shots(needed - first.left),
    )
}
