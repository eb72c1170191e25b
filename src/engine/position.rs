//! A position as a constraint problem: the candidate placements that the shots have left for each ship.
//!
//! A layout agrees with the shots exactly when each ship takes one of its candidates, no two ships conflict, every open
//! hit is covered, and some ship lies in every sonar echo. The order of the shots matters only here, where it decides
//! the candidates of the sunk ships.

use std::ops::Range;

use super::all_placements::{AllPlacements, Placement};
use super::scores::CellScores;
use crate::model::limits::{LONGEST_SHIP, MOST_SHIPS};
use crate::model::{CellSet, Intel, Naming};

/// A placement that a ship of one group may still take, judging by the shots alone.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub placement: &'a Placement,
    /// The index of the group in [`Position::groups`].
    pub group: usize,
}

/// Ships that nothing tells apart: they have the same length, are afloat and have never been named. Any other ship is a
/// group of one.
pub struct ShipGroup {
    /// The first of these ships, as an index into the rules' ships.
    pub ship: usize,
    pub count: u8,
    pub length: u8,
    pub sunk: bool,
    /// The indexes of its candidates that cover an open hit.
    pub damaged: Range<usize>,
    /// The indexes of its other candidates, which come straight after the damaged ones.
    pub hidden: Range<usize>,
}

impl ShipGroup {
    /// Returns the indexes of all of its candidates.
    pub fn candidates(&self) -> Range<usize> {
        self.damaged.start..self.hidden.end
    }
}

/// What is still to be found out about a fleet.
pub struct Position<'a> {
    pub all_placements: &'a AllPlacements,
    pub unfired: CellSet,
    /// The hits that are not part of a wreck whose place is certain.
    pub open_hits: CellSet,
    /// The sunk ships whose place is certain.
    pub wrecks: Vec<&'a Placement>,
    /// For each echo that no hit explains, the cells of which at least one holds a ship.
    pub echoes: Vec<CellSet>,
    /// The ships whose place is in doubt, longest first. A sunk ship can be one of them.
    pub groups: Vec<ShipGroup>,
    /// The candidates of all the groups, one group after another.
    pub candidates: Vec<Candidate<'a>>,
}

