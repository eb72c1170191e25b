//! Records when each of an opponent's earlier hunts reached each cell.

use crate::engine::all_placements::Placement;
use crate::model::limits::CELL_TABLE_SIZE;
use crate::model::{Cell, Rules};

/// The number of latest hunts that are used.
pub const HUNTS_REMEMBERED: usize = 32;

/// A time for each hunt, as the number of shots fired before.
pub type HuntTimes = [u8; HUNTS_REMEMBERED];

/// The times at which the remembered hunts reached each cell.
pub struct ShotTimes {
    /// For each cell, the number of shots that each hunt fired before it, or `u8::MAX` if it never got there.
    reached: Vec<HuntTimes>,
    /// The number of shots in each hunt.
    hunt_lengths: Vec<u8>,
    /// The number of cells of water.
    area: usize,
}

impl ShotTimes {
    /// Builds the table from the opponent's hunts, latest first.
    pub fn new(rules: &Rules, hunts: &[&Vec<Cell>]) -> ShotTimes {
        let water = rules.water();
        let mut shot_times = ShotTimes {
            reached: vec![[u8::MAX; HUNTS_REMEMBERED]; CELL_TABLE_SIZE],
            hunt_lengths: Vec::new(),
            area: water.len(),
        };
        for hunt in hunts.iter().take(HUNTS_REMEMBERED) {
            shot_times.add(&mut hunt.iter().copied().filter(|&cell| water.contains(cell)));
        }
        shot_times
    }

    fn add(&mut self, hunt: &mut dyn Iterator<Item = Cell>) {
        let mut shots = 0;
        for cell in hunt {
            let time = &mut self.reached[cell.index()][self.hunt_lengths.len()];
            if *time == u8::MAX {
                *time = shots;
                shots += 1;
            }
        }
        self.hunt_lengths.push(shots);
    }

    /// Returns when each hunt would first have hit the placement. A hunt that ended before that is assumed to go on
    /// with some skill.
    pub fn first_hits(&self, placement: &Placement) -> HuntTimes {
        let mut times = [0; HUNTS_REMEMBERED];
        for (hunt, (time, &length)) in times.iter_mut().zip(&self.hunt_lengths).enumerate() {
            *time = length
                + ((self.area - usize::from(length)) / (2 * placement.indexes().len() + 2)) as u8;
            for &index in placement.indexes() {
                *time = self.reached[usize::from(index)][hunt].min(*time);
            }
        }
        times
    }

    /// Returns the sum, over the hunts, of when the last ship would have been found. It adds 1, so that it is never 0.
    pub fn total_survival(&self, ships: &[HuntTimes]) -> f64 {
        let mut sum = 1;
        for hunt in 0..self.hunt_lengths.len() {
            let mut latest = 0;
            for times in ships {
                latest = times[hunt].max(latest);
            }
            sum += u32::from(latest);
        }
        f64::from(sum)
    }
}
