//! The coach's work that the review, the Record, the daily hunt and Hint share: judging one side's shots, and
//! putting the judgements into words.

mod judged_shots;
mod scorer;
mod sentences;

pub use judged_shots::JudgedShots;
pub use scorer::Scorer;
pub use sentences::cells_to_highlight;

use crate::engine::coach::ONE_SHOT;

/// Rounds hundredths of a shot to the nearest whole shot.
pub fn round_to_shots(hundredths: i32) -> i32 {
    (hundredths + ONE_SHOT / 2).div_euclid(ONE_SHOT)
}
