//! Each cell's chance of holding a ship, with every legal layout equally likely.

use super::EngineError;
use super::atlas::Atlas;
use super::layouts::{self, Listing};
use super::position::Position;
use super::scores::Scores;
use crate::model::{Cell, FitError, Intel};

/// The layouts that agree with the shots, and what they say about each cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// False if the figures are estimates.
    pub exact: bool,
    /// How many layouts there are, in decimal. Ships of equal length count as different ships.
    pub layouts: String,
    /// The chance of a ship, by row and column: 1 where one was hit.
    pub cells: Vec<Vec<f64>>,
}

/// Counts the layouts that agree with the shots.
pub fn odds(intel: &Intel) -> Result<Odds, EngineError> {
    let rules = intel.rules();
    let atlas = Atlas::of(rules);
    let position = Position::new(&atlas, intel);
    let (mut total, mut covering) = (0u64, Scores::ZERO);
    let listing = layouts::list(&position, 5_000_000, &mut |layout| {
        total += 1;
        layout.iter().for_each(|&spot| covering.add(position.spots[spot].berth, 1.0));
        true
    });
    match (total, listing) {
        (0, Listing::Complete) => return Err(EngineError::ruled_out(rules)),
        (_, Listing::Cut) => return Err(FitError::NotFound.into()),
        _ => {}
    }
    let orders: u128 = position.squads.iter().flat_map(|squad| 1..=u128::from(squad.count)).product();
    let chance = |cell| if intel.hits().contains(cell) { 1.0 } else { covering[cell] / total as f64 };
    let cells = (0..rules.rows()).map(|row| (0..rules.cols()).map(|col| chance(Cell::new(row, col))).collect());
    Ok(Odds { exact: true, layouts: (u128::from(total) * orders).to_string(), cells: cells.collect() })
}