impl<'a> Position<'a> {
    pub fn new(all_placements: &'a AllPlacements, intel: &Intel) -> Position<'a> {
        let rules = &all_placements.rules;
        let hits = intel.hits();
        let mut named = [CellSet::EMPTY; MOST_SHIPS];
        for shot in intel.shots() {
            if let Some(ship) = shot.answer.ship() {
                named[ship].insert(shot.cell);
            }
        }
        let wrecks: Vec<_> = (0..rules.ships().len())
            .filter_map(|ship| all_placements.find(intel.wreck(ship)?))
            .collect();
        let settled = wrecks
            .iter()
            .fold(CellSet::EMPTY, |cells, wreck| cells | wreck.cells);
        let closed = intel.misses() | intel.silent() | rules.claimed_by(intel.wreck_cells());
        let unfired = intel.unfired();
        let open_hits = hits - settled;
        let mut position = Position {
            all_placements,
            unfired,
            open_hits,
            wrecks,
            echoes: intel.echoes(),
            groups: Vec::new(),
            candidates: Vec::with_capacity(all_placements.list.len()),
        };

        for length in (1..=LONGEST_SHIP).rev() {
            let afloat = |placement: &Placement, named: CellSet| {
                let own_hits = placement.cells & hits;
                !placement.cells.intersects(closed)
                    && placement.cells.intersects(unfired)
                    && (placement.claimed & hits).is_subset(own_hits)
                    && (rules.named() == Naming::Sunk || own_hits == named)
            };
            let mut unnamed = 0;
            let mut first = usize::MAX;
            for ship in (0..rules.ships().len()).filter(|&ship| rules.ships()[ship] == length) {
                let wreck_places = intel.wreck_places(ship);
                if wreck_places.len() > 1 {
                    position.add_group(ship, 1, true, &|placement| {
                        wreck_places.contains(&placement.place)
                    });
                }
                if intel.is_sunk(ship) {
                    continue;
                }
                if named[ship].is_empty() {
                    unnamed += 1;
                    first = first.min(ship);
                } else {
                    position.add_group(ship, 1, false, &|placement| afloat(placement, named[ship]));
                }
            }
            if unnamed > 0 {
                position.add_group(first, unnamed, false, &|placement| {
                    afloat(placement, CellSet::EMPTY)
                });
            }
        }
        position
    }

    /// Adds a group whose candidates are the `allowed` placements, with the damaged ones first.
    fn add_group(
        &mut self,
        ship: usize,
        count: u8,
        sunk: bool,
        allowed: &dyn Fn(&Placement) -> bool,
    ) {
        let length = self.all_placements.rules.ships()[ship];
        let first = self.candidates.len();
        let group = self.groups.len();
        let mut first_hidden = first;
        for placement in &self.all_placements.list[self.all_placements.of_length(length)] {
            if allowed(placement) {
                let last = self.candidates.len();
                self.candidates.push(Candidate { placement, group });
                if placement.cells.intersects(self.open_hits) {
                    self.candidates.swap(first_hidden, last);
                    first_hidden += 1;
                }
            }
        }
        self.groups.push(ShipGroup {
            ship,
            count,
            length,
            sunk,
            damaged: first..first_hidden,
            hidden: first_hidden..self.candidates.len(),
        });
    }

    /// Returns this position without its echoes, and without the candidates that cover any of `cells`. The other
    /// candidates keep their order.
    pub fn avoiding(&self, cells: CellSet) -> Position<'a> {
        let is_kept = |candidate: &&Candidate| !candidate.placement.cells.intersects(cells);
        let renumbered = |candidates: &Range<usize>| {
            let [start, end] = [candidates.start, candidates.end]
                .map(|end| self.candidates[..end].iter().filter(is_kept).count());
            start..end
        };
        let group = |group: &ShipGroup| ShipGroup {
            damaged: renumbered(&group.damaged),
            hidden: renumbered(&group.hidden),
            ..*group
        };
        Position {
            wrecks: self.wrecks.clone(),
            echoes: Vec::new(),
            groups: self.groups.iter().map(group).collect(),
            candidates: self.candidates.iter().filter(is_kept).copied().collect(),
            ..*self
        }
    }

    /// Returns the cells of all the echoes together.
    pub fn echo_cells(&self) -> CellSet {
        self.echoes
            .iter()
            .fold(CellSet::EMPTY, |all, &echo| all | echo)
    }

    /// Returns the number of ships whose place is in doubt.
    pub fn ship_count(&self) -> usize {
        self.groups
            .iter()
            .map(|group| usize::from(group.count))
            .sum()
    }

    /// Returns the number of ships in each group.
    pub fn group_sizes(&self) -> [u8; MOST_SHIPS] {
        let mut sizes = [0; MOST_SHIPS];
        for (count, group) in sizes.iter_mut().zip(&self.groups) {
            *count = group.count;
        }
        sizes
    }

    /// Turns a number for each candidate into a number for each cell, by adding up the candidates through it.
    pub fn sum_by_cell(&self, by_candidate: &[f64]) -> CellScores {
        let mut scores = CellScores::ZERO;
        for (candidate, &amount) in self.candidates.iter().zip(by_candidate) {
            scores.add(candidate.placement, amount);
        }
        scores
    }

    /// Returns the groups whose ships are still afloat.
    pub fn groups_afloat(&self) -> impl Iterator<Item = &ShipGroup> {
        self.groups.iter().filter(|group| !group.sunk)
    }

    /// Returns the candidates of the ships that are still afloat.
    pub fn candidates_afloat(&self) -> impl Iterator<Item = &Candidate<'a>> {
        self.candidates
            .iter()
            .filter(|candidate| !self.groups[candidate.group].sunk)
    }
}
