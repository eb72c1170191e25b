//! Reads a board as a player would, with no deduction: which ships are finished, which cells break a rule, and whether
//! the puzzle is solved.

use super::definition::sorted_lengths;
use super::{Given, Marks, Piece, Puzzle};
use crate::model::{Cell, CellSet, Direction, Place};

impl Piece {
    /// Returns what a cell shows when the ships lie on exactly these cells.
    pub fn of(ships: CellSet, cell: Cell) -> Piece {
        if !ships.contains(cell) {
            return Piece::Water;
        }
        let run = run_through(ships, cell);
        match (run.direction(), cell == run.start(), cell == run.end()) {
            (_, true, true) => Piece::Single,
            (_, false, false) => Piece::Middle,
            (Direction::Across, true, false) => Piece::Left,
            (Direction::Across, false, true) => Piece::Right,
            (Direction::Down, true, false) => Piece::Top,
            (Direction::Down, false, true) => Piece::Bottom,
        }
    }
}

impl Given {
    /// Returns the cell at which the ship goes on, if this is an end piece. It may be off the board.
    pub(super) fn next_cell(self) -> Option<Cell> {
        match self.piece {
            Piece::Top => self.cell.offset(1, 0),
            Piece::Bottom => self.cell.offset(-1, 0),
            Piece::Left => self.cell.offset(0, 1),
            Piece::Right => self.cell.offset(0, -1),
            Piece::Water | Piece::Single | Piece::Middle => None,
        }
    }

    /// Returns the neighbours that the shape of an end piece or a single shows to be water.
    pub(super) fn water_around(self) -> CellSet {
        if matches!(self.piece, Piece::Water | Piece::Middle) {
            return CellSet::EMPTY;
        }
        let own = CellSet::from(self.cell);
        own.grown() - own - self.next_cell().into_iter().collect()
    }

    /// Returns whether the piece can still have its shape.
    pub(super) fn is_possible(self, ship: CellSet, may_be_ship: CellSet) -> bool {
        match self.piece {
            Piece::Water => true,
            Piece::Single => !self.water_around().intersects(ship),
            Piece::Middle => [Direction::Across, Direction::Down]
                .into_iter()
                .any(|direction| self.can_run(direction, ship, may_be_ship)),
            Piece::Top | Piece::Bottom | Piece::Left | Piece::Right => {
                let can_go_on = self
                    .next_cell()
                    .is_some_and(|next| may_be_ship.contains(next));
                can_go_on && !self.water_around().intersects(ship)
            }
        }
    }

    /// Returns whether the ship of this middle piece can run in a direction.
    pub(super) fn can_run(self, direction: Direction, ship: CellSet, may_be_ship: CellSet) -> bool {
        let along = neighbours(self.cell, direction) & may_be_ship;
        along.len() == 2 && !neighbours(self.cell, direction.turned()).intersects(ship)
    }
}

/// Returns the straight, unbroken run of `ships` through one of its cells. Where there are two, it is the one across.
pub fn run_through(ships: CellSet, cell: Cell) -> Place {
    let end = |rows, cols| {
        let mut end = cell;
        while let Some(next) = end.offset(rows, cols)
            && ships.contains(next)
        {
            end = next;
        }
        end
    };
    let left = end(0, -1);
    let right = end(0, 1);
    if left != right {
        return Place::new(left, right.col - left.col + 1, Direction::Across);
    }
    let top = end(-1, 0);
    Place::new(top, end(1, 0).row - top.row + 1, Direction::Down)
}

impl Puzzle {
    /// Returns the runs of ship cells that can grow no more, and that neither touch another nor spoil a given piece.
    pub fn finished_ships(&self, marks: Marks) -> Vec<Place> {
        let mut may_be_ship = self.board() - marks.water;
        for given in self.given() {
            may_be_ship -= given.water_around() - marks.ship;
        }
        let clashing = self.clashing_cells(marks);
        let mut finished = Vec::new();
        for cell in marks.ship.iter() {
            let run = run_through(marks.ship, cell);
            let cells = run.cells();
            let can_grow = (cells.sides() - cells.diagonals() - cells).intersects(may_be_ship);
            if cell == run.start() && !can_grow && !cells.intersects(clashing) {
                finished.push(run);
            }
        }
        finished
    }

    /// Returns whether the `finished` ships include more of this length than the fleet has.
    pub(crate) fn has_too_many(&self, length: u8, finished: &[Place]) -> bool {
        let found = finished.iter().filter(|ship| ship.length() == length);
        found.count() > self.ship_count(length)
    }

    /// Returns the ship cells that touch at a corner, and the given pieces whose shape the marks have spoilt.
    pub fn clashing_cells(&self, marks: Marks) -> CellSet {
        let mut clashing = marks.ship & marks.ship.diagonals();
        for &given in self.given() {
            if !given.is_possible(marks.ship, self.board() - marks.water) {
                clashing.insert(given.cell);
            }
        }
        clashing
    }

    /// Returns whether ships on exactly these cells solve the puzzle.
    pub fn is_solved_by(&self, ships: CellSet) -> bool {
        let has_its_count =
            |line| (ships & self.cells(line)).len() == usize::from(self.count(line));
        if !ships.is_subset(self.board()) || !self.lines().all(has_its_count) {
            return false;
        }
        let marks = Marks {
            water: self.board() - ships,
            ship: ships,
        };
        let finished = self.finished_ships(marks);
        let lengths: Vec<u8> = finished.iter().map(|ship| ship.length()).collect();
        self.totals_agree()
            && self.given_marks().mistakes(ships).is_empty()
            && sorted_lengths(&lengths) == self.ships()
    }
}

/// Returns the cells before and after a cell in this direction.
pub fn neighbours(cell: Cell, direction: Direction) -> CellSet {
    let pair = match direction {
        Direction::Across => [cell.offset(0, -1), cell.offset(0, 1)],
        Direction::Down => [cell.offset(-1, 0), cell.offset(1, 0)],
    };
    pair.into_iter().flatten().collect()
}
