//! Counts a puzzle's solutions exactly, by backtracking over the places of whole ships with constraint propagation.
//!
//! It shares no reasoning with the solver, so that each is a check on the other.

use super::{Line, Marks, Piece, Puzzle, PuzzleError};
use crate::model::limits::{LENGTH_TABLE_SIZE, ROW_STRIDE};
use crate::model::{Cell, CellSet, Direction, Place};

/// The number of times that one search may narrow a position down.
const MOST_WORK: u32 = 2_000_000;

/// No more solutions than this are kept. The others are only counted.
pub const MOST_KEPT: u32 = 32;

const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

/// For each length, the first cells of its places across and down.
type Starts = [[CellSet; 2]; LENGTH_TABLE_SIZE];

/// Counts the different pictures that solve a puzzle, and stops at `limit`.
pub fn count_solutions(puzzle: &Puzzle, limit: u32) -> Result<u32, PuzzleError> {
    Ok(Search::run(puzzle, Marks::default(), limit)?.count)
}

/// Returns the ship cells of up to `limit` solutions that agree with these marks, and never more than [`MOST_KEPT`].
pub fn solutions(puzzle: &Puzzle, marks: Marks, limit: u32) -> Result<Vec<CellSet>, PuzzleError> {
    Ok(Search::run(puzzle, marks, limit.min(MOST_KEPT))?.kept)
}

/// A position in which some whole ships have been laid.
#[derive(Clone)]
struct Node {
    laid: CellSet,
    /// The cells that another ship may still cover.
    free: CellSet,
    /// The free cells that another ship must cover.
    wanted: CellSet,
    missing: [u8; LENGTH_TABLE_SIZE],
    starts: Starts,
}

struct Search {
    /// Each line's direction, as an index in [`DIRECTIONS`], its cells and its count.
    lines: Vec<(usize, CellSet, usize)>,
    limit: u32,
    work_left: u32,
    count: u32,
    kept: Vec<CellSet>,
}

impl Search {
    fn run(puzzle: &Puzzle, marks: Marks, limit: u32) -> Result<Search, PuzzleError> {
        let describe = |line: Line| {
            (
                usize::from(!line.is_row()),
                puzzle.cells(line),
                puzzle.count(line).into(),
            )
        };
        let mut search = Search {
            lines: puzzle.lines().map(describe).collect(),
            limit,
            work_left: MOST_WORK,
            count: 0,
            kept: Vec::new(),
        };
        if puzzle.totals_agree() {
            search.visit(Node::first(puzzle, marks))?;
        }
        Ok(search)
    }

    /// Splits the solutions into those that have a ship at one place and those that do not, so none is counted twice.
    fn visit(&mut self, mut node: Node) -> Result<(), PuzzleError> {
        while self.count < self.limit && self.narrow(&mut node)? {
            let Some(place) = node.place_to_try() else {
                self.count += 1;
                if self.count <= MOST_KEPT {
                    self.kept.push(node.laid);
                }
                break;
            };
            self.visit(node.with_ship(place))?;
            node.starts[usize::from(place.length())][place.direction() as usize]
                .remove(place.start());
        }
        Ok(())
    }

    /// Drops the places and cells that no solution can use, until nothing changes. Returns false if none is left.
    fn narrow(&mut self, node: &mut Node) -> Result<bool, PuzzleError> {
        loop {
            self.work_left = self.work_left.checked_sub(1).ok_or(PuzzleError::TooHard)?;
            if !node.narrow_places() {
                return Ok(false);
            }
            let before = (node.free, node.wanted);
            // For each length and direction, the lines that have too little of their count left for such a ship.
            let mut too_short = [[CellSet::EMPTY; 2]; LENGTH_TABLE_SIZE];
            for &(direction, cells, count) in &self.lines {
                let Some(left) = count.checked_sub((node.laid & cells).len()) else {
                    return Ok(false);
                };
                let free = node.free & cells;
                let room = free.len();
                let wanted = (node.wanted & cells).len();
                if room < left || wanted > left {
                    return Ok(false);
                }
                if room == left {
                    node.wanted |= free;
                } else if wanted == left {
                    node.free -= free - node.wanted;
                }
                if left + 1 < LENGTH_TABLE_SIZE {
                    too_short[left + 1][direction] |= cells;
                }
            }
            node.free -= node.wanted.diagonals();
            let mut closed = [CellSet::EMPTY; 2];
            let mut has_changed = before != (node.free, node.wanted);
            for (starts, too_short) in node.starts.iter_mut().zip(&too_short) {
                for direction in 0..2 {
                    closed[direction] |= too_short[direction];
                    has_changed |= starts[direction].intersects(closed[direction]);
                    starts[direction] -= closed[direction];
                }
            }
            if !has_changed {
                return Ok(true);
            }
        }
    }
}

