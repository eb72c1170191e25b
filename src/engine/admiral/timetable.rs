//! When an opponent's hunts reached each cell.

use crate::engine::atlas::Berth;
use crate::model::limits::INDEXES;
use crate::model::{Cell, Rules};

/// How many of the latest hunts are used.
pub const HUNTS: usize = 32;

/// When each hunt reached something.
pub type Times = [u8; HUNTS];

pub struct Timetable {
    /// For each cell, how many shots each hunt had fired before it.
    reached: Vec<Times>,
    /// How many shots each hunt had.
    ended: Vec<u8>,
    area: usize,
}

impl Timetable {
    /// From the opponent's hunts, latest first.
    pub fn new(rules: &Rules, known: &[&Vec<Cell>]) -> Timetable {
        let water = rules.water();
        let mut timetable = Timetable {
            reached: vec![[u8::MAX; HUNTS]; INDEXES],
            ended: Vec::new(),
            area: water.len(),
        };
        for hunt in known.iter().take(HUNTS) {
            timetable.add(&mut hunt.iter().copied().filter(|&cell| water.contains(cell)));
        }
        timetable
    }

    fn add(&mut self, hunt: &mut dyn Iterator<Item = Cell>) {
        let mut shots = 0;
        for cell in hunt {
            let time = &mut self.reached[cell.index()][self.ended.len()];
            if *time == u8::MAX {
                *time = shots;
                shots += 1;
            }
        }
        self.ended.push(shots);
    }

    /// When each hunt would first have hit the berth. One that stopped short is taken to go on with some skill.
    pub fn found(&self, berth: &Berth) -> Times {
        let mut times = [0; HUNTS];
        for (hunt, (time, &ended)) in times.iter_mut().zip(&self.ended).enumerate() {
            *time =
                ended + ((self.area - usize::from(ended)) / (2 * berth.indexes().len() + 2)) as u8;
            for &index in berth.indexes() {
                *time = self.reached[usize::from(index)][hunt].min(*time);
            }
        }
        times
    }

    /// The sum over the hunts of when the last ship would have been found. Never 0.
    pub fn lasted(&self, ships: &[Times]) -> f64 {
        let mut sum = 1;
        for hunt in 0..self.ended.len() {
            let mut latest = 0;
            for times in ships {
                latest = times[hunt].max(latest);
            }
            sum += u32::from(latest);
        }
        f64::from(sum)
    }
}
