//! What the coach says, as plain data that the page can hold without the engine.

use serde::{Deserialize, Serialize};

use super::{Explanation, forecast};
use crate::engine::fitted::LEVELS;
use crate::model::{Cell, Preset, Rules};

/// Shots are counted in whole hundredths, so they compare and travel exactly.
pub const ONE_SHOT: i32 = 100;
/// A shot that costs less is no fault: the coach cannot always tell it from the best.
pub const FAULT_THRESHOLD: i32 = 25;

/// A shot that the review approves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Where to fire.
    pub cell: Cell,
    /// The chance of a hit, in millionths. It is never 0.
    pub chance: u32,
    /// The reason for the shot, which is always a merit.
    pub why: Explanation,
}

/// The shots to fire next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Whether the chances were counted, and not estimated. Either way they are those of the odds.
    pub exact: bool,
    /// The suggested shots. There are fewer than were asked for if no other cell can hold a ship.
    pub shots: Vec<Advice>,
}

/// The judgement of one shot, by what was known before its volley.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// How much longer it makes the hunt than the best shot would, on average: from 0 to [`ONE_SHOT`].
    pub cost: i32,
    /// What its answer saved (above 0) or cost.
    pub luck: i32,
    /// The chance of a hit, in millionths. It is 0 only where that is proved.
    pub chance: u32,
    /// Whether the chances were counted. If not, they are rougher than those of the odds, which a screen should prefer.
    pub exact: bool,
    /// The reason, which is a fault if the cost reaches [`FAULT_THRESHOLD`], and otherwise a merit.
    pub why: Explanation,
    /// A better shot. Every fault has one, unless the salvo already held every cell where a ship could be. It is never
    /// a cell of the same volley, and it may be less likely than the shot.
    pub better: Option<Advice>,
}

/// The review of some consecutive volleys of a hunt. However a hunt is cut into chunks, its judgements are the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewChunk {
    /// What the best known play averages under these rules.
    pub par: i32,
    /// The shots that the best known play would still need after these volleys, which is 0 once every ship is sunk.
    pub left: i32,
    /// The number of cells not yet fired at after these volleys.
    pub unfired: i32,
    /// The judgement of each shot, in the order fired.
    pub shots: Vec<Judgement>,
}

/// The fair score of a hunt, finished or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewTotal {
    /// What the best known play averages under these rules.
    pub par: i32,
    /// What this play averages over a whole hunt. In a finished one it is the shots plus the luck. It is near par plus
    /// the costs, but not equal to that: the costs are estimates, and the score does not rest on them.
    pub score: i32,
    /// What chance saved (above 0) or cost.
    pub luck: i32,
}

impl ReviewTotal {
    /// Adds up the chunks of a hunt, which must be in order from its first volley.
    pub fn of<'a>(chunks: impl IntoIterator<Item = &'a ReviewChunk>) -> ReviewTotal {
        let mut par = 0;
        let mut left = 0;
        let mut unfired = 0;
        let mut shots = Vec::new();
        for chunk in chunks {
            par = chunk.par;
            left = chunk.left;
            unfired = chunk.unfired;
            shots.extend_from_slice(&chunk.shots);
        }
        let luck: i32 = shots.iter().map(|shot| shot.luck).sum();
        let rest = (left + forecast::future_waste(&shots, left)).min(unfired * ONE_SHOT);
        ReviewTotal {
            par,
            score: shots.len() as i32 * ONE_SHOT + luck + rest,
            luck,
        }
    }
}

/// Returns the mean shots, and so the fair score, of each [level](crate::engine::Level::ALL) on shuffled fleets. Only
/// the presets have been measured.
pub fn level_scores(rules: &Rules) -> Option<[i32; 4]> {
    let name = Preset::of(rules)?.name();
    LEVELS
        .iter()
        .find(|(preset, ..)| *preset == name)
        .map(|&(_, scores, _)| scores)
}
