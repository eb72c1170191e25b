//! One step of a solution, with all that is needed to show it and to put it into words.

use serde::{Deserialize, Serialize};

use super::{Line, Marks};
use crate::model::{Cell, CellSet};

/// How hard a technique is. A puzzle has the grade of the hardest technique that it needs.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::AsRefStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// It needs only the counts, the given pieces and the rule that ships do not touch.
    Easy,
    /// It also needs the list of ships that are still missing.
    Medium,
    /// It also needs the few ways in which a ship or a line can lie to be compared.
    Hard,
    /// It also needs a supposition to be followed to a contradiction.
    Expert,
}

/// A way to prove cells. They are listed in the order in which the solver, like a person, looks for them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::AsRefStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    /// A line that has its count is otherwise water. The number is that count.
    LineFull,
    /// A given end or single shows where its ship goes on, and where it does not.
    GivenPiece,
    /// The cells at the corners of a ship cell are water.
    Corners,
    /// A line with just enough open cells is all ship. The number counts those cells.
    LineNeedsAll,
    /// A given middle piece that cannot run one way runs the other. The number is 0 if it runs across, and 1 if down.
    MiddlePiece,
    /// A run that is as long as the longest missing ship is finished. The number is its length.
    FinishedShip,
    /// A cell that would make a run longer than the longest missing ship is water. The number is that ship's length.
    TooLong,
    /// A run that is no missing ship as it is grows into its only open neighbour. The number is its length.
    MustGrow,
    /// A cell that no missing ship can cover is water.
    NoShipFits,
    /// The missing ships of one length can lie in only one way. The number is how many ships they are.
    OnlyPlace,
    /// The few ways in which the missing ships of one length can lie agree on a cell. The number counts the ways.
    SharedCells,
    /// The few ways to fill a line agree on a cell in it or beside it. The number counts the ways.
    WaysToFill,
    /// Supposing the opposite leads to a contradiction.
    WhatIf,
    /// This occurs only within a what-if, and supposes that a ship lies on the basis. The number counts that ship's
    /// places, and the what-if has a case for each.
    Case,
}

impl Technique {
    /// Returns the easiest grade of puzzle that may need this technique.
    pub fn grade(self) -> Grade {
        use Technique::*;
        match self {
            LineFull | GivenPiece | Corners | LineNeedsAll | MiddlePiece => Grade::Easy,
            FinishedShip | TooLong | MustGrow | NoShipFits => Grade::Medium,
            OnlyPlace | SharedCells | WaysToFill => Grade::Hard,
            WhatIf | Case => Grade::Expert,
        }
    }
}

/// What a step or a conflict is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// A line and its count.
    Line(Line),
    /// A cell, or the run of ship cells through it.
    Cell(Cell),
    /// The ships of this length.
    Length(u8),
}

/// One deduction. It holds in every solution that agrees with the marks from which it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// How it is proved.
    pub technique: Technique,
    /// The count, the cell or the ships that it rests on.
    pub subject: Subject,
    /// The cells that it rests on.
    pub basis: CellSet,
    /// A figure for its explanation. Each [`Technique`] that has one says what it is.
    pub number: u32,
    /// The cells that it settles, all of which were open.
    pub proves: Marks,
    /// The ship cells of each way that was compared, for the techniques that compare ways.
    pub ways: Vec<CellSet>,
    /// The proof of a [`Technique::WhatIf`], which most often has just one case. It is empty for other techniques.
    pub cases: Vec<WhatIf>,
}

/// What would follow if a cell were the opposite of what its step proves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WhatIf {
    /// The steps that would follow.
    pub chain: Vec<Step>,
    /// The rule that would then be broken.
    pub conflict: Conflict,
}

/// A reason why some marks can be part of no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    /// The rule that is broken.
    pub kind: ConflictKind,
    /// The line, the cell or the ships that break it.
    pub subject: Subject,
    /// The cells at which it can be seen.
    pub cells: CellSet,
}

/// The ways in which marks can break the rules, from the easiest to see.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::AsRefStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ConflictKind {
    /// A line has more ship cells than its count.
    TooMany,
    /// A line has too few open cells to reach its count.
    TooFew,
    /// Two ship cells touch at a corner.
    Touching,
    /// A given piece cannot have its shape.
    SpoiltPiece,
    /// More ships of one length are finished than the fleet has.
    ExtraShip,
    /// No missing ship can cover a ship cell.
    NoShip,
    /// The missing ships of one length have no room.
    NoRoom,
    /// A line cannot be filled with the missing ships.
    NoWay,
}

impl ConflictKind {
    /// Returns the grade of the techniques that look at the same things.
    pub(super) fn grade(self) -> Grade {
        use ConflictKind::*;
        match self {
            TooMany | TooFew | Touching | SpoiltPiece => Grade::Easy,
            ExtraShip | NoShip | NoRoom => Grade::Medium,
            NoWay => Grade::Hard,
        }
    }
}
