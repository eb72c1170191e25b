//! What is left to find out, as a list of spots for each ship.
//!
//! A layout agrees with the shots exactly when each ship takes one of its spots, no two conflict, every open hit
//! is covered, and some ship lies in every echo. The order of the shots has done its work by then: it decided the spots
//! of the sunk ships.

use std::ops::Range;

use super::atlas::{Atlas, Berth};
use super::scores::Scores;
use crate::model::limits::{LONGEST_SHIP, MOST_SHIPS};
use crate::model::{CellSet, Intel, Naming};

/// A berth that one squad may take, judging by the shots alone.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub berth: &'a Berth,
    pub squad: usize,
}

/// Ships that nothing tells apart: equal in length, afloat and never named. Any other ship is a squad of one.
pub struct Squad {
    /// The first of them, as a position in the rules' ships.
    pub ship: usize,
    pub count: u8,
    pub length: u8,
    pub sunk: bool,
    /// Its spots that cover an open hit.
    pub struck: Range<usize>,
    /// Its other spots, which follow those.
    pub hidden: Range<usize>,
}

impl Squad {
    pub fn spots(&self) -> Range<usize> {
        self.struck.start..self.hidden.end
    }
}

pub struct Position<'a> {
    pub atlas: &'a Atlas,
    pub unfired: CellSet,
    /// The hits outside the wrecks whose place is certain.
    pub open: CellSet,
    /// Those wrecks.
    pub wrecks: Vec<&'a Berth>,
    /// For each echo that no hit explains, the cells of which at least one holds a ship.
    pub echoes: Vec<CellSet>,
    /// The ships whose place is in doubt, longest first.
    pub squads: Vec<Squad>,
    pub spots: Vec<Spot<'a>>,
}

impl<'a> Position<'a> {
    pub fn new(atlas: &'a Atlas, intel: &Intel) -> Position<'a> {
        let (rules, hits) = (&atlas.rules, intel.hits());
        let mut named = [CellSet::EMPTY; MOST_SHIPS];
        for shot in intel.shots() {
            if let Some(ship) = shot.answer.ship() {
                named[ship].insert(shot.cell);
            }
        }
        let wrecks: Vec<_> = (0..rules.ships().len())
            .filter_map(|ship| atlas.find(intel.wreck(ship)?))
            .collect();
        let settled = wrecks
            .iter()
            .fold(CellSet::EMPTY, |cells, wreck| cells | wreck.cells);
        let closed = intel.misses() | intel.silent() | rules.claimed_by(intel.wreck_cells());
        let (unfired, open) = (intel.unfired(), hits - settled);
        let mut position = Position {
            atlas,
            unfired,
            open,
            wrecks,
            echoes: intel.echoes(),
            squads: Vec::new(),
            spots: Vec::with_capacity(atlas.berths.len()),
        };

        for length in (1..=LONGEST_SHIP).rev() {
            let afloat = |berth: &Berth, named: CellSet| {
                let struck = berth.cells & hits;
                !berth.cells.intersects(closed)
                    && berth.cells.intersects(unfired)
                    && (berth.claimed & hits).is_subset(struck)
                    && (rules.named() == Naming::Sunk || struck == named)
            };
            let (mut nameless, mut first) = (0, usize::MAX);
            for ship in (0..rules.ships().len()).filter(|&ship| rules.ships()[ship] == length) {
                match intel.wreck_places(ship) {
                    [] if named[ship].is_empty() => {
                        (nameless, first) = (nameless + 1, first.min(ship))
                    }
                    [] => position.add_squad(ship, 1, false, &|berth| afloat(berth, named[ship])),
                    [_] => {}
                    places => {
                        position.add_squad(ship, 1, true, &|berth| places.contains(&berth.place))
                    }
                }
            }
            if nameless > 0 {
                position.add_squad(first, nameless, false, &|berth| {
                    afloat(berth, CellSet::EMPTY)
                });
            }
        }
        position
    }

    fn add_squad(&mut self, ship: usize, count: u8, sunk: bool, allowed: &dyn Fn(&Berth) -> bool) {
        let length = self.atlas.rules.ships()[ship];
        let (first, squad) = (self.spots.len(), self.squads.len());
        let mut middle = first;
        for berth in &self.atlas.berths[self.atlas.of_length(length)] {
            if allowed(berth) {
                let last = self.spots.len();
                self.spots.push(Spot { berth, squad });
                if berth.cells.intersects(self.open) {
                    self.spots.swap(middle, last);
                    middle += 1;
                }
            }
        }
        self.squads.push(Squad {
            ship,
            count,
            length,
            sunk,
            struck: first..middle,
            hidden: middle..self.spots.len(),
        });
    }

    /// The same with no echoes, and with only the spots that keep off these cells. Those stay in order.
    pub fn avoiding(&self, cells: CellSet) -> Position<'a> {
        let is_kept = |spot: &&Spot| !spot.berth.cells.intersects(cells);
        let moved = |spots: &Range<usize>| {
            let [start, end] = [spots.start, spots.end]
                .map(|end| self.spots[..end].iter().filter(is_kept).count());
            start..end
        };
        let squad = |squad: &Squad| Squad {
            struck: moved(&squad.struck),
            hidden: moved(&squad.hidden),
            ..*squad
        };
        Position {
            wrecks: self.wrecks.clone(),
            echoes: Vec::new(),
            squads: self.squads.iter().map(squad).collect(),
            spots: self.spots.iter().filter(is_kept).copied().collect(),
            ..*self
        }
    }

    /// The cells of all the echoes.
    pub fn heard(&self) -> CellSet {
        self.echoes
            .iter()
            .fold(CellSet::EMPTY, |all, &echo| all | echo)
    }

    /// How many ships the squads hold.
    pub fn ships(&self) -> usize {
        self.squads
            .iter()
            .map(|squad| usize::from(squad.count))
            .sum()
    }

    /// How many ships of each squad there are.
    pub fn counts(&self) -> [u8; MOST_SHIPS] {
        let mut counts = [0; MOST_SHIPS];
        for (count, squad) in counts.iter_mut().zip(&self.squads) {
            *count = squad.count;
        }
        counts
    }

    /// For each cell, the sum of the amounts of the spots through it.
    pub fn chances(&self, by_spot: &[f64]) -> Scores {
        let mut scores = Scores::ZERO;
        for (spot, &amount) in self.spots.iter().zip(by_spot) {
            scores.add(spot.berth, amount);
        }
        scores
    }

    /// The spots of the ships that still float.
    pub fn afloat(&self) -> impl Iterator<Item = &Spot<'a>> {
        self.spots
            .iter()
            .filter(|spot| !self.squads[spot.squad].sunk)
    }
}
