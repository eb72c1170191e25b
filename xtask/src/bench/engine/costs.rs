//! Checks the costs of single shots by rollouts.
//!
//! A game is stopped at a shot, and played out twice by the best known play: after that shot, and after the coach's.
//! The game's own fleet is a fair draw from those that agree with the position, so it serves for both.

use battleship::engine::coach::{ONE_SHOT, TOLERANCE, hint, judge};
use battleship::engine::lab::{best_volley, judge_roughly};
use battleship::model::{Cell, CellSet, Fleet, Intel, Preset, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games::{self, Mean, in_shots};
use crate::styles::Style;

/// Where each band of costs starts, and where the last ends.
const BANDS: [i32; 4] = [0, TOLERANCE, 50, ONE_SHOT + 1];
/// The rules, and the shots tried for every ten games asked for.
const TRIALS: [(Preset, usize); 4] = [
    (Preset::Classic, 40),
    (Preset::Mini, 40),
    (Preset::German, 5),
    (Preset::Salvo, 20),
];

pub fn measure(games: usize, seed: u32) {
    println!("The costs of single shots, seed {seed}\n");
    println!(
        "| Rules | Cost shown | Shots | Its mean | Cost by rollouts |\n|{}",
        "---|".repeat(5)
    );
    for (preset, share) in TRIALS {
        let rules = preset.rules();
        let trials = games::play(games * share / 10, seed, |random| {
            std::iter::repeat_with(|| trial(&rules, random))
                .flatten()
                .next()
        });
        for band in BANDS.windows(2) {
            let within: Vec<_> = trials
                .iter()
                .flatten()
                .filter(|(shown, _)| (band[0]..band[1]).contains(shown))
                .collect();
            if within.len() > 1 {
                let shown = Mean::of(within.iter().map(|(shown, _)| in_shots(*shown))).mean;
                let found = Mean::of(within.iter().map(|(_, found)| in_shots(*found)));
                let (name, from, to) = (preset.name(), in_shots(band[0]), in_shots(band[1] - 1));
                println!(
                    "| {name} | {from:.2} to {to:.2} | {} | {shown:.2} | {found:.2} |",
                    within.len()
                );
            }
        }
    }
    println!();
}

/// What the coach says that one shot cost, and what it did. None if it was the coach's own, or could not hit.
fn trial(rules: &Rules, random: &mut Random) -> Option<(i32, i32)> {
    let (fleet, style) = (
        games::shuffled(rules, random),
        Style::ALL[random.random_range(1..Style::ALL.len() as u32) as usize],
    );
    let hunt = games::finish(rules, &fleet, &[], &mut |intel, count| {
        style.volley(intel, count, random)
    });
    // Drawn without regard to the hunt's length, which would tell something of the fleet.
    let number = random.random_range(0..(rules.board().len() / hunt[0].len()) as u32) as usize;
    let volley = hunt.get(number)?;
    let shot = random.random_range(0..volley.len() as u32) as usize;
    let before = Intel::new(rules, &hunt[..number].concat()).ok()?;
    let judgement = judge(&before, std::slice::from_ref(volley)).ok()?.shots[shot];

    let fired: Vec<Cell> = volley.iter().map(|shot| shot.cell).collect();
    let others = fired.iter().copied().collect::<CellSet>() - fired[shot].into();
    let advice = judgement
        .better
        .or_else(|| hint(&before, 1, others, CellSet::EMPTY).ok()?.shots.pop())?;
    let mut mended = fired.clone();
    mended[shot] = advice.cell;
    (judgement.chance > 0 && mended != fired).then(|| {
        (
            judgement.cost,
            roll_out(&before, &fleet, fired) - roll_out(&before, &fleet, mended),
        )
    })
}

/// The shots that sink the fleet, with the luck taken out, starting with this volley.
fn roll_out(before: &Intel, fleet: &Fleet, first: Vec<Cell>) -> i32 {
    let mut first = Some(first);
    let choose =
        &mut |intel: &Intel, count| first.take().unwrap_or_else(|| best_volley(intel, count));
    let volleys: Vec<Vec<Shot>> = games::finish(before.rules(), fleet, before.shots(), choose);
    judge_roughly(before, &volleys)
        .expect("the answers are true")
        .shots
        .iter()
        .map(|shot| ONE_SHOT + shot.luck)
        .sum()
}
