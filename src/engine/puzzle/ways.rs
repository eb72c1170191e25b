//! Enumerates the few ways in which some ships can lie or a line can be filled, and finds what they all agree on.

use super::grid::{Grid, LineState};
use super::line::{span, widened};
use super::places::Places;
use super::{Line, Marks};
use crate::model::limits::LENGTH_TABLE_SIZE;
use crate::model::{Cell, CellSet, Direction, Place};

/// A person compares no more places for the ships of one length than this.
const MOST_PLACES: usize = 8;

/// A person compares no more ways to fill a line than this.
const MOST_FILLINGS: usize = 6;

/// Some ways in which the same thing can be done, one of which must be right.
pub struct Ways {
    /// The ship cells of each way.
    pub each: Vec<CellSet>,
    /// The marks that every way has.
    pub agreed: Marks,
}

impl Ways {
    fn none(grid: &Grid) -> Ways {
        Ways {
            each: Vec::new(),
            agreed: Marks {
                water: grid.open,
                ship: grid.open,
            },
        }
    }

    /// Adds the way in which whole ships lie on these cells.
    fn add(&mut self, ships: CellSet) {
        self.each.push(ships);
        self.agreed.ship &= ships;
        self.agreed.water &= ships.grown() - ships;
    }

    /// Returns the ways to lay all the missing ships of one length, or `None` if they have too many places.
    pub fn to_lay(grid: &Grid, length: u8) -> Option<Ways> {
        let places = grid.places().of_length(grid, length, MOST_PLACES)?;
        let mut ways = Ways::none(grid);
        let missing = grid.places().missing[usize::from(length)];
        ways.lay(grid, &places, missing, CellSet::EMPTY);
        Some(ways)
    }

    fn lay(&mut self, grid: &Grid, places: &[Place], missing: u8, laid: CellSet) {
        if missing == 0 {
            return self.add(laid);
        }
        let closed = laid.grown();
        for (index, &place) in places.iter().enumerate() {
            let cells = place.cells();
            if cells.intersects(closed) {
                continue;
            }
            if laid.is_empty() || keeps_to_counts(grid, place, laid | cells) {
                self.lay(grid, &places[index + 1..], missing - 1, laid | cells);
            }
        }
    }

    /// Returns the ways to give a line its count, or `None` if there are too many.
    pub fn to_fill(grid: &Grid, line: Line) -> Option<Ways> {
        let search = Filling::search(grid, line, MOST_FILLINGS);
        if search.count > MOST_FILLINGS {
            return None;
        }
        let found = &search.found[..search.count];
        let in_any = found.iter().fold(0, |any, ship| any | ship);
        let in_all = found.iter().fold(u16::MAX, |all, ship| all & ship);
        let mut water = line.cells(!in_any & search.state.open);
        for neighbour in [line.0 - 1, line.0 + 1].map(Line) {
            water |= neighbour.cells(search.water_beside & grid.line(neighbour).open);
        }
        let ship = line.cells(in_all & search.state.open);
        Some(Ways {
            each: found.iter().map(|&ship| line.cells(ship)).collect(),
            agreed: Marks { water, ship },
        })
    }

    /// Returns whether there is any way to give a line its count.
    pub fn can_fill(grid: &Grid, line: Line) -> bool {
        Filling::search(grid, line, 0).count > 0
    }
}

/// Returns whether the lines through a place keep to their counts when all of `ships` are laid.
fn keeps_to_counts(grid: &Grid, place: Place, ships: CellSet) -> bool {
    let added = ships & grid.open;
    let own = match place.direction() {
        Direction::Across => Line::row(place.start().row),
        Direction::Down => Line::column(place.start().col),
    };
    let crossing = place
        .iter()
        .map(|cell| own.crossing(if own.is_row() { cell.col } else { cell.row }));
    crossing.chain([own]).all(|line| {
        let is_in_line =
            |cell: &Cell| line.index() == if line.is_row() { cell.row } else { cell.col };
        added.iter().filter(is_in_line).count() as i8 <= grid.line(line).needed
    })
}

/// A depth-first search for the ways to fill one line, from its start to its end.
struct Filling<'a> {
    places: &'a Places,
    line: Line,
    state: LineState,
    /// The ship cells that are not part of a finished ship.
    unfinished: u16,
    missing: [u8; LENGTH_TABLE_SIZE],
    most: usize,
    count: usize,
    /// The ship cells of each way so far.
    found: [u16; MOST_FILLINGS + 1],
    /// The positions at which the lines on both sides are water in every way.
    water_beside: u16,
}

impl<'a> Filling<'a> {
    /// Searches until it has found all the ways, or more than `most`.
    fn search(grid: &'a Grid, line: Line, most: usize) -> Filling<'a> {
        let places = grid.places();
        let state = grid.line(line);
        let mut search = Filling {
            places,
            line,
            state,
            unfinished: state.ship & !places.finished[line.slot()],
            missing: places.missing,
            most,
            count: 0,
            found: [0; MOST_FILLINGS + 1],
            water_beside: u16::MAX,
        };
        search.extend(state.open | search.unfinished, state.needed, 0, 0);
        search
    }

    /// `ahead` has the cells that are still to be decided, and `ship` those that have been chosen as ship.
    fn extend(&mut self, ahead: u16, needed: i8, ship: u16, water_beside: u16) {
        if self.count > self.most
            || needed < 0
            || needed > (ahead & self.state.open).count_ones() as i8
        {
            return;
        }
        if needed == 0 && ahead & self.unfinished == 0 {
            self.found[self.count] = ship;
            self.count += 1;
            self.water_beside &= water_beside;
            return;
        }
        let start = ahead.trailing_zeros() as u8;
        let first = 1 << start;
        let can_cross = self.places.can_cross(self.line, start);
        for length in 1..self.places.longest + 1 {
            let index = usize::from(length);
            let is_crossed = length == 1 && can_cross;
            let lies_along =
                self.missing[index] > 0 && self.places.starts[self.line.slot()][index] & first != 0;
            if !is_crossed && !lies_along {
                continue;
            }
            let run = span(start, length);
            let around = widened(run);
            let needed = needed - (run & self.state.open).count_ones() as i8;
            if is_crossed {
                // The ship that crosses here has an unknown length, so it is not taken off the list.
                self.extend(
                    ahead & !around,
                    needed,
                    ship | run,
                    water_beside | around & !run,
                );
            } else {
                self.missing[index] -= 1;
                self.extend(ahead & !around, needed, ship | run, water_beside | around);
                self.missing[index] += 1;
            }
        }
        if self.unfinished & first == 0 {
            self.extend(ahead & !first, needed, ship, water_beside);
        }
    }
}
