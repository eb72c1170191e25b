//! Strategies of play, for the benchmark and the fitter. Of these, the coach is fitted to the levels and the
//! checkerboard.

use battleship::engine::{Aiming, Level, choose_shots, choose_strike};
use battleship::model::{Cell, CellSet, Intel, Order, Rules, Stock, Volley};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games::{self, Mean};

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
    /// Fires at every cell in reading order, even after a hit.
    EveryCell,
    /// Fires at all the even squares and then at the odd ones, even after a hit.
    EvenThenOdd,
    /// Fires beside its last shot if it can, and pays no heed to hits.
    Wandering,
    /// Fires at any cell, but follows up a hit on this percentage of its turns.
    Forgetful(u32),
    /// Searches every third diagonal before it finishes any damaged ship.
    ThirdsFirst,
    /// Fires at random until a quarter of the board is used, and then plays as the normal level.
    LateStart,
}

impl Strategy {
    pub const ALL: [Strategy; 18] = [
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
        Strategy::ThirdsFirst,
        Strategy::LateStart,
        Strategy::Forgetful(30),
        Strategy::Forgetful(10),
        Strategy::AtRandom,
        Strategy::EveryCell,
        Strategy::EvenThenOdd,
        Strategy::Wandering,
    ];

    pub fn name(self) -> String {
        let name = match self {
            Strategy::Level(level) => level.name(),
            Strategy::Checkerboard => "checkerboard",
            Strategy::Rows => "row by row",
            Strategy::Diagonals => "diagonals",
            Strategy::EdgeFirst => "edge first",
            Strategy::MiddleFirst => "middle first",
            Strategy::SearchFirst => "search first",
            Strategy::AtRandom => "at random",
            Strategy::EveryCell => "every cell in order",
            Strategy::EvenThenOdd => "even then odd",
            Strategy::Wandering => "wandering",
            Strategy::Forgetful(percentage) => return format!("follows up {percentage}%"),
            Strategy::ThirdsFirst => "thirds first",
            Strategy::LateStart => "late start",
        };
        name.into()
    }

    /// Returns the volleys that sink a shuffled fleet. Only the levels use weapons.
    pub fn hunt(self, rules: &Rules, random: &mut Random) -> Vec<Volley> {
        games::hunt(rules, random, &mut |intel, count, random| {
            if let Strategy::Level(level) = self
                && intel.stock() != Stock::NONE
            {
                let mut aiming = Aiming::new(level, random.random());
                aiming.count = count;
                if let Some(strike) = choose_strike(intel, &aiming).expect("the answers are true") {
                    return Order::Strike(strike);
                }
            }
            Order::Shots(self.volley(intel, count, random))
        })
    }

    /// Returns the mean length of so many hunts.
    pub fn mean_shots(self, rules: &Rules, count: usize, seed: u32) -> Mean {
        Mean::of(games::play(count, seed, |random| {
            games::shot_count(&self.hunt(rules, random))
        }))
    }

    /// Returns the next volley. The patterns are for single shots, so a salvo is left to the normal level.
    pub fn volley(self, intel: &Intel, count: usize, random: &mut Random) -> Vec<Cell> {
        let mut aiming = Aiming::new(Level::Normal, random.random());
        aiming.count = count;
        if let Strategy::Level(level) = self {
            aiming.level = level;
        } else if let Strategy::AtRandom = self
            && count > 1
        {
            let mut cells: Vec<Cell> = intel.unfired().iter().collect();
            cells.sort_by_cached_key(|_| random.random::<u32>());
            cells.truncate(count);
            return cells;
        } else if count == 1 {
            let ranked = self
                .choices(intel, random)
                .iter()
                .map(|cell| (self.rank(intel.rules(), cell), random.random::<u32>(), cell));
            if let Some((.., cell)) = ranked.min() {
                return vec![cell];
            }
        }
        choose_shots(intel, &aiming).expect("the answers are true")
    }

    /// Returns the cells among which it searches now. There are none if it follows up a hit.
    fn choices(self, intel: &Intel, random: &mut Random) -> CellSet {
        let unfired = intel.unfired();
        let on_diagonals = |spacing| {
            let is_on_one = |cell: &Cell| (cell.row + cell.col).is_multiple_of(spacing);
            unfired.iter().filter(is_on_one).collect()
        };
        match self {
            Strategy::SearchFirst => on_diagonals(2),
            Strategy::ThirdsFirst => on_diagonals(3),
            Strategy::AtRandom | Strategy::EveryCell | Strategy::EvenThenOdd => unfired,
            Strategy::Wandering => {
                let is_beside_last = |cell: &Cell| {
                    intel.shots().last().is_some_and(|last| {
                        last.cell.row.abs_diff(cell.row) + last.cell.col.abs_diff(cell.col) == 1
                    })
                };
                let beside: CellSet = unfired.iter().filter(is_beside_last).collect();
                if beside.is_empty() { unfired } else { beside }
            }
            Strategy::Forgetful(percentage) => {
                if has_damaged_ship(intel) && random.random_ratio(percentage, 100) {
                    return CellSet::EMPTY;
                }
                unfired
            }
            Strategy::LateStart => {
                if 4 * intel.shots().len() >= intel.rules().water().len() {
                    return CellSet::EMPTY;
                }
                unfired
            }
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
            Strategy::Level(_)
            | Strategy::Checkerboard
            | Strategy::SearchFirst
            | Strategy::EvenThenOdd => (odd, 0),
            Strategy::Rows => (odd, row * rules.cols() + col),
            Strategy::Diagonals => (odd, (row + col) % 4),
            Strategy::EdgeFirst => (odd, inwards),
            Strategy::MiddleFirst => (u8::MAX - inwards, 0),
            Strategy::EveryCell => (row, col),
            Strategy::AtRandom
            | Strategy::Wandering
            | Strategy::Forgetful(_)
            | Strategy::ThirdsFirst
            | Strategy::LateStart => (0, 0),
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
