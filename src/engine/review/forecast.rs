//! A linear forecast of the shots that the rest of an unfinished hunt would waste, beyond what the best known play
//! needs, if the player follows up their hits. `style` has the forecast for a player who does not.

use super::{Judgement, Reason, in_shots};
use crate::engine::fitted::FUTURE_WASTE;

/// The kinds of mistake, in the order of their weights in the forecast.
enum MistakeKind {
    CannotHit,
    OffLine,
    HitLeft,
    Cramped,
    OtherFault,
    /// The shot cost too little to be a fault.
    Slight,
}

/// The number of kinds of mistake.
pub const MISTAKE_KINDS: usize = MistakeKind::Slight as usize + 1;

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
            costs[mistake_kind(shot) as usize] += shot.cost;
        }
    }
    let rate = |cost| in_shots(cost) / (shots.len() + PRIOR_SHOTS) as f64;
    costs.map(|cost| rate(cost) * f64::from(left))
}

fn mistake_kind(shot: &Judgement) -> MistakeKind {
    if shot.chance == 0 {
        return MistakeKind::CannotHit;
    }
    if !shot.why.reason.is_fault() {
        return MistakeKind::Slight;
    }
    match shot.why.reason {
        Reason::OffLine => MistakeKind::OffLine,
        Reason::HitLeft => MistakeKind::HitLeft,
        Reason::Cramped => MistakeKind::Cramped,
        _ => MistakeKind::OtherFault,
    }
}
