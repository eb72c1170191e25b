//! Ways to play, for the benchmark and the fitter. Of these, the coach is fitted to the levels and the checkerboard.

use battleship::engine::{Aiming, Level, choose_shots};
use battleship::model::{Cell, CellSet, Intel, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games;

/// Those that search by a pattern finish a struck ship as the normal level does.
#[derive(Clone, Copy)]
pub enum Style {
    Level(Level),
    /// The even squares, in random order.
    Checkerboard,
    /// The even squares, in reading order.
    Rows,
    /// Every fourth diagonal, and then those halfway between.
    Diagonals,
    /// The even squares, from the edge inwards.
    Spiral,
    /// Every cell, from the middle outwards.
    Middle,
    /// The even squares in random order, all of them before any struck ship is finished.
    Heedless,
    /// Any cell at all, even after a hit.
    Blind,
}

impl Style {
    pub const ALL: [Style; 11] = [
        Style::Level(Level::Admiral),
        Style::Level(Level::Hard),
        Style::Level(Level::Normal),
        Style::Level(Level::Easy),
        Style::Checkerboard,
        Style::Rows,
        Style::Diagonals,
        Style::Spiral,
        Style::Middle,
        Style::Heedless,
        Style::Blind,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Style::Level(level) => level.name(),
            Style::Checkerboard => "checkerboard",
            Style::Rows => "row by row",
            Style::Diagonals => "diagonals",
            Style::Spiral => "edge first",
            Style::Middle => "middle first",
            Style::Heedless => "search first",
            Style::Blind => "at random",
        }
    }

    /// The volleys that sink a shuffled fleet.
    pub fn hunt(self, rules: &Rules, random: &mut Random) -> Vec<Vec<Shot>> {
        let fleet = games::shuffled(rules, random);
        games::finish(rules, &fleet, &[], &mut |intel, count| {
            self.volley(intel, count, random)
        })
    }

    /// The patterns are for single shots, so a salvo is the normal level's.
    pub fn volley(self, intel: &Intel, count: usize, random: &mut Random) -> Vec<Cell> {
        let mut aiming = Aiming::new(Level::Normal, random.random());
        aiming.count = count;
        if let Style::Level(level) = self {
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
            Style::Heedless => intel
                .unfired()
                .iter()
                .filter(|cell| (cell.row + cell.col).is_multiple_of(2))
                .collect(),
            Style::Blind => intel.unfired(),
            _ => open_water(intel),
        }
    }

    /// The lowest is fired at first.
    fn rank(self, rules: &Rules, Cell { row, col }: Cell) -> (u8, u8) {
        let inwards = row
            .min(col)
            .min(rules.rows() - 1 - row)
            .min(rules.cols() - 1 - col);
        let odd = (row + col) % 2;
        match self {
            Style::Level(_) | Style::Checkerboard | Style::Heedless => (odd, 0),
            Style::Rows => (odd, row * rules.cols() + col),
            Style::Diagonals => (odd, (row + col) % 4),
            Style::Spiral => (odd, inwards),
            Style::Middle => (u8::MAX - inwards, 0),
            Style::Blind => (0, 0),
        }
    }
}

/// Whether a ship afloat has been hit.
pub fn is_struck(intel: &Intel) -> bool {
    let sunk = intel
        .rules()
        .ships()
        .iter()
        .enumerate()
        .filter(|&(ship, _)| intel.is_sunk(ship));
    intel.hits().len() > sunk.map(|(_, &length)| usize::from(length)).sum()
}

/// Where the shortest ship afloat could lie between the shots. Nowhere while a ship is struck.
pub fn open_water(intel: &Intel) -> CellSet {
    let rules = intel.rules();
    let afloat = rules
        .ships()
        .iter()
        .enumerate()
        .filter(|&(ship, _)| !intel.is_sunk(ship));
    let shortest = afloat
        .map(|(_, &length)| length)
        .min()
        .filter(|_| !is_struck(intel));
    let places = shortest
        .into_iter()
        .flat_map(|length| rules.places(length))
        .map(|place| place.cells());
    let free = intel.unfired() - intel.clear();
    places
        .filter(|cells| cells.is_subset(free))
        .fold(CellSet::EMPTY, |open, cells| open | cells)
}
