//! Works out which ships are still missing, and every place at which one of them can lie.

use super::Line;
use super::grid::{Grid, take_line};
use super::line::{LINE_SLOTS, span, take_lowest, widened};
use crate::model::limits::{LENGTH_TABLE_SIZE, LONGEST_SHIP};
use crate::model::{Cell, CellSet, Place};

/// The missing ships of a position, and their places.
///
/// A place has no water on it and no other ship cell around it, and takes no line past its count.
#[derive(Clone)]
pub struct Places {
    /// How many ships of each length are not yet finished.
    pub missing: [u8; LENGTH_TABLE_SIZE],
    /// The length of the longest missing ship, or 0 if there is none.
    pub longest: u8,
    /// A finished ship that the fleet does not have, if there is one.
    pub extra: Option<Place>,
    /// For each line, the cells of finished ships.
    pub finished: [u16; LINE_SLOTS],
    /// For each line and length, the positions at which a ship can start. A single is listed in both of its lines.
    pub starts: [[u16; LENGTH_TABLE_SIZE]; LINE_SLOTS],
    /// For each line, the cells that a ship of two or more cells can cover by lying along it.
    pub covered: [u16; LINE_SLOTS],
    /// The open cells and unfinished ship cells that no place covers.
    pub uncovered: CellSet,
}

impl Places {
    pub fn of(grid: &Grid) -> Places {
        let mut places = Places {
            missing: [0; LENGTH_TABLE_SIZE],
            longest: 0,
            extra: None,
            finished: [0; LINE_SLOTS],
            starts: [[0; LENGTH_TABLE_SIZE]; LINE_SLOTS],
            covered: [0; LINE_SLOTS],
            uncovered: CellSet::EMPTY,
        };
        for &length in grid.puzzle.ships() {
            places.missing[usize::from(length)] += 1;
        }
        let mut lines = grid.all_lines;
        while lines != 0 {
            places.count_finished(grid, take_line(&mut lines));
        }
        for length in 1..LENGTH_TABLE_SIZE {
            if places.missing[length] > 0 {
                places.longest = length as u8;
            }
        }
        let mut lines = grid.all_lines;
        while lines != 0 {
            places.find_starts(grid, take_line(&mut lines));
        }
        for row in 0..grid.puzzle.rows().len() as u8 {
            places.find_uncovered(grid, row);
        }
        places
    }

    /// Takes the ships that are finished along a line off the list of those that are missing.
    fn count_finished(&mut self, grid: &Grid, line: Line) {
        let state = grid.line(line);
        let mut starts = state.ship & !(state.ship << 1);
        while starts != 0 {
            let start = take_lowest(&mut starts);
            let length = (state.ship >> start).trailing_ones() as u8;
            let run = span(start, length);
            if widened(run) & state.open != 0 {
                continue;
            }
            if length == 1 {
                let crossing = grid.line(line.crossing(start));
                let own = 1 << line.index();
                let is_alone = widened(own) & (crossing.ship | crossing.open) == own;
                if !is_alone || !line.is_row() {
                    continue;
                }
            }
            self.finished[line.slot()] |= run;
            for position in start..start + length {
                self.finished[line.crossing(position).slot()] |= 1 << line.index();
            }
            if length <= LONGEST_SHIP && self.missing[usize::from(length)] > 0 {
                self.missing[usize::from(length)] -= 1;
            } else {
                self.extra = Some(line.place(start, length));
            }
        }
    }

    fn find_starts(&mut self, grid: &Grid, line: Line) {
        let slot = line.slot();
        let state = grid.line(line);
        let beside = grid.lines[slot - 1].ship | grid.lines[slot + 1].ship;
        let full_crossings = (grid.full_lines >> line.crossing(0).slot()) as u16;
        let usable =
            (state.ship | state.open & !full_crossings) & !widened(beside) & !self.finished[slot];
        // A ship cannot start or end next to a ship cell of its own line, or on a middle piece.
        let may_start = !(state.ship << 1 | state.middles);
        let may_end = !(state.ship >> 1 | state.middles);

        let mut room = usable;
        let mut length = 1;
        while room != 0 && length <= self.longest {
            if self.missing[usize::from(length)] > 0 {
                let mut unchecked = room & may_start & may_end >> (length - 1);
                while unchecked != 0 {
                    let start = take_lowest(&mut unchecked);
                    let cells = span(start, length);
                    if (cells & state.open).count_ones() as i8 <= state.needed {
                        self.starts[slot][usize::from(length)] |= 1 << start;
                        if length > 1 {
                            self.covered[slot] |= cells;
                        }
                    }
                }
            }
            room &= usable >> length;
            length += 1;
        }
    }

    fn find_uncovered(&mut self, grid: &Grid, row: u8) {
        let line = Line::row(row);
        let slot = line.slot();
        let state = grid.line(line);
        let accounted_for = self.finished[slot] | self.covered[slot] | self.starts[slot][1];
        let mut doubtful = (state.ship | state.open) & !accounted_for;
        while doubtful != 0 {
            let col = take_lowest(&mut doubtful);
            if !self.can_cross(line, col) {
                self.uncovered.insert(Cell::new(row, col));
            }
        }
    }

    /// Returns whether a ship of two or more cells can cross a line at this position.
    #[inline(always)]
    pub fn can_cross(&self, line: Line, position: u8) -> bool {
        self.covered[line.crossing(position).slot()] >> line.index() & 1 == 1
    }

    /// Returns the places for a ship of this length, or `None` if there are more than `most`.
    pub fn of_length(&self, grid: &Grid, length: u8, most: usize) -> Option<Vec<Place>> {
        let mut places = Vec::new();
        let mut lines = grid.all_lines;
        while lines != 0 {
            let line = take_line(&mut lines);
            if length == 1 && !line.is_row() {
                break;
            }
            let mut starts = self.starts[line.slot()][usize::from(length)];
            if places.len() + starts.count_ones() as usize > most {
                return None;
            }
            while starts != 0 {
                places.push(line.place(take_lowest(&mut starts), length));
            }
        }
        Some(places)
    }

    /// Returns the places that cover a cell.
    pub fn through(&self, cell: Cell) -> Vec<Place> {
        let mut places = Vec::new();
        for (line, position, shortest) in [
            (Line::row(cell.row), cell.col, 1),
            (Line::column(cell.col), cell.row, 2),
        ] {
            for length in shortest..=self.longest {
                let first = position.saturating_sub(length - 1);
                let mut starts = self.starts[line.slot()][usize::from(length)]
                    & span(first, position - first + 1);
                while starts != 0 {
                    places.push(line.place(take_lowest(&mut starts), length));
                }
            }
        }
        places
    }
}
