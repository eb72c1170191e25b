//! Measures par and each level under every preset, and how the waste of a hunt goes on.

use battleship::engine::Level;
use battleship::engine::coach::{Piece, SHOT, Total};
use battleship::engine::lab::judge_roughly;
use battleship::model::{Intel, Preset, Rules, Shot};

use crate::Options;
use crate::games::{self, Mean};

/// The weak levels play far quicker than they can be judged, so their shots are simply counted.
const COUNTED_GAMES: usize = 2000;
const JUDGED_GAMES: usize = 200;
const CUT_GAMES: usize = 40;

pub fn fit(options: &Options) -> String {
    let (mut rows, mut wasted, mut foretold) = (String::new(), 0.0, 0.0);
    for &preset in Preset::ALL {
        let rules = preset.rules();
        let [easy, normal] = [Level::Easy, Level::Normal].map(|level| {
            for (waste, at_this_rate) in games::play(options.games(CUT_GAMES), options.seed, |random| {
                waste_after_cut(&rules, &games::hunt(&rules, Some(level), random))
            }) {
                (wasted, foretold) = (wasted + waste, foretold + at_this_rate);
            }
            Mean::of(games::play(options.games(COUNTED_GAMES), options.seed, |random| {
                games::hunt(&rules, Some(level), random).concat().len() as f64
            }))
        });
        let [hard, admiral, best] = [Some(Level::Hard), Some(Level::Admiral), None].map(|level| {
            Mean::of(games::play(options.games(JUDGED_GAMES), options.seed, |random| {
                f64::from(Total::of([&judge(&rules, &[], &games::hunt(&rules, level, random))]).score) / f64::from(SHOT)
            }))
        });
        println!("{}: easy {easy}, normal {normal}, hard {hard}, admiral {admiral}, hints {best}", preset.name());
        let in_hundredths = |shots: Mean| (shots.mean * 10.0).round() as i32 * (SHOT / 10);
        let levels = [easy, normal, hard, admiral].map(in_hundredths);
        let par = levels.into_iter().fold(in_hundredths(best), i32::min);
        rows += &format!("    ({:?}, {levels:?}, {par}),\n", preset.name());
    }
    format!(
        "//! Written by `cargo xtask fit levels`.\n\n\
         /// For each preset, in hundredths of a shot: the mean of each level, and par.\n\
         pub const LEVELS: [(&str, [i32; 4], i32); {}] = [\n{rows}];\n\n\
         /// How many times more the rest of a hunt wastes than its shots so far suggest.\n\
         pub const FUTURE_WASTE: f64 = {:.2};\n",
        Preset::ALL.len(),
        wasted / foretold
    )
}

fn judge(rules: &Rules, before: &[Vec<Shot>], volleys: &[Vec<Shot>]) -> Piece {
    let before = Intel::new(rules, &before.concat()).expect("the answers are true");
    judge_roughly(&before, volleys).expect("the answers are true")
}

/// Cuts a hunt where a game is typically lost. Gives what the rest wasted, and what the start suggested.
fn waste_after_cut(rules: &Rules, hunt: &[Vec<Shot>]) -> (f64, f64) {
    let cut = (judge(rules, &[], &[]).par * 3 / 4 / SHOT) as usize / hunt[0].len();
    let (start, rest) = hunt.split_at(cut.min(hunt.len()));
    let (first, second) = (judge(rules, &[], start), judge(rules, start, rest));
    let needed: i32 = second.shots.iter().map(|shot| SHOT + shot.luck).sum();
    let (shots, cost) = (first.shots.len() as i32 * SHOT, first.shots.iter().map(|shot| shot.cost).sum());
    (f64::from(needed - first.left), Total::waste_at_this_rate(shots, cost, first.left))
}
