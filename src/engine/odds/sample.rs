//! Estimates the count by drawing layouts ship by ship. Each draw is weighted by the choices it had, which makes up
//! for the order of drawing.

use std::ops::Range;

use super::tally::Tally;
use crate::engine::position::Position;
use crate::model::CellSet;
use crate::model::limits::{INDEXES, MOST_SHIPS};
use crate::random::Random;

/// As good as this many fair draws: a cell's standard error is then at most 0.0023.
const ENOUGH: f64 = 50_000.0;
/// Nearly every draw of a very tight fleet is a dead end.
const TOO_FEW: f64 = 20.0;
/// Ships to draw before settling for less.
const BUDGET: usize = 8_000_000;
/// Ships to draw before judging whether the draws are worth too few.
const TRIAL: usize = BUDGET / 40;

pub fn count(position: &Position) -> Option<Tally> {
    estimate(position, ENOUGH, BUDGET)
}

/// Each spot's chance, quickly and roughly.
pub fn rough_chances(position: &Position) -> Option<Vec<f64>> {
    let tally = estimate(position, ENOUGH / 10.0, TRIAL)?;
    Some(
        tally
            .by_spot
            .iter()
            .map(|ways| ways / tally.total)
            .collect(),
    )
}

/// Stops at `enough` fair draws' worth, or after `budget` ships.
pub fn estimate(position: &Position, enough: f64, budget: usize) -> Option<Tally> {
    let mut sampler = Sampler::new(position);
    let mut tally = Tally::new(position, false);
    let (mut draws, mut squares, mut work) = (0.0, 0.0, 0);
    loop {
        let is_worth = |fair_draws: f64| tally.total * tally.total > fair_draws * squares;
        if work >= TRIAL && !is_worth(TOO_FEW) {
            return None;
        }
        if work >= budget || is_worth(enough) {
            break;
        }
        let weight = sampler.draw();
        for &spot in &sampler.chosen {
            tally.by_spot[spot] += weight;
        }
        tally.total += weight;
        squares += weight * weight;
        draws += 1.0;
        work += sampler.chosen.len() + 1;
    }
    tally.total /= draws;
    tally.by_spot.iter_mut().for_each(|ways| *ways /= draws);
    Some(tally)
}

/// Sets of spots are bits in words. Each squad starts on a word of its own.
struct Sampler<'a> {
    position: &'a Position<'a>,
    random: Random,
    words: Vec<Range<usize>>,
    all: Vec<u64>,
    /// For each spot, those that can share a layout with it.
    compatible: Vec<Vec<u64>>,
    /// For each cell that is an open hit, the spots through it.
    through: Vec<Vec<u64>>,
    /// For each echo, the spots in it.
    heard: Vec<Vec<u64>>,
    /// The spot of each bit.
    spots: Vec<usize>,
    legal: Vec<u64>,
    covering: Vec<u64>,
    chosen: Vec<usize>,
}

