//! Each cell's chance of holding a ship, with every legal layout equally likely.
//!
//! Five counters are tried in turn, from exact to rough. Each gives up on a position that is too much for it.

mod echoes;
mod lane;
mod mending;
mod paths;
pub(super) mod quick;
mod room;
mod row_counter;
mod rows;
mod sample;
mod smooth;
mod split;
mod subsets;
mod sweep;
mod tally;
mod thinning;

pub(super) use sample::rough_chances;

use super::atlas::Atlas;
use super::position::Position;
use super::{EngineError, layouts};
use crate::model::{Cell, FitError, Intel};

/// Spots to try in search of a contradiction, once sampling has found next to no layouts.
const PROOF_BUDGET: usize = 20_000_000;

/// The layouts that agree with the shots, and what they say about each cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// False if the figures are estimates.
    pub exact: bool,
    /// How many layouts there are, in decimal. Ships of equal length count as different ships.
    pub layouts: String,
    /// The chance of a ship, by row and column: 1 where one was hit. Even as estimates, they add up to the cells of
    /// the fleet, and are 0 only where it is proved that no ship lies.
    pub cells: Vec<Vec<f64>>,
}

/// Counts the layouts that agree with the shots: exactly for up to five ships that may touch on a 10×10 board, and
/// for other rules once few enough layouts are left.
///
/// ```
/// use battleship::model::{Intel, Preset};
///
/// let odds = battleship::engine::odds(&Intel::new(&Preset::Mini.rules(), &[])?)?;
/// assert_eq!((odds.exact, odds.layouts.as_str()), (true, "211800"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn odds(intel: &Intel) -> Result<Odds, EngineError> {
    let rules = intel.rules();
    let atlas = Atlas::of(rules);
    let position = Position::new(&atlas, intel);
    let counters = [rows::count, sweep::count, sample::count, sweep::estimate];
    let tally = match counters.iter().find_map(|count| count(&position)) {
        Some(tally) if tally.total > 0.0 => tally,
        None if !layouts::ruled_out(&position, PROOF_BUDGET) => {
            rules.check_fit()?;
            smooth::count(&position).ok_or(FitError::NotFound)?
        }
        _ => return Err(EngineError::ruled_out(rules)),
    };
    let mut chances = position.chances(&tally.by_spot);
    intel.unfired().iter().for_each(|cell| chances[cell] /= tally.total);
    if !tally.exact {
        mending::mend(&mut chances, &position, intel);
    }
    let chance = |cell| if intel.hits().contains(cell) { 1.0 } else { chances[cell].min(1.0) };
    let cells = (0..rules.rows()).map(|row| (0..rules.cols()).map(|col| chance(Cell::new(row, col))).collect());
    Ok(Odds { exact: tally.is_exact(), layouts: tally.decimal(&position), cells: cells.collect() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Aiming, Level, choose_shots};
    use crate::model::{Fleet, Game, Preset, Side};

    /// Compares a counter with the exact count, part-way through a game.
    fn largest_error(count: fn(&Position) -> Option<tally::Tally>, preset: Preset, shots: usize, seed: u32) -> f64 {
        let rules = preset.rules();
        let mut game = Game::solo(rules.clone(), Fleet::shuffled(&rules, seed.into()).unwrap()).unwrap();
        for _ in 0..shots {
            game.fire(&choose_shots(&game.intel(Side::First), &Aiming::new(Level::Easy, seed)).unwrap()).unwrap();
        }
        let atlas = Atlas::of(&rules);
        let position = Position::new(&atlas, &game.intel(Side::First));
        let exact = rows::count(&position).or_else(|| sweep::count(&position)).unwrap();
        let other = count(&position).unwrap();
        let chance = |tally: &tally::Tally, cell: Cell| position.chances(&tally.by_spot)[cell] / tally.total;
        rules.board().iter().map(|cell| (chance(&exact, cell) - chance(&other, cell)).abs()).fold(0.0, f64::max)
    }

    #[test]
    fn sampling_is_within_a_hundredth() {
        for (preset, seed) in [(Preset::Russian, 1), (Preset::Russian, 2), (Preset::German, 3), (Preset::German, 4)] {
            assert!(largest_error(sample::count, preset, 26, seed) < 0.01, "{preset:?} {seed}");
        }
    }

    #[test]
    fn a_thinned_sweep_is_close() {
        for (preset, shots) in [(Preset::Classic, 0), (Preset::Classic, 12), (Preset::German, 26)] {
            let error = largest_error(sweep::estimate, preset, shots, 3);
            assert!(error < 0.03, "{error} in {preset:?} after {shots} shots");
        }
    }

    #[test]
    fn the_admirals_smooth_odds_are_close() {
        for seed in 0..6 {
            let error = largest_error(smooth::count, Preset::Classic, 25, seed);
            assert!(error < 0.05, "{error} with seed {seed}");
        }
    }
}
