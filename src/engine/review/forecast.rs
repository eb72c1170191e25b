//! A linear forecast of the shots that the rest of an unfinished hunt would waste, beyond what the best known play
//! needs, if the player follows up their hits. `style` has the forecast for a player who does not.

use super::{Judgement, Reason};
use crate::engine::fitted::FUTURE_WASTE;

/// The number of kinds of mistake, each with its own weight in the forecast. In order, they are shots that cannot hit,
/// shots off a line of hits, hits left unfinished, shots in cramped water, other faults, and shots that are only
/// slightly costly.
pub const MISTAKE_KINDS: usize = 6;
/// The number of faultless shots that are assumed beforehand, so that one mistake does not dominate a short hunt.
const PRIOR_SHOTS: usize = 5;

/// Returns the waste to expect while the best known play would need `left`. Both are in hundredths of a shot.
pub fn future_waste(shots: &[Judgement], left: i32) -> i32 {
    projected_costs(shots, left)
        .iter()
        .zip(FUTURE_WASTE)
        .map(|(projected, weight)| projected * weight)
        .sum::<f64>() as i32
}

/// Returns what each kind of mistake would cost over the shots `left`, if it went on at the rate so far.
pub fn projected_costs(shots: &[Judgement], left: i32) -> [f64; MISTAKE_KINDS] {
    let mut costs = [0; MISTAKE_KINDS];
    for shot in shots {
        // There are too few weapons for their mistakes to go on at a rate.
        if !shot.why.reason.is_about_weapon() {
            costs[mistake_kind(shot)] += shot.cost;
        }
    }
    let rate =
        |cost| f64::from(cost) / f64::from(super::ONE_SHOT) / (shots.len() + PRIOR_SHOTS) as f64;
    costs.map(|cost| rate(cost) * f64::from(left))
}

/// Returns the index of a shot's kind, in the order that [`MISTAKE_KINDS`] gives.
fn mistake_kind(shot: &Judgement) -> usize {
    if shot.chance == 0 {
        return 0;
    }
    if !shot.why.reason.is_fault() {
        return 5;
    }
    match shot.why.reason {
        Reason::OffLine => 1,
        Reason::HitLeft => 2,
        Reason::Cramped => 3,
        _ => 4,
    }
}
