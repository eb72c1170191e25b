//! Counts the layouts of a few ships that may touch.
//!
//! In any layout at least half of the ships run the same way. Call that way the rows, those ships *lying* and the
//! others *standing*. Only the standing ships are listed, so at most two of five. Lying ships meet only within a row,
//! so they are counted row by row, and the rows are joined.

use super::split::Split;
use super::tally::Tally;
use super::{echoes, row_counter};
use crate::engine::position::Position;
use crate::model::Direction;

const MOST_AFLOAT: usize = 5;
/// Arrangements of wrecks and standing ships. The empty classic board has 80,000.
const BUDGET: f64 = 400_000.0;

pub fn count(position: &Position) -> Option<Tally> {
    count_within(position, BUDGET)
}

pub fn count_within(position: &Position, budget: f64) -> Option<Tally> {
    echoes::count(position, &|position, counts| {
        count_without_echoes(position, budget / counts as f64)
    })
}

fn count_without_echoes(position: &Position, budget: f64) -> Option<Tally> {
    // The squad of each ship afloat.
    let mut ships = Vec::new();
    for (number, squad) in position
        .squads
        .iter()
        .enumerate()
        .filter(|(_, squad)| !squad.sunk)
    {
        ships.resize(ships.len() + usize::from(squad.count), number);
    }
    if !position.atlas.rules.touching() || ships.len() > MOST_AFLOAT {
        return None;
    }
    let can_stand = ships
        .iter()
        .filter(|&&squad| position.squads[squad].length > 1)
        .count();
    let mut splits = Vec::new();
    for (along, tie) in [(Direction::Across, 1), (Direction::Down, 0)] {
        // Ships are sorted by length, so those that can stand come first. In a squad, the first ones stand.
        for standing in 0..1usize << can_stand {
            let in_order = (1..can_stand)
                .all(|ship| ships[ship] != ships[ship - 1] || standing >> (ship - 1) & 3 != 2);
            if in_order && 2 * (standing.count_ones() as usize) < can_stand + tie {
                splits.push(Split::new(position, along, &ships, standing));
            }
        }
    }
    let work: f64 = splits
        .iter()
        .map(|split| {
            split
                .listed
                .iter()
                .map(|bars| bars.len() as f64)
                .product::<f64>()
        })
        .sum();
    if work > budget {
        return None;
    }
    let mut tally = Tally::new(position, true);
    for split in &splits {
        let (total, by_spot) = row_counter::count(position, split);
        tally.total += total / split.orders;
        tally
            .by_spot
            .iter_mut()
            .zip(by_spot)
            .for_each(|(sum, ways)| *sum += ways / split.orders);
    }
    Some(tally)
}
