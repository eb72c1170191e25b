//! Has the engine try the interpretations of some entries, best first, until a whole fleet fits one.

use super::{Interpretations, Sheet};
use crate::app::context::Context;
use crate::app::job::Failure;
use crate::engine::EngineError;
use crate::engine::coach::{CERTAIN, Chances};
use crate::model::{Answer, Cell, Intel, Rules};

/// What came of an analysis.
pub enum Finding {
    Odds(Chances),
    /// Proved for every reading.
    Contradiction,
    /// None of the interpretations that were tried fits, and there are more.
    TooManyReadings,
    Failed(Failure),
}

pub struct Analysis {
    /// The candidates that have not been ruled out.
    pub interpretations: Interpretations,
    /// None while the engine works.
    pub finding: Option<Finding>,
}

impl Analysis {
    pub fn new(rules: &Rules, sheet: &Sheet) -> Analysis {
        Analysis {
            interpretations: Interpretations::of(rules, sheet),
            finding: None,
        }
    }

    /// Goes as far as the engine's replies allow, and says whether there is a finding.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        while self.finding.is_none() {
            self.finding = match self.reading().map(|intel| cx.request_odds(intel)) {
                None if self.interpretations.complete => Some(Finding::Contradiction),
                None => Some(Finding::TooManyReadings),
                Some(None) => return false,
                Some(Some(Ok(chances))) => Some(Finding::Odds(self.hedged(chances))),
                Some(Some(Err(Failure::Engine(EngineError::Contradiction)))) => {
                    self.interpretations.candidates.remove(0);
                    None
                }
                Some(Some(Err(error))) => Some(Finding::Failed(error)),
            };
        }
        true
    }

    /// The best reading so far.
    pub fn reading(&self) -> Option<&Intel> {
        self.interpretations.candidates.first()
    }

    /// The ship that it has sinking at this cell.
    pub fn sunk_at(&self, cell: Cell) -> Option<usize> {
        let shot = self
            .reading()?
            .shots()
            .iter()
            .find(|shot| shot.cell == cell)?;
        if let Answer::Sunk(ship) = shot.answer {
            Some(ship)
        } else {
            None
        }
    }

    pub fn chances(&self) -> Option<&Chances> {
        if let Some(Finding::Odds(chances)) = &self.finding {
            Some(chances)
        } else {
            None
        }
    }

    pub fn is_contradiction(&self) -> bool {
        matches!(self.finding, Some(Finding::Contradiction))
    }

    /// A hit is not called certain on the strength of a guess. A hit that only might have been forgotten is no rival.
    fn hedged(&self, mut chances: Chances) -> Chances {
        let guessed = match &self.interpretations.candidates[..] {
            [best, next, ..] => best
                .shots()
                .iter()
                .zip(next.shots())
                .all(|(one, other)| one.cell == other.cell),
            _ => !self.interpretations.complete,
        };
        chances.exact &= !guessed
            || chances
                .ranked
                .first()
                .is_none_or(|&(_, best)| best < CERTAIN);
        chances
    }
}
