//! Strategies of play, for the benchmark and the fitter. Of these, the coach is fitted to the levels and the
//! checkerboard.

use battleship::engine::{Aiming, Level, choose_shots};
use battleship::model::{Cell, CellSet, Intel, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games;

/// A way to choose shots. Those that search by a pattern finish a damaged ship as the normal level does.
#[derive(Clone, Copy)]
pub enum Strategy {
    /// Plays as one of the engine's levels.
    Level(Level),
    /// Searches the even squares, in random order.
    Checkerboard,
    /// Searches the even squares, in reading order.
    Rows,
    /// Searches every fourth diagonal, and then those halfway between.
    Diagonals,
    /// Searches the even squares, from the edge inwards.
    EdgeFirst,
    /// Searches every cell, from the middle outwards.
    MiddleFirst,
    /// Searches all the even squares, in random order, before it finishes any damaged ship.
    SearchFirst,
    /// Fires at any cell at all, even after a hit.
    AtRandom,
}

impl Strategy {
    pub const ALL: [Strategy; 11] = [
        Strategy::Level(Level::Admiral),
        Strategy::Level(Level::Hard),
        Strategy::Level(Level::Normal),
        Strategy::Level(Level::Easy),
        Strategy::Checkerboard,
        Strategy::Rows,
        Strategy::Diagonals,
        Strategy::EdgeFirst,
        Strategy::MiddleFirst,
        Strategy::SearchFirst,
        Strategy::AtRandom,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::Level(level) => level.name(),
            Strategy::Checkerboard => "checkerboard",
            Strategy::Rows => "row by row",
            Strategy::Diagonals => "diagonals",
            Strategy::EdgeFirst => "edge first",
            Strategy::MiddleFirst => "middle first",
            Strategy::SearchFirst => "search first",
            Strategy::AtRandom => "at random",
        }
    }

    /// Returns the volleys that sink a shuffled fleet.
    pub fn hunt(self, rules: &Rules, random: &mut Random) -> Vec<Vec<Shot>> {
        let fleet = games::shuffled(rules, random);
        games::finish(rules, &fleet, &[], &mut |intel, count| {
            self.volley(intel, count, random)
        })
    }

    /// Returns the next volley. The patterns are for single shots, so a salvo is left to the normal level.
    pub fn volley(self, intel: &Intel, count: usize, random: &mut Random) -> Vec<Cell> {
        let mut aiming = Aiming::new(Level::Normal, random.random());
        aiming.count = count;
        if let Strategy::Level(level) = self {
            aiming.level = level;
        } else if count == 1 {
            let ranked = self
                .choices(intel)
                .iter()
                .map(|cell| (self.rank(intel.rules(), cell), random.random::<u32>(), cell));
            if let Some((.., cell)) = ranked.min() {
                return vec![cell];
            }
        }
        choose_shots(intel, &aiming).expect("the answers are true")
    }

    fn choices(self, intel: &Intel) -> CellSet {
        match self {
            Strategy::SearchFirst => intel
                .unfired()
                .iter()
                .filter(|cell| (cell.row + cell.col).is_multiple_of(2))
                .collect(),
            Strategy::AtRandom => intel.unfired(),
            _ => open_water(intel),
        }
    }

    /// Returns a cell's rank in the pattern. The lowest is fired at first.
    fn rank(self, rules: &Rules, Cell { row, col }: Cell) -> (u8, u8) {
        let inwards = row
            .min(col)
            .min(rules.rows() - 1 - row)
            .min(rules.cols() - 1 - col);
        let odd = (row + col) % 2;
        match self {
            Strategy::Level(_) | Strategy::Checkerboard | Strategy::SearchFirst => (odd, 0),
            Strategy::Rows => (odd, row * rules.cols() + col),
            Strategy::Diagonals => (odd, (row + col) % 4),
            Strategy::EdgeFirst => (odd, inwards),
            Strategy::MiddleFirst => (u8::MAX - inwards, 0),
            Strategy::AtRandom => (0, 0),
        }
    }
}

/// Returns whether a ship afloat has been hit.
pub fn has_damaged_ship(intel: &Intel) -> bool {
    let sunk = intel
        .rules()
        .ships()
        .iter()
        .enumerate()
        .filter(|&(ship, _)| intel.is_sunk(ship));
    intel.hits().len() > sunk.map(|(_, &length)| usize::from(length)).sum()
}

/// Returns the cells where the shortest ship afloat could lie between the shots, or none while a ship is damaged.
pub fn open_water(intel: &Intel) -> CellSet {
    if has_damaged_ship(intel) {
        return CellSet::EMPTY;
    }
    let rules = intel.rules();
    let afloat = rules
        .ships()
        .iter()
        .enumerate()
        .filter(|&(ship, _)| !intel.is_sunk(ship));
    let shortest = afloat.map(|(_, &length)| length).min();
    let places = shortest
        .into_iter()
        .flat_map(|length| rules.places(length))
        .map(|place| place.cells());
    let free = intel.unfired() - intel.clear();
    places
        .filter(|cells| cells.is_subset(free))
        .fold(CellSet::EMPTY, |open, cells| open | cells)
}
