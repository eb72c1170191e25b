//! Ways to play, for the benchmark and the fitter. The coach is fitted only to the levels and the checkerboard.

use battleship::engine::{Aiming, Level, choose_shots};
use battleship::model::{Cell, CellSet, Intel, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games;

/// All but the levels search by a pattern, and finish a struck ship as the normal level does.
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
}

impl Style {
    pub const ALL: [Style; 10] = [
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
        }
    }

    /// The volleys that sink a shuffled fleet.
    pub fn hunt(self, rules: &Rules, random: &mut Random) -> Vec<Vec<Shot>> {
        let fleet = games::shuffled(rules, random);
        games::finish(rules, &fleet, &[], &mut |intel, count| self.volley(intel, count, random))
    }

    /// The patterns are for single shots, so a salvo is the normal level's.
    pub fn volley(self, intel: &Intel, count: usize, random: &mut Random) -> Vec<Cell> {
        let mut aiming = Aiming::new(Level::Normal, random.random());
        aiming.count = count;
        if let Style::Level(level) = self {
            aiming.level = level;
        } else if count == 1 {
            let ranked =
                self.choices(intel).iter().map(|cell| (self.rank(intel.rules(), cell), random.random::<u32>(), cell));
            if let Some((.., cell)) = ranked.min() {
                return vec![cell];
            }
        }
        choose_shots(intel, &aiming).expect("the answers are true")
    }

    fn choices(self, intel: &Intel) -> CellSet {
        match self {
            Style::Heedless => intel.unfired().iter().filter(|cell| (cell.row + cell.col).is_multiple_of(2)).collect(),
            _ => open_water(intel),
        }
    }

    /// The lowest is fired at first.
    fn rank(self, rules: &Rules, Cell { row, col }: Cell) -> (u8, u8) {
        let inwards = row.min(col).min(rules.rows() - 1 - row).min(rules.cols() - 1 - col);
        let odd = (row + col) % 2;
        match self {
            Style::Level(_) | Style::Checkerboard | Style::Heedless => (odd, 0),
            Style::Rows => (odd, row * rules.cols() + col),
            Style::Diagonals => (odd, (row + col) % 4),
            Style::Spiral => (odd, inwards),
            Style::Middle => (u8::MAX - inwards, 0),
        }
    }
}

/// Where the shortest ship afloat could lie between the shots. Nowhere while a ship is struck.
fn open_water(intel: &Intel) -> CellSet {
    let (rules, ships) = (intel.rules(), intel.rules().ships().iter().enumerate());
    let (sunk, afloat): (Vec<_>, Vec<_>) = ships.partition(|&(ship, _)| intel.is_sunk(ship));
    let struck = intel.hits().len() > sunk.iter().map(|&(_, &length)| usize::from(length)).sum();
    let shortest = afloat.iter().map(|&(_, &length)| length).min().filter(|_| !struck);
    let places = shortest.into_iter().flat_map(|length| rules.places(length)).map(|place| place.cells());
    let free = intel.unfired() - intel.clear();
    places.filter(|cells| cells.is_subset(free)).fold(CellSet::EMPTY, |open, cells| open | cells)
}
