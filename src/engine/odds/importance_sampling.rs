//! Sequential importance sampling: estimates the count by drawing layouts ship by ship.
//!
//! Each draw is weighted by the number of choices that it had, which makes up for the order of drawing.

use std::ops::Range;

use super::layout_count::LayoutCount;
use crate::engine::position::Position;
use crate::model::CellSet;
use crate::model::limits::{CELL_TABLE_SIZE, MOST_SHIPS};
use crate::random::Random;

/// The effective sample size at which to stop. A cell's standard error is then at most 0.0023.
const TARGET_SAMPLES: f64 = 50_000.0;
/// The effective sample size below which to give up, as when nearly every draw of a very tight fleet is a dead end.
const MIN_SAMPLES: f64 = 20.0;
/// The number of ships to draw before settling for a smaller sample.
const BUDGET: usize = 8_000_000;
/// The number of ships to draw before deciding whether to give up.
const TRIAL_BUDGET: usize = BUDGET / 40;

/// Estimates the count with the full budget.
pub fn count(position: &Position) -> Option<LayoutCount> {
    estimate(position, TARGET_SAMPLES, BUDGET)
}

/// Returns each candidate's chance, quickly and roughly.
pub fn rough_chances(position: &Position) -> Option<Vec<f64>> {
    let counted = estimate(position, TARGET_SAMPLES / 10.0, TRIAL_BUDGET)?;
    Some(counted.candidate_chances())
}

/// Draws until the effective sample size is `target_samples`, or `budget` ships have been drawn. Returns `None` if
/// nearly every draw is a dead end.
pub fn estimate(position: &Position, target_samples: f64, budget: usize) -> Option<LayoutCount> {
    let mut sampler = Sampler::new(position);
    let mut counted = LayoutCount::new(position, false);
    let mut draws = 0.0;
    let mut squares = 0.0;
    let mut work = 0;
    loop {
        let has_effective_samples =
            |samples: f64| counted.total * counted.total > samples * squares;
        if work >= TRIAL_BUDGET && !has_effective_samples(MIN_SAMPLES) {
            return None;
        }
        if work >= budget || has_effective_samples(target_samples) {
            break;
        }
        let weight = sampler.draw();
        for &candidate in &sampler.chosen {
            counted.by_candidate[candidate] += weight;
        }
        counted.total += weight;
        squares += weight * weight;
        draws += 1.0;
        work += sampler.chosen.len() + 1;
    }
    counted.total /= draws;
    for ways in counted.by_candidate.iter_mut() {
        *ways /= draws;
    }
    Some(counted)
}

/// Draws layouts. It holds sets of candidates as bits in words, and each group starts on a word of its own.
struct Sampler<'a> {
    position: &'a Position<'a>,
    random: Random,
    /// The words of each group.
    words: Vec<Range<usize>>,
    /// Every candidate.
    all: Vec<u64>,
    /// For each candidate, those that can share a layout with it.
    compatible: Vec<Vec<u64>>,
    /// For each cell that is an open hit, the candidates through it.
    through: Vec<Vec<u64>>,
    /// For each echo, the candidates in it.
    in_echo: Vec<Vec<u64>>,
    /// The candidate of each bit.
    candidates: Vec<usize>,
    /// The candidates that fit beside the ships drawn so far.
    legal: Vec<u64>,
    /// The candidates that would cover the current hit or echo.
    covering: Vec<u64>,
    chosen: Vec<usize>,
}