impl<'a> Sampler<'a> {
    fn new(position: &'a Position) -> Sampler<'a> {
        let (mut spots, mut words) = (Vec::new(), Vec::new());
        for squad in &position.squads {
            let first = spots.len() / 64;
            spots.extend(squad.spots());
            spots.resize(spots.len().next_multiple_of(64), usize::MAX);
            words.push(first..spots.len() / 64);
        }
        let meeting = |cells, wanted: bool| {
            let mut set = vec![0; spots.len() / 64];
            for (bit, &spot) in spots.iter().enumerate() {
                let meets = position
                    .spots
                    .get(spot)
                    .map(|spot| spot.berth.cells.intersects(cells));
                set[bit / 64] |= u64::from(meets == Some(wanted)) << (bit % 64);
            }
            set
        };
        let mut through = vec![Vec::new(); INDEXES];
        for hit in position.open.iter() {
            through[hit.index()] = meeting(hit.into(), true);
        }
        let heard = position
            .echoes
            .iter()
            .map(|&echo| meeting(echo, true))
            .collect();
        let compatible = position
            .spots
            .iter()
            .map(|spot| meeting(spot.berth.claimed, false))
            .collect();
        let all = meeting(Default::default(), false);
        let (legal, covering) = (all.clone(), all.clone());
        Sampler {
            position,
            random: Random::new(0),
            words,
            all,
            compatible,
            through,
            heard,
            spots,
            legal,
            covering,
            chosen: Vec::new(),
        }
    }

    /// Draws a layout into `chosen`. Returns how many layouts it stands for: 0 at a dead end.
    fn draw(&mut self) -> f64 {
        let position = self.position;
        let (mut weight, mut waiting, mut ships) = (1.0, position.counts(), CellSet::EMPTY);
        self.legal.copy_from_slice(&self.all);
        self.chosen.clear();
        while let Some(hit) = (position.open - ships).first() {
            self.covering.copy_from_slice(&self.through[hit.index()]);
            let Some((_, choices)) = self.cover(&mut waiting, &mut ships) else {
                return 0.0;
            };
            weight *= choices;
        }
        for (number, echo) in position.echoes.iter().enumerate() {
            if !echo.intersects(ships) {
                self.covering.copy_from_slice(&self.heard[number]);
                let Some((bit, choices)) = self.cover(&mut waiting, &mut ships) else {
                    return 0.0;
                };
                weight *= choices;
                // Several ships may lie in an echo. This one is to be the first, or a layout could be drawn in two ways.
                (0..bit / 64).for_each(|word| self.legal[word] &= !self.covering[word]);
                self.legal[bit / 64] &= !(self.covering[bit / 64] & ((1 << (bit % 64)) - 1));
            }
        }
        for (squad, &left) in waiting[..position.squads.len()].iter().enumerate() {
            let words = self.words[squad].clone();
            for order in 1..left + 1 {
                let Some((bit, choices)) = pick(&self.legal[words.clone()], &mut self.random)
                else {
                    return 0.0;
                };
                self.take(words.start * 64 + bit, words.start);
                weight *= choices / f64::from(order);
            }
        }
        weight
    }

    /// Adds to `ships` one on a legal spot of those in `covering`. Returns its bit, and how many there were.
    #[inline(always)]
    fn cover(
        &mut self,
        waiting: &mut [u8; MOST_SHIPS],
        ships: &mut CellSet,
    ) -> Option<(usize, f64)> {
        for (covering, legal) in self.covering.iter_mut().zip(&self.legal) {
            *covering &= legal;
        }
        let (bit, choices) = pick(&self.covering, &mut self.random)?;
        let spot = &self.position.spots[self.take(bit, 0)];
        *ships |= spot.berth.cells;
        waiting[spot.squad] -= 1;
        if waiting[spot.squad] == 0 {
            self.legal[self.words[spot.squad].clone()].fill(0);
        }
        Some((bit, choices))
    }

    /// Chooses the spot of a bit, and strikes what conflicts with it from the words still to be used.
    #[inline(always)]
    fn take(&mut self, bit: usize, first_word: usize) -> usize {
        let spot = self.spots[bit];
        for (legal, compatible) in self.legal[first_word..]
            .iter_mut()
            .zip(&self.compatible[spot][first_word..])
        {
            *legal &= compatible;
        }
        self.chosen.push(spot);
        spot
    }
}

/// One of the set bits, and how many there are.
#[inline(always)]
fn pick(words: &[u64], random: &mut Random) -> Option<(usize, f64)> {
    let mut choices = 0;
    for word in words {
        choices += word.count_ones();
    }
    let mut skip = random.below(choices as usize) as u32;
    for (index, &word) in words.iter().enumerate() {
        if skip < word.count_ones() {
            // Halves the word until one bit is left.
            let (mut bit, mut width) = (0, 32);
            while width > 0 {
                let low = (word >> bit & ((1 << width) - 1)).count_ones();
                let beyond = u32::from(skip >= low);
                skip -= low * beyond;
                bit += width * beyond;
                width /= 2;
            }
            return Some((index * 64 + bit as usize, f64::from(choices)));
        }
        skip -= word.count_ones();
    }
    None
}
