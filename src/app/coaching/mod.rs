//! What the review, the Record, the daily puzzle and Hint share: judging a hunt, and saying what came of it.

mod hunt;
mod scorer;
mod sentences;

pub use hunt::Hunt;
pub use scorer::Scorer;
pub use sentences::cells_spoken_of;

use crate::engine::coach::ONE_SHOT;

/// Hundredths of a shot, to the nearest shot.
pub fn whole(hundredths: i32) -> i32 {
    (hundredths + ONE_SHOT / 2).div_euclid(ONE_SHOT)
}