impl<'a> Sampler<'a> {
    fn new(position: &'a Position) -> Sampler<'a> {
        let mut candidates = Vec::new();
        let mut words = Vec::new();
        for group in &position.groups {
            let first = candidates.len() / 64;
            candidates.extend(group.candidates());
            candidates.resize(candidates.len().next_multiple_of(64), usize::MAX);
            words.push(first..candidates.len() / 64);
        }
        let intersecting = |cells, wanted: bool| {
            let mut set = vec![0; candidates.len() / 64];
            for (bit, &candidate) in candidates.iter().enumerate() {
                let meets = position
                    .candidates
                    .get(candidate)
                    .map(|candidate| candidate.placement.cells.intersects(cells));
                set[bit / 64] |= u64::from(meets == Some(wanted)) << (bit % 64);
            }
            set
        };
        let mut through = vec![Vec::new(); CELL_TABLE_SIZE];
        for hit in position.open_hits.iter() {
            through[hit.index()] = intersecting(hit.into(), true);
        }
        let in_echo = position
            .echoes
            .iter()
            .map(|&echo| intersecting(echo, true))
            .collect();
        let compatible = position
            .candidates
            .iter()
            .map(|candidate| intersecting(candidate.placement.claimed, false))
            .collect();
        let all = intersecting(Default::default(), false);
        let legal = all.clone();
        let covering = all.clone();
        Sampler {
            position,
            random: Random::new(0),
            words,
            all,
            compatible,
            through,
            in_echo,
            candidates,
            legal,
            covering,
            chosen: Vec::new(),
        }
    }

    /// Draws a layout into `chosen`. Returns how many layouts it stands for: 0 at a dead end.
    fn draw(&mut self) -> f64 {
        let position = self.position;
        let mut weight = 1.0;
        let mut unplaced = position.group_sizes();
        let mut ships = CellSet::EMPTY;
        self.legal.copy_from_slice(&self.all);
        self.chosen.clear();
        while let Some(hit) = (position.open_hits - ships).first() {
            self.covering.copy_from_slice(&self.through[hit.index()]);
            let Some((_, choices)) = self.cover(&mut unplaced, &mut ships) else {
                return 0.0;
            };
            weight *= choices;
        }
        for (number, echo) in position.echoes.iter().enumerate() {
            if !echo.intersects(ships) {
                self.covering.copy_from_slice(&self.in_echo[number]);
                let Some((bit, choices)) = self.cover(&mut unplaced, &mut ships) else {
                    return 0.0;
                };
                weight *= choices;
                // Several ships may lie in an echo. This one is to be the first, or a layout could be drawn in two
                // ways.

                for word in 0..bit / 64 {
                    self.legal[word] &= !self.covering[word];
                }
                self.legal[bit / 64] &= !(self.covering[bit / 64] & ((1 << (bit % 64)) - 1));
            }
        }
        for (group, &left) in unplaced[..position.groups.len()].iter().enumerate() {
            let words = self.words[group].clone();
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

    /// Draws a ship from the legal candidates in `covering`, and adds its cells to `ships`. Returns its bit, and the
    /// number of choices.
    #[inline(always)]
    fn cover(
        &mut self,
        unplaced: &mut [u8; MOST_SHIPS],
        ships: &mut CellSet,
    ) -> Option<(usize, f64)> {
        for (covering, legal) in self.covering.iter_mut().zip(&self.legal) {
            *covering &= legal;
        }
        let (bit, choices) = pick(&self.covering, &mut self.random)?;
        let candidate = &self.position.candidates[self.take(bit, 0)];
        *ships |= candidate.placement.cells;
        unplaced[candidate.group] -= 1;
        if unplaced[candidate.group] == 0 {
            self.legal[self.words[candidate.group].clone()].fill(0);
        }
        Some((bit, choices))
    }

    /// Chooses the candidate of a bit and returns it. It removes the conflicting candidates from `legal`, from
    /// `first_word` on.
    #[inline(always)]
    fn take(&mut self, bit: usize, first_word: usize) -> usize {
        let candidate = self.candidates[bit];
        for (legal, compatible) in self.legal[first_word..]
            .iter_mut()
            .zip(&self.compatible[candidate][first_word..])
        {
            *legal &= compatible;
        }
        self.chosen.push(candidate);
        candidate
    }
}

/// Returns a random one of the set bits, and how many there are.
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
            let mut bit = 0;
            let mut width = 32;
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
