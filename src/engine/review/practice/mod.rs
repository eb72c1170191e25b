//! Exercises for Practice: positions in which one lesson matters, with the review's judgement of every cell.

mod generate;

use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::judge::judge_volley;
use super::review_odds::ReviewOdds;
use super::value::Value;
use super::{Judgement, weapons};
use crate::engine::EngineError;
use crate::engine::all_placements::AllPlacements;
use crate::engine::mistake::{LessonCells, Mistake};
use crate::model::{Cell, CellSet, Intel, Stock, Strike, Weapon};
pub use generate::{LEVELS as PRACTICE_LEVELS, generate_exercise};

/// A position from a real game, or one for a weapon, is used only if at least one cell in this many is a wrong answer.
const CELLS_PER_WRONG_ANSWER: usize = 3;

/// A position in which the player is to choose one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticePosition {
    /// What the shooter knows. If it has a bomb or sonar in stock, the cell is that weapon's centre.
    #[serde(with = "crate::encoding::intel_as_text")]
    pub intel: Intel,
    /// The other shots of the salvo, which are already aimed.
    pub aimed: CellSet,
}

/// A position, with the answer to every cell that the player could choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The position.
    pub position: PracticePosition,
    /// The review's judgement of each cell that can be chosen.
    pub judgements: Vec<(Cell, Judgement)>,
    /// The cells that keep the lesson, whether or not they are good shots.
    pub keeping: CellSet,
    /// The cells that go against the lesson. Now and then one of them is a good shot all the same.
    pub breaking: CellSet,
}

/// How good a choice was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The review would call it a good shot.
    Good,
    /// It keeps the lesson, although the review knows a better cell. It counts as right.
    RightIdea,
    /// It is neither good nor in keeping with the lesson.
    Wrong,
}

impl PracticePosition {
    /// Returns the weapon's strike on this cell, if the question is where to use a weapon.
    pub fn strike(&self, cell: Cell) -> Option<Strike> {
        let stock = self.intel.stock();
        if stock.count(Weapon::Bomb) > 0 {
            Some(Strike::Bomb(cell))
        } else if stock.count(Weapon::Sonar) > 0 {
            Some(Strike::Sonar(cell))
        } else {
            None
        }
    }
}

impl Exercise {
    /// Returns the judgement of a cell, or `None` if it cannot be chosen.
    pub fn judgement(&self, cell: Cell) -> Option<&Judgement> {
        let (_, judgement) = self.judgements.iter().find(|(known, _)| *known == cell)?;
        Some(judgement)
    }

    /// Returns the grade of a cell, or `None` if it cannot be chosen.
    pub fn grade(&self, cell: Cell) -> Option<Grade> {
        let judgement = self.judgement(cell)?;
        if !judgement.why.reason.is_fault() {
            Some(Grade::Good)
        } else if self.keeping.contains(cell) && judgement.chance > 0 {
            Some(Grade::RightIdea)
        } else {
            Some(Grade::Wrong)
        }
    }

    /// Returns the cells that have this grade.
    pub fn cells(&self, grade: Grade) -> CellSet {
        let cells = self.judgements.iter().map(|&(cell, _)| cell);
        cells
            .filter(|&cell| self.grade(cell) == Some(grade))
            .collect()
    }

    /// Returns the cells to show as examples: the good ones that keep the lesson. Any other good cell is right too.
    pub fn examples(&self) -> CellSet {
        let good = self.cells(Grade::Good);
        if self.keeping.is_empty() {
            good
        } else {
            good & self.keeping
        }
    }

    /// Judges every cell of the position as a review would.
    fn of(mistake: Mistake, position: PracticePosition) -> Result<Exercise, EngineError> {
        let all_placements = AllPlacements::of(position.intel.rules());
        let analysis = Analysis::new(&all_placements, position.intel.clone());
        let odds = ReviewOdds::new(&analysis)?;
        let mut cells = position.intel.unfired() - position.aimed;
        if position.intel.stock() != Stock::NONE {
            // A weapon may be centred on a cell that has been fired at.
            cells = position.intel.rules().water();
        }
        let mut judgements = Vec::new();
        for cell in cells.iter() {
            let judgement = match position.strike(cell) {
                Some(strike) => judge_aim(&odds, strike),
                None => judge_shot(&odds, cell, position.aimed),
            };
            judgements.push((cell, judgement));
        }
        let LessonCells { keeping, breaking } = mistake.cells(&position.intel, position.aimed);
        Ok(Exercise {
            position,
            judgements,
            keeping,
            breaking,
        })
    }

    fn has_enough_wrong_answers(&self) -> bool {
        self.cells(Grade::Wrong).len() * CELLS_PER_WRONG_ANSWER >= self.judgements.len()
    }

    /// Returns how many in a hundred of the cells that break the lesson are good all the same. The fewer they are, the
    /// better the position teaches. It returns `None` if the position does not teach the lesson at all.
    fn exception_percent(&self) -> Option<usize> {
        let good = self.cells(Grade::Good);
        if self.position.intel.stock() != Stock::NONE {
            let is_hard_to_guess = self.has_enough_wrong_answers();
            return (!good.is_empty() && is_hard_to_guess).then_some(0);
        }
        if !good.intersects(self.keeping) || self.breaking.is_subset(good) {
            return None;
        }
        Some(100 * (good & self.breaking).len() / self.breaking.len())
    }
}

/// Makes an exercise of a position from a real game, in which the player chose the cell `played`. It returns `None`
/// unless that choice was wrong, and the position teaches this mistake's lesson.
pub fn own_exercise(
    mistake: Mistake,
    position: &PracticePosition,
    played: Cell,
) -> Result<Option<Exercise>, EngineError> {
    let exercise = Exercise::of(mistake, position.clone())?;
    let was_wrong = exercise.grade(played) == Some(Grade::Wrong);
    if was_wrong && exercise.has_enough_wrong_answers() && exercise.exception_percent().is_some() {
        return Ok(Some(exercise));
    }
    Ok(None)
}

fn judge_shot(odds: &ReviewOdds, cell: Cell, aimed: CellSet) -> Judgement {
    let volley: Vec<Cell> = std::iter::once(cell).chain(aimed.iter()).collect();
    judge_volley(odds, &volley)[0]
}

fn judge_aim(odds: &ReviewOdds, strike: Strike) -> Judgement {
    let analysis = odds.analysis;
    let judged = weapons::cost_of(analysis, strike, Value::of(analysis).saved_by_weapons);
    Judgement {
        cost: judged.cost,
        luck: 0,
        chance: 0,
        exact: false,
        why: weapons::explain(judged.reason, analysis, strike),
        better: None,
        better_strike: judged.better,
    }
}
