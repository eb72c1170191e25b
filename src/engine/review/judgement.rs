//! What the coach says, as plain data that the page can hold without the engine.

use serde::{Deserialize, Serialize};

use super::Explanation;
use crate::model::{Cell, Strike};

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
    /// The weapon to use in place of those shots, if that is the best move.
    pub strike: Option<Strike>,
}

/// The judgement of one shot or one use of a weapon, by what was known before its volley.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// How much longer it makes the hunt than the best shot would, on average: from 0 to [`ONE_SHOT`]. Only a
    /// weapon that is badly used can cost more.
    pub cost: i32,
    /// What its answer saved (above 0) or cost.
    pub luck: i32,
    /// The chance of a hit, in millionths. For a weapon it is the chance of a ship within its reach. It is 0 only where
    /// that is proved.
    pub chance: u32,
    /// Whether the chances were counted. If not, they are rougher than those of the odds, which a screen should prefer.
    pub exact: bool,
    /// The reason, which is a fault if the cost reaches [`FAULT_THRESHOLD`], and otherwise a merit.
    pub why: Explanation,
    /// A better plain shot. Every fault has one or a `better_strike`, unless the salvo already held every cell where a
    /// ship could be. It is never a cell of the same volley, and it may be less likely than the shot.
    pub better: Option<Advice>,
    /// The best move, if that was a weapon and this was another move. A plain shot with one need not be a fault, since
    /// a weapon can often wait. It is the better move of a fault that has no `better`.
    pub better_strike: Option<Strike>,
}

/// The result of comparing one shot with the best alternative.
#[derive(Clone, Copy)]
pub struct Comparison {
    /// The shot's cost, in hundredths of a shot.
    pub cost: i32,
    /// The best alternative, if there is one.
    pub better: Option<Cell>,
}

/// One style in which the player of an unfinished hunt may be playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    /// The chance that this is their style, in millionths.
    pub chance: u32,
    /// What that style averages over a whole hunt.
    pub score: i32,
}

/// The review of some consecutive volleys of a hunt. However a hunt is cut into chunks, its judgements are the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewChunk {
    /// What the best known play averages under these rules.
    pub par: i32,
    /// The shots that the best known play would still need after these volleys, which is 0 once every ship is sunk.
    pub left: i32,
    /// The further shots that it would need if it did not use the weapons that are left.
    pub saved_by_weapons: i32,
    /// The number of cells not yet fired at after these volleys.
    pub unfired: i32,
    /// The judgement of each shot, in the order fired.
    pub shots: Vec<Judgement>,
    /// The styles in which hits are not followed up promptly, if the player may have one. Only the last chunk of an
    /// unfinished hunt has any.
    pub prospects: Vec<Prospect>,
}
