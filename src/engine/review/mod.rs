//! The review of a hunt: its luck-adjusted score, and the cost of each shot. docs/engine.md explains the method.

pub(super) mod analysis;
pub(super) mod answers;
pub(super) mod cost;
mod error;
mod explain;
pub(super) mod forecast;
mod judge;
mod judgement;
pub(super) mod network;
mod reason;
pub(super) mod review_odds;
mod salvo;
pub(super) mod value;

pub use error::ReviewError;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use judge::{advise, judge_with};
pub use judge::{hint, judge, par};
pub use judgement::{
    Advice, FAULT_THRESHOLD, Hint, Judgement, ONE_SHOT, ReviewChunk, ReviewTotal, level_scores,
};
pub use reason::{Explanation, Reason};

use super::coach::CERTAIN;
use crate::model::{Answer, Cell, Intel, Rules, Shot};

/// The review of one side's hunt. All figures are in shots.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// What the best known play averages under these rules.
    pub par: f64,
    /// What this play averages over a whole hunt, with the luck taken out.
    pub score: f64,
    /// What chance saved (above 0) or cost. In a finished hunt, `score - luck` is the number of shots.
    pub luck: f64,
    /// The review of each shot, in the order fired.
    pub shots: Vec<ReviewedShot>,
}

/// The review of one shot, by what was known before its volley.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedShot {
    /// How much longer it makes the hunt than the best shot would, on average: from 0 to 1.
    pub cost: f64,
    /// What its answer saved (above 0) or cost.
    pub luck: f64,
    /// The chance that it had of a hit.
    pub chance: f64,
    /// The cell to have fired at, if this one was clearly worse.
    pub better: Option<Cell>,
    /// The reason why the shot was costly, or else why it was good.
    pub why: Explanation,
}

/// Judges one side's hunt, finished or not. Outside a salvo each volley has one shot.
///
/// ```
/// use battleship::engine::review;
/// use battleship::model::{Answer, Cell, Preset, Shot};
///
/// let corner = Shot { cell: Cell::new(0, 0), answer: Answer::Miss };
/// let review = review(&Preset::Classic.rules(), &[vec![corner]])?;
/// assert!(review.shots[0].cost > 0.1 && review.score > review.par);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(rules: &Rules, volleys: &[Vec<Shot>]) -> Result<Review, ReviewError> {
    Intel::new(rules, &volleys.concat())?;
    let most = rules.largest_volley();
    let mut sunk = 0;
    for (volley, shots) in volleys.iter().enumerate() {
        if !(1..=most).contains(&shots.len()) {
            return Err(ReviewError::ShotCount { volley, most });
        }
        if sunk == rules.ships().len() {
            return Err(ReviewError::Over { volley });
        }
        sunk += shots
            .iter()
            .filter(|shot| matches!(shot.answer, Answer::Sunk(_)))
            .count();
    }
    let chunk = judge(&Intel::new(rules, &[])?, volleys)?;
    let ReviewTotal { par, score, luck } = ReviewTotal::of([&chunk]);
    let shots = chunk.shots.iter().map(|shot| ReviewedShot {
        cost: in_shots(shot.cost),
        luck: in_shots(shot.luck),
        chance: f64::from(shot.chance) / f64::from(CERTAIN),
        better: shot.better.map(|better| better.cell),
        why: shot.why,
    });
    Ok(Review {
        par: in_shots(par),
        score: in_shots(score),
        luck: in_shots(luck),
        shots: shots.collect(),
    })
}

fn in_shots(hundredths: i32) -> f64 {
    f64::from(hundredths) / f64::from(ONE_SHOT)
}