impl Node {
    fn first(puzzle: &Puzzle, marks: Marks) -> Node {
        let marks = marks.with(puzzle.given_marks());
        let mut node = Node {
            laid: CellSet::EMPTY,
            free: puzzle.board() - marks.water,
            wanted: marks.ship,
            missing: [0; LENGTH_TABLE_SIZE],
            starts: Starts::default(),
        };
        for &length in puzzle.ships() {
            node.missing[usize::from(length)] += 1;
            if node.missing[usize::from(length)] > 1 {
                continue;
            }
            for start in node.free.iter() {
                for direction in DIRECTIONS {
                    let place = Place::new(start, length, direction);
                    if has_given_shapes(puzzle, place) {
                        node.starts[usize::from(length)][place.direction() as usize].insert(start);
                    }
                }
            }
        }
        node
    }

    fn with_ship(&self, place: Place) -> Node {
        let cells = place.cells();
        let length = usize::from(place.length());
        let mut node = self.clone();
        node.laid |= cells;
        node.free -= cells.grown();
        node.wanted -= cells;
        node.missing[length] -= 1;
        if node.missing[length] == 0 {
            node.starts[length] = [CellSet::EMPTY; 2];
        }
        node
    }

    /// Keeps the places that lie on free cells and touch no wanted cell, and the free cells that one of them covers.
    /// Returns whether every missing ship and every wanted cell still has a place.
    fn narrow_places(&mut self) -> bool {
        let longest = self.longest();
        let mut covered = CellSet::EMPTY;
        for (direction, step) in [(0, 1), (1, u32::from(ROW_STRIDE))] {
            let sideways = u32::from(ROW_STRIDE) + 1 - step;
            let beside_wanted =
                self.wanted.shifted_forward(sideways) | self.wanted.shifted_back(sideways);
            let usable = self.free - beside_wanted;
            let after_wanted = self.wanted.shifted_forward(step);
            let mut room = usable;
            let mut ends_before_wanted = self.wanted.shifted_back(step);
            for length in 1..longest + 1 {
                self.starts[length][direction] &= room - after_wanted - ends_before_wanted;
                room = usable & room.shifted_back(step);
                ends_before_wanted = ends_before_wanted.shifted_back(step);
            }
            let mut reached = CellSet::EMPTY;
            for length in (1..longest + 1).rev() {
                reached = reached.shifted_forward(step) | self.starts[length][direction];
                covered |= reached;
            }
        }
        self.free &= covered;
        self.wanted.is_subset(self.free)
            && (1..longest + 1)
                .all(|length| self.place_count(length) >= self.missing[length].into())
    }

    fn longest(&self) -> usize {
        self.missing
            .iter()
            .rposition(|&count| count > 0)
            .unwrap_or(0)
    }

    fn place_count(&self, length: usize) -> usize {
        self.starts[length][0].len() + self.starts[length][1].len()
    }

    /// Returns a place for the longest missing ship or, if one has fewer places, for a wanted cell. Returns `None` once
    /// every ship is laid.
    fn place_to_try(&self) -> Option<Place> {
        let longest = self.longest();
        let [across, down] = self.starts[longest];
        let mut best = match across.first() {
            Some(start) => Place::new(start, longest as u8, Direction::Across),
            None => Place::new(down.first()?, longest as u8, Direction::Down),
        };
        let mut fewest = self.place_count(longest) + 1 - usize::from(self.missing[longest]);
        for cell in self.wanted.iter() {
            if fewest == 1 {
                break;
            }
            if let Some((count, place)) = self.places_through(cell, longest)
                && count < fewest
            {
                fewest = count;
                best = place;
            }
        }
        Some(best)
    }

    /// Returns how many places cover a cell, and the longest of them.
    fn places_through(&self, cell: Cell, longest: usize) -> Option<(usize, Place)> {
        let mut count = 0;
        let mut last = None;
        for length in 1..longest + 1 {
            for back in 0..length as i8 {
                for (direction, start) in [(0, cell.offset(0, -back)), (1, cell.offset(-back, 0))] {
                    if let Some(start) = start
                        && self.starts[length][direction].contains(start)
                    {
                        count += 1;
                        last = Some(Place::new(start, length as u8, DIRECTIONS[direction]));
                    }
                }
            }
        }
        Some((count, last?))
    }
}

/// Returns whether a ship at this place would show each given piece that it covers.
fn has_given_shapes(puzzle: &Puzzle, place: Place) -> bool {
    let cells = place.cells();
    puzzle
        .given()
        .iter()
        .all(|given| !cells.contains(given.cell) || given.piece == Piece::of(cells, given.cell))
}
