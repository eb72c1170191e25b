//! What the rest of an unfinished hunt would cost, beyond what the best play needs.

use super::{Judgement, Reason};
use crate::engine::fitted::FUTURE_WASTE;

/// The kinds of slip that foretell different amounts: shots that cannot hit, shots off a line of hits, hits left
/// unfinished, tight spots, other faults, and shots that are only slightly costly.
pub const OMENS: usize = 6;
/// Sound shots to assume beforehand, so that one slip does not damn a short hunt.
const BENEFIT_OF_DOUBT: usize = 5;

/// In hundredths of a shot, as is `left`.
pub fn foretold(shots: &[Judgement], left: i32) -> i32 {
    omens(shots, left)
        .iter()
        .zip(FUTURE_WASTE)
        .map(|(omen, weight)| omen * weight)
        .sum::<f64>() as i32
}

/// What each kind of slip would cost over the shots `left`, if it went on at the rate so far.
pub fn omens(shots: &[Judgement], left: i32) -> [f64; OMENS] {
    let mut costs = [0; OMENS];
    for shot in shots {
        let kind = match shot.why.reason {
            _ if shot.chance == 0 => 0,
            Reason::OffLine => 1,
            Reason::HitLeft => 2,
            Reason::Cramped => 3,
            reason if reason.is_fault() => 4,
            _ => 5,
        };
        costs[kind] += shot.cost;
    }
    let rate = |cost| {
        f64::from(cost) / f64::from(super::ONE_SHOT) / (shots.len() + BENEFIT_OF_DOUBT) as f64
    };
    costs.map(|cost| rate(cost) * f64::from(left))
}
