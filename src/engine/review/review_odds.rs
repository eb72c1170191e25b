//! The odds that a review uses: counted where that is quick, and sampled otherwise.

use super::analysis::Analysis;
use crate::engine::coach::millionths;
use crate::engine::memo::Memo;
use crate::engine::odds::quick;
use crate::engine::scores::CellScores;
use crate::engine::{EngineError, layouts};
use crate::model::{Cell, CellSet, Rules};

/// The number of candidates to try when ruling out one candidate.
const PROOF_BUDGET: usize = 50_000;

/// A way to work out the chances of a position.
pub type OddsSource = for<'a> fn(&'a Analysis<'a>) -> Result<ReviewOdds<'a>, EngineError>;

/// The chances of one position, with every layout equally likely.
pub struct ReviewOdds<'a> {
    pub analysis: &'a Analysis<'a>,
    pub exact: bool,
    pub by_candidate: Vec<f64>,
    by_cell: CellScores,
    /// The unfired cells that some layout counted or drawn has a ship on.
    pub possible: CellSet,
}

impl<'a> ReviewOdds<'a> {
    /// Counts or samples the chances. It fails if an exact count finds no layout.
    pub fn new(analysis: &'a Analysis) -> Result<ReviewOdds<'a>, EngineError> {
        // Every hunt starts from the empty board, which is the slowest to weigh.
        thread_local!(static OPENING: Memo<(Rules, (bool, Vec<f64>))> = const { Memo::new() });
        let position = &analysis.position;
        let rules = analysis.intel.rules();
        let weigh = || match quick::exact_chances(position) {
            Some(chances) => (true, chances),
            None => (
                false,
                quick::sampled_chances(position, 1.0).unwrap_or_else(|| analysis.chances.clone()),
            ),
        };
        let is_opening = analysis.intel.shots().is_empty() && analysis.intel.soundings().is_empty();
        let (exact, by_candidate) = if is_opening {
            let cached = OPENING.with(|memo| {
                memo.get(
                    |(known_rules, _)| known_rules == rules,
                    || (rules.clone(), weigh()),
                )
            });
            cached.1.clone()
        } else {
            weigh()
        };
        let odds = ReviewOdds::from_chances(analysis, exact, by_candidate);
        if exact && odds.possible.is_empty() && analysis.hits_needed() > 0 {
            return Err(EngineError::ruled_out(rules));
        }
        Ok(odds)
    }

    /// Gives quick, rough chances for the fitter's thousands of games. It uses the belief where ships have room, since
    /// that is close there, and otherwise a few draws.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn rough(analysis: &'a Analysis) -> ReviewOdds<'a> {
        const EFFORT: f64 = 0.03;
        let rules = analysis.intel.rules();
        let roomy = rules.touching() && rules.ships().len() <= 5;
        let sampled = if roomy {
            None
        } else {
            quick::sampled_chances(&analysis.position, EFFORT)
        };
        ReviewOdds::from_chances(
            analysis,
            false,
            sampled.unwrap_or_else(|| analysis.chances.clone()),
        )
    }

    /// Takes the belief's chances, which need no more work.
    pub fn from_belief(analysis: &'a Analysis) -> ReviewOdds<'a> {
        ReviewOdds::from_chances(analysis, false, analysis.chances.clone())
    }

    fn from_chances(analysis: &'a Analysis, exact: bool, by_candidate: Vec<f64>) -> ReviewOdds<'a> {
        let by_cell = analysis.position.sum_by_cell(&by_candidate);
        let possible = analysis
            .position
            .unfired
            .iter()
            .filter(|&cell| by_cell[cell] > 0.0)
            .collect();
        ReviewOdds {
            analysis,
            exact,
            by_candidate,
            by_cell,
            possible,
        }
    }

    /// Returns a cell's chance in millionths, which is 0 only where that is proved.
    pub fn chance(&self, cell: Cell) -> u32 {
        if self.exact || self.possible.contains(cell) {
            return millionths(self.by_cell[cell]);
        }
        let position = &self.analysis.position;
        let mut through = position
            .candidates_afloat()
            .filter(|candidate| candidate.placement.cells.contains(cell));
        let is_ruled_out = through
            .all(|candidate| layouts::candidate_ruled_out(position, candidate, PROOF_BUDGET));
        if is_ruled_out { 0 } else { 1 }
    }

    /// Returns whether every layout counted or drawn has a ship on the cell.
    pub fn is_sure(&self, cell: Cell) -> bool {
        self.by_cell[cell] > 1.0 - 1e-12
    }

    /// Returns the cost of a shot whose answer is certain: 0 for a hit, which has to be fired some time, and 1 for a
    /// miss.
    pub fn certain_cost(&self, cell: Cell) -> Option<f64> {
        if self.is_sure(cell) {
            Some(0.0)
        } else if self.chance(cell) == 0 {
            Some(1.0)
        } else {
            None
        }
    }
}
