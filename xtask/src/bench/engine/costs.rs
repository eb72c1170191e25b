//! Checks the costs of single shots by rollouts.
//!
//! A game is stopped at a shot, and played out twice by the best known play: after that shot, and after the coach's.
//! The game's own fleet is a fair draw from those that agree with the position, so it serves for both.

use battleship::engine::coach::{FAULT_THRESHOLD, ONE_SHOT, hint, judge};
use battleship::engine::internals::{best_volley, judge_roughly};
use battleship::model::{Cell, CellSet, Fleet, Intel, Preset, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games::{self, Mean, in_shots};
use crate::strategies::Strategy;

/// The cost at which each band starts, and then the cost at which the last one ends.
const BANDS: [i32; 4] = [0, FAULT_THRESHOLD, 50, ONE_SHOT + 1];
/// Each entry has the rules, and the number of shots to try for every ten games asked for.
const TRIALS: [(Preset, usize); 4] = [
    (Preset::Classic, 40),
    (Preset::Mini, 40),
    (Preset::German, 5),
    (Preset::Salvo, 20),
];

/// Prints the table of costs shown and costs found.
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
                let name = preset.name();
                let from = in_shots(band[0]);
                let to = in_shots(band[1] - 1);
                println!(
                    "| {name} | {from:.2} to {to:.2} | {} | {shown:.2} | {found:.2} |",
                    within.len()
                );
            }
        }
    }
    println!();
}

/// Returns what the coach says that one shot cost, and what rollouts say. Returns `None` if the shot was the coach's
/// own, or could not hit.
fn trial(rules: &Rules, random: &mut Random) -> Option<(i32, i32)> {
    let fleet = games::shuffled(rules, random);
    let strategy = Strategy::ALL[random.random_range(1..Strategy::ALL.len() as u32) as usize];
    let hunt = games::finish(rules, &fleet, &[], &mut |intel, count| {
        strategy.volley(intel, count, random)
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
    let mut improved = fired.clone();
    improved[shot] = advice.cell;
    if judgement.chance == 0 || improved == fired {
        return None;
    }
    let found = roll_out(&before, &fleet, fired) - roll_out(&before, &fleet, improved);
    Some((judgement.cost, found))
}

/// Returns the shots that sink the fleet, starting with this volley, in hundredths and with the luck taken out.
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
