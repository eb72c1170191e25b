//! What the coach says, as plain data that the page can hold without the engine.

use super::Explanation;
use crate::engine::fitted::{FUTURE_WASTE, LEVELS};
use crate::model::{Cell, Preset, Rules};

/// Shots are counted in whole hundredths, so they compare and travel exactly.
pub const SHOT: i32 = 100;
/// A shot that costs less is as good as the best, as far as the coach can tell.
pub const TOLERANCE: i32 = 15;

/// A shot that the review approves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to fire.
    pub cell: Cell,
    /// Of a hit, in millionths. Never 0.
    pub chance: u32,
    /// Always a merit.
    pub why: Explanation,
}

/// The shots to fire next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// False if the chances are estimates. Either way they are those of the odds.
    pub exact: bool,
    /// Fewer than were asked for if no other cell can hold a ship.
    pub shots: Vec<Advice>,
}

/// One shot, judged by what was known before its volley.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// How much longer it makes the hunt than the best shot would, on average: from 0 to [`SHOT`].
    pub cost: i32,
    /// What its answer saved (above 0) or cost.
    pub luck: i32,
    /// Of a hit, in millionths. It is 0 only where that is proved.
    pub chance: u32,
    /// False if the chances are estimates. They are then rougher than the odds', which a screen should prefer.
    pub exact: bool,
    /// A fault if the cost reaches [`TOLERANCE`], and otherwise a merit.
    pub why: Explanation,
    /// With every fault, unless the salvo already held every cell where a ship could be. It is never a cell of the same
    /// volley, and it may be less likely than the shot.
    pub better: Option<Advice>,
}

/// Some volleys of a hunt, judged. However a hunt is cut into pieces, its judgements are the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What the best known play averages under these rules.
    pub par: i32,
    /// What it would still need after the last of these volleys: 0 once every ship is sunk.
    pub left: i32,
    /// One for each shot, in the order fired.
    pub shots: Vec<Judgement>,
}

/// The fair score of a hunt, finished or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    /// What the best known play averages under these rules.
    pub par: i32,
    /// What this play averages over a whole hunt. In a finished one it is the shots plus the luck. It is near par plus
    /// the costs, but not equal to that: the costs are estimates, and the score does not rest on them.
    pub score: i32,
    /// What chance saved (above 0) or cost.
    pub luck: i32,
}

impl Total {
    /// Adds up the pieces of a hunt, which are in order from its first volley.
    pub fn of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Total {
        let (mut par, mut left, mut shots, mut cost, mut luck) = (0, 0, 0, 0, 0);
        for piece in pieces {
            (par, left) = (piece.par, piece.left);
            for shot in &piece.shots {
                (shots, cost, luck) = (shots + SHOT, cost + shot.cost, luck + shot.luck);
            }
        }
        let waste = (Total::waste_at_this_rate(shots, cost, left) * FUTURE_WASTE) as i32;
        Total { par, score: shots + luck + left + waste, luck }
    }

    /// What the rest of a hunt would cost, were its shots as wasteful as those so far.
    pub fn waste_at_this_rate(shots: i32, cost: i32, left: i32) -> f64 {
        /// Sound shots to assume beforehand, so that one slip does not damn a short hunt.
        const BENEFIT_OF_DOUBT: i32 = 5 * SHOT;
        f64::from(left) * f64::from(cost) / f64::from(shots + BENEFIT_OF_DOUBT)
    }
}

/// The mean shots, and so the fair score, of each [level](crate::engine::Level::ALL) on shuffled fleets. Only the
/// presets have been measured.
pub fn level_scores(rules: &Rules) -> Option<[i32; 4]> {
    let name = Preset::of(rules)?.name();
    LEVELS.iter().find(|(preset, ..)| *preset == name).map(|&(_, scores, _)| scores)
}
