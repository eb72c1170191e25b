//! Backtracking search that fills the padded board cell by cell from the top.

use super::FitError;
use super::bounds::PaddedBoard;
use crate::model::limits::{LENGTH_TABLE_SIZE, LINE_TABLE_SIZE};
use crate::model::{Cell, Direction, Fleet, Place, Rules};
use crate::random::Random;

/// The size of the transposition table of dead ends. It is a power of two, and the table takes 0.7 MB.
const DEAD_END_SLOTS: usize = 1 << 14;

/// All that matters about a partial layout for the rest of the search.
#[derive(Clone, Copy, Default, PartialEq)]
struct PackingState {
    /// The free cells of each row, as bits.
    free: [u16; LINE_TABLE_SIZE],
    /// The number of ships of each length still to place.
    unplaced: [u8; LENGTH_TABLE_SIZE],
}

impl PackingState {
    /// Returns the state's index in the table of dead ends.
    fn slot(&self) -> usize {
        let words = self
            .free
            .iter()
            .copied()
            .chain(self.unplaced.iter().map(|&count| count.into()));
        let hash = words.fold(0u32, |hash, word| {
            (hash.rotate_left(5) ^ u32::from(word)).wrapping_mul(0x9e37_79b9)
        });
        (hash >> (32 - DEAD_END_SLOTS.ilog2())) as usize
    }
}

/// A search for one layout, which can be run several times.
pub struct PackingSearch<'a> {
    rules: &'a Rules,
    board: PaddedBoard,
    random: Random,
    state: PackingState,
    /// The number of cells that may stay empty.
    spare: usize,
    /// The chance, in eighths, that this run tries a ship across before it tries it down.
    across_first: usize,
    placed: Vec<Place>,
    /// The number of steps that this run has left.
    steps: usize,
    dead_ends: Vec<PackingState>,
}

impl PackingSearch<'_> {
    /// Prepares a search. It fails if the bounds already prove that the fleet cannot fit.
    pub fn new(rules: &Rules, random: Random) -> Result<PackingSearch<'_>, FitError> {
        let board = PaddedBoard::new(rules);
        let spare = board
            .spare_cells(rules.ships())
            .ok_or(FitError::CannotFit)?;
        let mut state = PackingState::default();
        for &length in rules.ships() {
            state.unplaced[usize::from(length)] += 1;
        }
        let placed = Vec::new();
        let dead_ends = Vec::new();
        Ok(PackingSearch {
            rules,
            board,
            random,
            state,
            spare,
            across_first: 0,
            placed,
            steps: 0,
            dead_ends,
        })
    }

    /// Swaps the width and the height. A narrow board is quicker to rule out, but a wide one shows other layouts first.
    pub fn transpose(&mut self) {
        std::mem::swap(&mut self.board.width, &mut self.board.height);
    }

    /// Adds a table of dead ends, which pays only in a long run.
    pub fn with_dead_end_table(self) -> Self {
        PackingSearch {
            dead_ends: vec![PackingState::default(); DEAD_END_SLOTS],
            ..self
        }
    }

    /// Searches in a fresh order. Running out of choices before steps proves that there is no layout.
    pub fn run(&mut self, steps: usize) -> Result<Fleet, FitError> {
        self.steps = steps;
        self.across_first = self.random.below(9);
        self.state.free = [0; LINE_TABLE_SIZE];
        self.state.free[..self.board.height].fill(u16::MAX >> (16 - self.board.width));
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

    /// Converts a place to the real board, since the padded board may be transposed.
    fn on_board(&self, place: Place) -> Place {
        let Cell { row, col } = place.start();
        let transposed = usize::from(self.rules.cols()) + self.board.margin != self.board.width;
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

    fn is_on_island(&self, place: Place) -> bool {
        !self.rules.islands().is_empty()
            && self
                .on_board(place)
                .cells()
                .intersects(self.rules.islands())
    }

    /// Tries to place the remaining ships, leaving at most `spare` more cells empty. Returns whether it succeeded.
    fn fill(&mut self, from_row: usize, spare: usize) -> bool {
        let Some(longest) = self.state.unplaced.iter().rposition(|&count| count > 0) else {
            return true;
        };
        let Some(row) = (from_row..LINE_TABLE_SIZE).find(|&row| self.state.free[row] != 0) else {
            return false;
        };
        if self.steps == 0
            || longest + self.board.margin > self.board.width.max(self.board.height - row)
        {
            return false;
        }
        self.steps -= 1;
        let slot = if self.dead_ends.is_empty() {
            None
        } else {
            Some(self.state.slot())
        };
        if slot.is_some_and(|slot| self.dead_ends[slot] == self.state) {
            return false;
        }
        let filled = self.branch_at(
            Cell::new(row as u8, self.state.free[row].trailing_zeros() as u8),
            spare,
        );
        if let Some(slot) = slot
            && !filled
            && self.steps > 0
        {
            self.dead_ends[slot] = self.state;
        }
        filled
    }

    /// Tries each choice for the first free cell: a ship starts there, or it stays empty.
    fn branch_at(&mut self, start: Cell, spare: usize) -> bool {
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
            if self.state.unplaced[length] == 0 {
                continue;
            }
            for &direction in &[first, first.turned()][..length.min(2)] {
                if self.try_place(Place::new(start, length as u8, direction), spare) {
                    return true;
                }
            }
        }
        // A one-cell ship that may touch others has just tried all that an empty cell could.
        let single_fits = self.board.margin == 0 && self.state.unplaced[1] > 0;
        if spare == 0 || single_fits && !self.is_on_island(Place::new(start, 1, Direction::Across))
        {
            return false;
        }
        let row = usize::from(start.row);
        self.state.free[row] ^= 1 << start.col;
        let filled = self.fill(row, spare - 1);
        self.state.free[row] ^= 1 << start.col;
        filled
    }

    /// Places one ship and tries to fill the rest. It undoes the change if that fails.
    fn try_place(&mut self, place: Place, spare: usize) -> bool {
        let start = place.start();
        let end = place.end();
        let margin = self.board.margin;
        let last_row = usize::from(end.row) + margin;
        let last_col = usize::from(end.col) + margin;
        if last_row >= self.board.height || last_col >= self.board.width {
            return false;
        }
        let rows = usize::from(start.row)..last_row + 1;
        let block = u16::MAX >> (15 - last_col) & u16::MAX << start.col;
        if self.state.free[rows.clone()]
            .iter()
            .any(|free| free & block != block)
            || self.is_on_island(place)
        {
            return false;
        }
        let before = self.state;
        for free in self.state.free[rows.clone()].iter_mut() {
            *free ^= block;
        }
        self.state.unplaced[usize::from(place.length())] -= 1;
        self.placed.push(place);
        if self.fill(rows.start, spare) {
            return true;
        }
        self.placed.pop();
        self.state = before;
        false
    }
}
