//! The true chances of a position, as far as a review can afford them.

use super::outlook::Outlook;
use crate::engine::coach::millionths;
use crate::engine::memo::Memo;
use crate::engine::odds::quick;
use crate::engine::scores::Scores;
use crate::engine::{EngineError, layouts};
use crate::model::{Cell, CellSet, Rules};

/// Spots to try in ruling out one spot.
const PROOF_BUDGET: usize = 50_000;

pub struct Known<'a> {
    pub outlook: &'a Outlook<'a>,
    pub exact: bool,
    pub by_spot: Vec<f64>,
    by_cell: Scores,
    /// The unfired cells that some layout counted or drawn has a ship on.
    pub possible: CellSet,
}

impl<'a> Known<'a> {
    pub fn new(outlook: &'a Outlook) -> Result<Known<'a>, EngineError> {
        // Every hunt starts from the empty board, which is the slowest to weigh.
        thread_local!(static OPENING: Memo<(Rules, (bool, Vec<f64>))> = const { Memo::new() });
        let (position, rules) = (&outlook.position, outlook.intel.rules());
        let weigh = || match quick::counted(position) {
            Some(chances) => (true, chances),
            None => (
                false,
                quick::sampled(position, 1.0).unwrap_or_else(|| outlook.chances.clone()),
            ),
        };
        let (exact, by_spot) = match (outlook.intel.shots(), outlook.intel.soundings()) {
            ([], []) => OPENING.with(|kept| {
                kept.get(|kept| kept.0 == *rules, || (rules.clone(), weigh()))
                    .1
                    .clone()
            }),
            _ => weigh(),
        };
        let known = Known::with(outlook, exact, by_spot);
        if exact && known.possible.is_empty() && outlook.hits_needed() > 0 {
            return Err(EngineError::ruled_out(rules));
        }
        Ok(known)
    }

    /// For the fitter's thousands of games: the belief where ships have room and it is close, and otherwise a few draws.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn rough(outlook: &'a Outlook) -> Known<'a> {
        const EFFORT: f64 = 0.03;
        let rules = outlook.intel.rules();
        let roomy = rules.touching() && rules.ships().len() <= 5;
        let sampled = if roomy {
            None
        } else {
            quick::sampled(&outlook.position, EFFORT)
        };
        Known::with(
            outlook,
            false,
            sampled.unwrap_or_else(|| outlook.chances.clone()),
        )
    }

    fn with(outlook: &'a Outlook, exact: bool, by_spot: Vec<f64>) -> Known<'a> {
        let by_cell = outlook.position.chances(&by_spot);
        let possible = outlook
            .position
            .unfired
            .iter()
            .filter(|&cell| by_cell[cell] > 0.0)
            .collect();
        Known {
            outlook,
            exact,
            by_spot,
            by_cell,
            possible,
        }
    }

    /// In millionths, and 0 only where that is proved.
    pub fn chance(&self, cell: Cell) -> u32 {
        if self.exact || self.possible.contains(cell) {
            return millionths(self.by_cell[cell]);
        }
        let position = &self.outlook.position;
        let mut through = position
            .afloat()
            .filter(|spot| spot.berth.cells.contains(cell));
        u32::from(!through.all(|spot| layouts::spot_ruled_out(position, spot, PROOF_BUDGET)))
    }

    /// Whether every layout counted or drawn has a ship there.
    pub fn is_sure(&self, cell: Cell) -> bool {
        self.by_cell[cell] > 1.0 - 1e-12
    }

    /// The cost of a shot that has to be fired sooner or later, or that cannot hit.
    pub fn plain_cost(&self, cell: Cell) -> Option<f64> {
        if self.is_sure(cell) {
            Some(0.0)
        } else {
            (self.chance(cell) == 0).then_some(1.0)
        }
    }
}
