//! Has the engine try the interpretations of the entries, best first, until a whole fleet fits one.

use super::{AdvisorGame, AdvisorState, Interpretations};
use crate::app::context::Context;
use crate::app::job::{Failure, Job, JobResult, Reply};
use crate::engine::EngineError;
use crate::engine::coach::{CERTAIN, Chances};
use crate::model::{Answer, Cell, CellSet, Intel, Stock, Strike};

/// How an analysis ended.
pub enum AnalysisResult {
    /// A fleet fits the best interpretation, and these are its odds.
    Odds(Chances),
    /// It is proved that no fleet fits any interpretation.
    Contradiction,
    /// No fleet fits the interpretations that were tried, but there may be others.
    TooManyInterpretations,
    Failed(Failure),
}

/// The engine's work on one state.
pub struct Analysis {
    /// The interpretations that have not been ruled out.
    pub interpretations: Interpretations,
    /// The result, or `None` while the engine works.
    pub result: Option<AnalysisResult>,
    /// The weapon that is the best move, if one is. It arrives with the result.
    pub best_strike: Option<Strike>,
    stock: Stock,
    shots_per_turn: usize,
}

impl Analysis {
    /// Starts to analyse a state of this game, which need not be its current one.
    pub fn new(game: &AdvisorGame, state: &AdvisorState) -> Analysis {
        Analysis {
            interpretations: Interpretations::of(&game.rules, state),
            result: None,
            best_strike: None,
            stock: state.stock(&game.rules),
            shots_per_turn: game.shots_per_turn(),
        }
    }

    /// Goes as far as the engine's replies allow. Returns whether there is a result.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        while self.result.is_none() {
            let Some(intel) = self.best_interpretation() else {
                self.result = Some(if self.interpretations.complete {
                    AnalysisResult::Contradiction
                } else {
                    AnalysisResult::TooManyInterpretations
                });
                break;
            };
            let Some(reply) = cx.request_odds(intel) else {
                return false;
            };
            match reply {
                Ok(mut chances) => {
                    if self.stock != Stock::NONE {
                        match self.request_hint(intel, cx) {
                            None => return false,
                            Some(Ok(Reply::Hint(hint))) => self.best_strike = hint.strike,
                            Some(Err(failure @ (Failure::NotLoaded | Failure::Crashed))) => {
                                self.result = Some(AnalysisResult::Failed(failure));
                                break;
                            }
                            // The odds still stand if the engine cannot plan for these answers.
                            Some(_) => {}
                        }
                    }
                    // A hit must not be called certain on the strength of a guess.
                    if self.rests_on_guess() && has_certain_hit(&chances) {
                        chances.exact = false;
                    }
                    self.result = Some(AnalysisResult::Odds(chances));
                }
                Err(Failure::Engine(EngineError::Contradiction)) => {
                    self.interpretations.candidates.remove(0);
                }
                Err(failure) => self.result = Some(AnalysisResult::Failed(failure)),
            }
        }
        true
    }

    fn request_hint(&self, intel: &Intel, cx: &mut Context) -> Option<JobResult> {
        cx.request_job(&Job::Hint {
            intel: intel.clone().with_stock(self.stock),
            count: self.shots_per_turn,
            aimed: CellSet::EMPTY,
            marked: CellSet::EMPTY,
        })
    }

    /// Returns the best interpretation that has not been ruled out.
    pub fn best_interpretation(&self) -> Option<&Intel> {
        self.interpretations.candidates.first()
    }

    /// Returns the ship that the shot at this cell sank, in the best interpretation.
    pub fn ship_sunk_at(&self, cell: Cell) -> Option<usize> {
        let shots = self.best_interpretation()?.shots();
        let shot = shots.iter().find(|shot| shot.cell == cell)?;
        match shot.answer {
            Answer::Sunk(ship) => Some(ship),
            _ => None,
        }
    }

    pub fn chances(&self) -> Option<&Chances> {
        match &self.result {
            Some(AnalysisResult::Odds(chances)) => Some(chances),
            _ => None,
        }
    }

    pub fn is_contradiction(&self) -> bool {
        matches!(self.result, Some(AnalysisResult::Contradiction))
    }

    /// Returns whether another interpretation may be as good as the best. One that puts the shots in another order
    /// supposes that a hit was entered late, and does not count.
    fn rests_on_guess(&self) -> bool {
        let [best, second, ..] = &self.interpretations.candidates[..] else {
            return !self.interpretations.complete;
        };
        let mut pairs = best.shots().iter().zip(second.shots());
        pairs.all(|(one, other)| one.cell == other.cell)
    }
}

fn has_certain_hit(chances: &Chances) -> bool {
    chances
        .ranked
        .first()
        .is_some_and(|&(_, chance)| chance >= CERTAIN)
}
