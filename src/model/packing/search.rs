//! Fills the tray cell by cell from the top, and backs out of dead ends.

use super::FitError;
use super::bounds::Tray;
use crate::model::limits::{LENGTHS, LINES};
use crate::model::{Cell, Direction, Fleet, Place, Rules};
use crate::random::Random;

/// A power of two. The table takes 0.7 MB.
const DEAD_END_SLOTS: usize = 1 << 14;

/// What is left to do, however it came about.
#[derive(Clone, Copy, Default, PartialEq)]
struct State {
    /// The free cells of each row, as bits.
    free: [u16; LINES],
    /// How many ships of each length are still to place.
    waiting: [u8; LENGTHS],
}

impl State {
    fn slot(&self) -> usize {
        let words = self
            .free
            .iter()
            .copied()
            .chain(self.waiting.iter().map(|&count| count.into()));
        let hash = words.fold(0u32, |hash, word| {
            (hash.rotate_left(5) ^ u32::from(word)).wrapping_mul(0x9e37_79b9)
        });
        (hash >> (32 - DEAD_END_SLOTS.ilog2())) as usize
    }
}

pub struct Search<'a> {
    rules: &'a Rules,
    tray: Tray,
    random: Random,
    state: State,
    /// How many cells may stay empty.
    spare: usize,
    /// Out of 8, how often this run tries a ship across before it tries it down.
    across_first: usize,
    placed: Vec<Place>,
    steps: usize,
    dead_ends: Vec<State>,
}

impl Search<'_> {
    pub fn new(rules: &Rules, random: Random) -> Result<Search<'_>, FitError> {
        let tray = Tray::new(rules);
        let spare = tray.spare_cells(rules.ships()).ok_or(FitError::CannotFit)?;
        let mut state = State::default();
        for &length in rules.ships() {
            state.waiting[usize::from(length)] += 1;
        }
        let (placed, dead_ends) = (Vec::new(), Vec::new());
        Ok(Search {
            rules,
            tray,
            random,
            state,
            spare,
            across_first: 0,
            placed,
            steps: 0,
            dead_ends,
        })
    }

    /// Swaps the tray's sides. A narrow tray is the quicker to rule out, but a wide one shows other layouts first.
    pub fn turned(&mut self) -> &mut Self {
        (self.tray.width, self.tray.height) = (self.tray.height, self.tray.width);
        self
    }

    /// Keeps a table of dead ends, which pays only in a long run.
    pub fn remembering(self) -> Self {
        Search {
            dead_ends: vec![State::default(); DEAD_END_SLOTS],
            ..self
        }
    }

    /// Searches in a fresh order. Running out of choices before steps proves that there is no layout.
    pub fn run(&mut self, steps: usize) -> Result<Fleet, FitError> {
        (self.steps, self.across_first) = (steps, self.random.below(9));
        self.state.free = [0; LINES];
        self.state.free[..self.tray.height].fill(u16::MAX >> (16 - self.tray.width));
        if !self.fill(0, self.spare) {
            return Err(if self.steps == 0 {
                FitError::NotFound
            } else {
                FitError::CannotFit
            });
        }
        let placed = std::mem::take(&mut self.placed);
        let mut placed: Vec<Place> = placed
            .into_iter()
            .map(|place| self.on_board(place))
            .collect();
        let places = self.rules.ships().iter().filter_map(|&length| {
            Some(placed.swap_remove(placed.iter().position(|place| place.length() == length)?))
        });
        Ok(Fleet(places.collect()))
    }

    /// The tray may be the board turned on its side.
    fn on_board(&self, place: Place) -> Place {
        let Cell { row, col } = place.start();
        let transposed = usize::from(self.rules.cols()) + self.tray.margin != self.tray.width;
        if transposed {
            Place::new(
                Cell::new(col, row),
                place.length(),
                place.direction().turned(),
            )
        } else {
            place
        }
    }

    fn is_aground(&self, place: Place) -> bool {
        !self.rules.islands().is_empty()
            && self
                .on_board(place)
                .cells()
                .intersects(self.rules.islands())
    }

    fn fill(&mut self, from_row: usize, spare: usize) -> bool {
        let Some(longest) = self.state.waiting.iter().rposition(|&count| count > 0) else {
            return true;
        };
        let Some(row) = (from_row..LINES).find(|&row| self.state.free[row] != 0) else {
            return false;
        };
        if self.steps == 0
            || longest + self.tray.margin > self.tray.width.max(self.tray.height - row)
        {
            return false;
        }
        self.steps -= 1;
        let slot = (!self.dead_ends.is_empty()).then(|| self.state.slot());
        if slot.is_some_and(|slot| self.dead_ends[slot] == self.state) {
            return false;
        }
        let filled = self.settle(
            Cell::new(row as u8, self.state.free[row].trailing_zeros() as u8),
            spare,
        );
        if let Some(slot) = slot.filter(|_| !filled && self.steps > 0) {
            self.dead_ends[slot] = self.state;
        }
        filled
    }

    /// Settles the first free cell: a ship starts there, or it stays empty.
    fn settle(&mut self, start: Cell, spare: usize) -> bool {
        // Long ships are the hard ones, so most steps try them first.
        let skipped = if self.random.below(4) == 0 {
            self.random.below(8)
        } else {
            0
        };
        let first = if self.random.below(8) < self.across_first {
            Direction::Across
        } else {
            Direction::Down
        };
        for length in (0..8).map(|step| 8 - (step + skipped) % 8) {
            if self.state.waiting[length] == 0 {
                continue;
            }
            for &direction in &[first, first.turned()][..length.min(2)] {
                if self.try_place(Place::new(start, length as u8, direction), spare) {
                    return true;
                }
            }
        }
        // A one-cell ship that may touch others has just tried all that an empty cell could.
        let boat_fits = self.tray.margin == 0 && self.state.waiting[1] > 0;
        if spare == 0 || boat_fits && !self.is_aground(Place::new(start, 1, Direction::Across)) {
            return false;
        }
        let row = usize::from(start.row);
        self.state.free[row] ^= 1 << start.col;
        let filled = self.fill(row, spare - 1);
        self.state.free[row] ^= 1 << start.col;
        filled
    }

    fn try_place(&mut self, place: Place, spare: usize) -> bool {
        let (start, end, margin) = (place.start(), place.end(), self.tray.margin);
        let (last_row, last_col) = (usize::from(end.row) + margin, usize::from(end.col) + margin);
        if last_row >= self.tray.height || last_col >= self.tray.width {
            return false;
        }
        let rows = usize::from(start.row)..last_row + 1;
        let block = u16::MAX >> (15 - last_col) & u16::MAX << start.col;
        if self.state.free[rows.clone()]
            .iter()
            .any(|free| free & block != block)
            || self.is_aground(place)
        {
            return false;
        }
        let before = self.state;
        self.state.free[rows.clone()]
            .iter_mut()
            .for_each(|free| *free ^= block);
        self.state.waiting[usize::from(place.length())] -= 1;
        self.placed.push(place);
        if self.fill(rows.start, spare) {
            return true;
        }
        self.placed.pop();
        self.state = before;
        false
    }
}
