//! Exact counting by dynamic programming over rows, for a few ships that may touch.
//!
//! In any layout at least half of the ships run the same way. Turn the board so that those are *horizontal*, and the
//! others *vertical*. Only the vertical ships are enumerated, so at most two of five. Horizontal ships can conflict
//! only within a row, so they are counted row by row, and the rows are then combined.

use super::layout_count::LayoutCount;
use super::partition::Partition;
use super::{inclusion_exclusion, row_counter};
use crate::engine::position::Position;
use crate::model::Direction;

const MAX_AFLOAT: usize = 5;
/// The most arrangements of wrecks and vertical ships to enumerate. The empty classic board has 80,000.
const BUDGET: f64 = 400_000.0;

/// Counts the layouts exactly, or returns `None` if this method does not suit the position.
pub fn count(position: &Position) -> Option<LayoutCount> {
    count_within(position, BUDGET)
}

/// Does what [`count`] does, with another budget.
pub fn count_within(position: &Position, budget: f64) -> Option<LayoutCount> {
    inclusion_exclusion::count(position, &|position, calls| {
        count_without_echoes(position, budget / calls as f64)
    })
}

fn count_without_echoes(position: &Position, budget: f64) -> Option<LayoutCount> {
    // The group of each ship afloat.
    let mut ships = Vec::new();
    for (number, group) in position
        .groups
        .iter()
        .enumerate()
        .filter(|(_, group)| !group.sunk)
    {
        ships.resize(ships.len() + usize::from(group.count), number);
    }
    if !position.all_placements.rules.touching() || ships.len() > MAX_AFLOAT {
        return None;
    }
    let can_be_vertical = ships
        .iter()
        .filter(|&&group| position.groups[group].length > 1)
        .count();
    let mut partitions = Vec::new();
    // A layout with as many ships each way is counted only in the first orientation.
    for (along, tie) in [(Direction::Across, 1), (Direction::Down, 0)] {
        // Ships are sorted by length, so those that can be vertical come first. In a group, the first ones are
        // vertical.
        for vertical in 0..1usize << can_be_vertical {
            let in_order = (1..can_be_vertical)
                .all(|ship| ships[ship] != ships[ship - 1] || vertical >> (ship - 1) & 3 != 2);
            if in_order && 2 * (vertical.count_ones() as usize) < can_be_vertical + tie {
                partitions.push(Partition::new(position, along, &ships, vertical));
            }
        }
    }
    let work: f64 = partitions
        .iter()
        .map(|partition| {
            partition
                .listed
                .iter()
                .map(|masks| masks.len() as f64)
                .product::<f64>()
        })
        .sum();
    if work > budget {
        return None;
    }
    let mut counted = LayoutCount::new(position, true);
    for partition in &partitions {
        let (total, by_candidate) = row_counter::count(position, partition);
        counted.total += total / partition.permutations;
        for (sum, ways) in counted.by_candidate.iter_mut().zip(by_candidate) {
            *sum += ways / partition.permutations;
        }
    }
    Some(counted)
}
