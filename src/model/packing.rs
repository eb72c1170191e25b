//! Finds room for a tight fleet, or proves that there is none, within a fixed amount of work.
//!
//! A ship that may not touch others is packed as a block one cell longer and wider, on a board one cell larger.

use super::{Cell, Direction, Fleet, Place, Rules};
use crate::random::Random;

/// Short searches in fresh orders find most layouts. One long search then tries to rule every layout out.
const SHORT_SEARCHES: usize = 400;
const SHORT_STEPS: usize = 600;
const LONG_STEPS: usize = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FitError {
    #[error("the fleet cannot fit on this board")]
    CannotFit,
    #[error("no layout was found for this fleet, though one may exist")]
    NotFound,
}

impl Rules {
    /// Whether a layout can be found. If so, [`Fleet::shuffled`] succeeds with every seed.
    pub fn check_fit(&self) -> Result<(), FitError> {
        pack(self).map(|_| ())
    }
}

/// The same answer for the same rules, every time.
pub(super) fn pack(rules: &Rules) -> Result<Fleet, FitError> {
    let mut search = Search::new(rules, Random::new(0))?;
    match search.restart(SHORT_SEARCHES) {
        Err(FitError::NotFound) => search.run(LONG_STEPS),
        settled => settled,
    }
}

/// A smaller effort at a layout that depends on `random`.
pub(super) fn pack_at_random(rules: &Rules, random: Random) -> Result<Fleet, FitError> {
    Search::new(rules, random)?.restart(SHORT_SEARCHES / 4)
}

struct Search<'a> {
    rules: &'a Rules,
    random: Random,
    margin: u8,
    /// The free cells of each row, as bits.
    free: [u32; 32],
    /// How many cells may stay empty.
    spare: usize,
    /// How many ships of each length are still to place.
    waiting: [u8; 9],
    placed: Vec<Place>,
    steps: usize,
}

impl Search<'_> {
    fn new(rules: &Rules, random: Random) -> Result<Search<'_>, FitError> {
        let margin = u8::from(!rules.touching());
        let mut waiting = [0; 9];
        let mut needed = 0;
        for &length in rules.ships() {
            waiting[usize::from(length)] += 1;
            needed += usize::from((length + margin) * (1 + margin));
        }
        let (rows, cols) = (usize::from(rules.rows() + margin), usize::from(rules.cols() + margin));
        let spare = (rows * cols).checked_sub(needed).filter(|_| !crowded(rules)).ok_or(FitError::CannotFit)?;
        let mut free = [0; 32];
        free[..rows].fill((1 << cols) - 1);
        Ok(Search { rules, random, margin, free, spare, waiting, placed: Vec::new(), steps: 0 })
    }

    fn restart(&mut self, times: usize) -> Result<Fleet, FitError> {
        let mut results = (0..times).map(|_| self.run(SHORT_STEPS));
        results.find(|result| *result != Err(FitError::NotFound)).unwrap_or(Err(FitError::NotFound))
    }

    fn run(&mut self, steps: usize) -> Result<Fleet, FitError> {
        self.steps = steps;
        if !self.fill(0, self.spare) {
            return Err(if self.steps == 0 { FitError::NotFound } else { FitError::CannotFit });
        }
        let places = self.rules.ships().iter().filter_map(|&length| {
            let found = self.placed.iter().position(|place| place.length() == length)?;
            Some(self.placed.swap_remove(found))
        });
        Ok(Fleet(places.collect()))
    }

    /// Settles the first free cell: a ship starts there, or it stays empty.
    fn fill(&mut self, from_row: usize, spare: usize) -> bool {
        if self.placed.len() == self.rules.ships().len() {
            return true;
        }
        let Some(row) = (from_row..16).find(|&row| self.free[row] != 0).filter(|_| self.steps > 0) else {
            return false;
        };
        self.steps -= 1;
        let start = Cell::new(row as u8, self.free[row].trailing_zeros() as u8);
        // Long ships are the hard ones, so most steps try them first.
        let skipped = if self.random.below(4) == 0 { self.random.below(8) } else { 0 };
        let first = if self.random.coin() { Direction::Across } else { Direction::Down };
        for length in (0..8).map(|step| 8 - (step + skipped) % 8) {
            if self.waiting[length] == 0 {
                continue;
            }
            for &direction in &[first, first.turned()][..length.min(2)] {
                if self.try_place(Place::new(start, length as u8, direction), spare) {
                    return true;
                }
            }
        }
        self.free[row] ^= 1 << start.col;
        let filled = spare > 0 && self.fill(row, spare - 1);
        self.free[row] ^= 1 << start.col;
        filled
    }

    fn try_place(&mut self, place: Place, spare: usize) -> bool {
        let (start, end) = (place.start(), place.end());
        let rows = usize::from(start.row)..usize::from(end.row + self.margin + 1);
        let block = ((2 << (end.col + self.margin - start.col)) - 1) << start.col;
        if self.free[rows.clone()].iter().any(|free| free & block != block) {
            return false;
        }
        self.free[rows.clone()].iter_mut().for_each(|free| *free ^= block);
        self.waiting[usize::from(place.length())] -= 1;
        self.placed.push(place);
        if self.fill(rows.start, spare) {
            return true;
        }
        self.placed.pop();
        self.waiting[usize::from(place.length())] += 1;
        self.free[rows].iter_mut().for_each(|free| *free ^= block);
        false
    }
}

/// Counting arguments that rule a fleet out without a search.
fn crowded(rules: &Rules) -> bool {
    let total =
        |share: &dyn Fn(u8) -> u8| rules.ships().iter().map(|&length| usize::from(share(length))).sum::<usize>();
    if rules.touching() {
        // With the diagonals in k colours, a ship covers each colour at least length / k times.
        (2..=8).any(|k| {
            total(&|length| length / k) > rules.board().iter().filter(|c| (c.row + c.col + 1) % k == 0).count()
        })
    } else {
        // No two ships share a 2×2 block.
        total(&|length| length.div_ceil(2)) > usize::from(rules.rows().div_ceil(2) * rules.cols().div_ceil(2))
    }
}
