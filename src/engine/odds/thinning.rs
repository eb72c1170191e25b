//! Which of too many states the sweep follows.

use crate::engine::arithmetic::scale_chances;
use crate::model::limits::INDEXES;

/// What a state promises.
pub struct Prospect {
    /// The room that its waiting ships do not need.
    pub spare: usize,
    /// A guess at the layouts through it. It is fit to compare only with those of equal spare room.
    pub layouts: f64,
}

/// Chances that add up to `width`. Each amount of spare room gets an equal share: the states that have wasted least are
/// few, but in a tight fleet only they get to the end.
pub fn chances_to_survive(prospects: &[Prospect], width: usize) -> Vec<f64> {
    let mut totals = [0.0; INDEXES + 1];
    for prospect in prospects {
        totals[prospect.spare] += prospect.layouts;
    }
    let mut chances: Vec<f64> = prospects
        .iter()
        .map(|prospect| prospect.layouts / totals[prospect.spare])
        .collect();
    scale_chances(&mut chances, width as f64);
    chances
}
