//! What `cargo xtask fit`, the benchmark and the tests need from inside the engine. It is not part of the lasting API.

mod lesson;
mod student;

pub use lesson::{Slope, Step, lesson};
pub use student::Student;

pub use super::admiral::cues::{CUES, Cue};
pub use super::admiral::taste::{Taste, Tastes};
pub use super::fitted::{COST, TASTES, VALUE};
pub use super::odds::estimate::Estimate;
pub use super::review::cost::MARKS;
pub use super::review::network::{Row, UNITS, excite, respond, squash};
pub use super::review::value::{Summary, TRAITS};
pub use super::review::waste::{OMENS, omens};

use super::atlas::Atlas;
use super::review::cost::Costs;
use super::review::known::Known;
use super::review::outlook::Outlook;
use super::review::{ReviewChunk, advise, judge_by};
use super::{Aiming, EngineError, weapons};
use crate::model::{Cell, CellSet, Intel, Shot, Strike};

/// The volley of the best known play, which par stands for. It is the hint's, but for ties and the rare single shot
/// that only the exact odds rule out, and far quicker. The answers must be true.
pub fn best_volley(intel: &Intel, count: usize) -> Vec<Cell> {
    let atlas = Atlas::of(intel.rules());
    let outlook = Outlook::new(&atlas, intel.clone());
    if count == 1
        && let Some(best) = Costs::new(&outlook).best
    {
        return vec![best];
    }
    let advice = advise(
        &Known::rough(&outlook),
        count,
        CellSet::EMPTY,
        CellSet::EMPTY,
    );
    advice.iter().map(|advice| advice.cell).collect()
}

/// Judges volleys by rough chances, several times quicker than a review does.
pub fn judge_roughly(before: &Intel, volleys: &[Vec<Shot>]) -> Result<ReviewChunk, EngineError> {
    judge_by(|outlook| Ok(Known::rough(outlook)), before, volleys)
}

/// A weapon as well aimed as the level aims it, but with no thought of keeping it for later.
pub fn strike_at_once(intel: &Intel, aiming: &Aiming) -> Result<Option<Strike>, EngineError> {
    weapons::choose_strike_by(|_, _, _, _| true, intel, aiming)
}
