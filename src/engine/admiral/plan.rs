//! Plans the search for the ships not yet hit, as if every shot were to miss.
//!
//! The likeliest cell is short-sighted: it leaves scraps of water that each need a shot of their own, and the game
//! lasts until the last ship is found. So whole searches are tried, each leaning towards one net of cells, and the one
//! that finds the last ship soonest is kept.

use super::nets;
use crate::engine::arithmetic::power;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::limits::{INDEXES, MOST_SHIPS};
use crate::model::{Cell, CellSet};

/// How many times more a cell of the net counts while a search is laid out.
const NET_PULL: f64 = 1.8;
const MOST_TIDYINGS: usize = 2;

pub struct Plan {
    /// The cells in order, each with the chance that the search gets that far.
    pub steps: Vec<(Cell, f64)>,
    pub net: CellSet,
    /// The shots that it is expected to take.
    pub cost: f64,
}

impl Plan {
    pub fn new(position: &Position, chances: &[f64]) -> Plan {
        let planner = Planner::new(position, chances);
        let mut best = planner.search(CellSet::EMPTY);
        for net in nets::for_shortest_ship(position, chances) {
            let search = planner.search(net);
            if search.cost < best.cost {
                best = search;
            }
        }
        for _ in 0..MOST_TIDYINGS {
            let search = planner.search(planner.tidy(&best.steps));
            if search.cost >= best.cost - 1e-9 {
                break;
            }
            best = search;
        }
        best
    }
}

/// What the search stands to gain at a hidden spot.
#[derive(Clone, Copy, Default)]
struct Prospect {
    /// For one ship of its squad.
    chance: f64,
    worth: f64,
}

struct Planner<'a> {
    position: &'a Position<'a>,
    prospects: Vec<Prospect>,
    /// The hidden spots through each cell, one run after another, and where each cell's run starts.
    through: Vec<u16>,
    starts: [u16; INDEXES + 1],
    cells: Vec<u8>,
    /// The worth of the hidden spots through each cell, before the first step.
    density: Scores,
    /// For each squad, the chance that a given ship of it needs no search.
    found: [f64; MOST_SHIPS],
}

impl<'a> Planner<'a> {
    fn new(position: &'a Position, chances: &[f64]) -> Planner<'a> {
        let (mut prospects, mut density) = (vec![Prospect::default(); chances.len()], Scores::ZERO);
        let (mut starts, mut found) = ([0; INDEXES + 1], [1.0; MOST_SHIPS]);
        // No plan helps to find a one-cell ship.
        let squads = || {
            position
                .squads
                .iter()
                .enumerate()
                .filter(|(_, squad)| squad.length > 1)
        };
        for (number, squad) in squads() {
            // The short ships are the ones likely to be found last.
            let (each, urgency) = (
                1.0 / f64::from(squad.count),
                1.0 / f64::from(squad.length * squad.length),
            );
            for spot in squad.hidden.clone() {
                let berth = position.spots[spot].berth;
                prospects[spot] = Prospect {
                    chance: chances[spot] * each,
                    worth: chances[spot] * urgency,
                };
                found[number] -= prospects[spot].chance;
                density.add(berth, prospects[spot].worth);
                for &index in berth.indexes() {
                    starts[usize::from(index)] += 1;
                }
            }
        }
        let mut cells = Vec::with_capacity(INDEXES);
        for index in 0..u8::MAX {
            if density[index] > 0.0 {
                cells.push(index);
            }
            starts[usize::from(index) + 1] += starts[usize::from(index)];
        }
        let mut through = vec![0; usize::from(starts[INDEXES - 1])];
        for (_, squad) in squads() {
            for spot in squad.hidden.clone() {
                for &index in position.spots[spot].berth.indexes() {
                    starts[usize::from(index)] -= 1;
                    through[usize::from(starts[usize::from(index)])] = spot as u16;
                }
            }
        }
        Planner {
            position,
            prospects,
            through,
            starts,
            cells,
            density,
            found,
        }
    }

    #[inline(always)]
    fn through(&self, index: usize) -> &[u16] {
        &self.through[usize::from(self.starts[index])..usize::from(self.starts[index + 1])]
    }

    /// Takes the densest cell again and again, leaning towards the net.
    fn search(&self, net: CellSet) -> Plan {
        let (mut density, mut found, mut struck) = (
            self.density.clone(),
            self.found,
            vec![false; self.prospects.len()],
        );
        let pull = |index: u8| {
            if net.contains(Cell::from_index(index.into())) {
                NET_PULL
            } else {
                1.0
            }
        };
        let mut cells: Vec<(u8, f64)> = self
            .cells
            .iter()
            .map(|&index| (index, pull(index)))
            .collect();
        let mut search = Plan {
            steps: Vec::with_capacity(cells.len()),
            net,
            cost: 0.0,
        };
        loop {
            let mut over = 1.0;
            for (squad, &found) in self.position.squads.iter().zip(&found) {
                over *= power(found, squad.count.into());
            }
            let (mut best, mut top) = (usize::MAX, 1e-12);
            for (at, &(index, pull)) in cells.iter().enumerate() {
                if density[index] * pull > top {
                    (best, top) = (at, density[index] * pull);
                }
            }
            if over > 0.9999 || best == usize::MAX {
                return search;
            }
            let index = usize::from(cells.swap_remove(best).0);
            search.cost += 1.0 - over;
            search.steps.push((Cell::from_index(index), 1.0 - over));
            for &number in self.through(index) {
                if !std::mem::replace(&mut struck[usize::from(number)], true) {
                    let (spot, prospect) = (
                        self.position.spots[usize::from(number)],
                        self.prospects[usize::from(number)],
                    );
                    found[spot.squad] += prospect.chance;
                    density.add(spot.berth, -prospect.worth);
                }
            }
        }
    }

    /// A search's cells as a net, with needless ones dropped and the rest moved to the densest that does their job.
    fn tidy(&self, steps: &[(Cell, f64)]) -> CellSet {
        let mut net: CellSet = steps.iter().map(|step| step.0).collect();
        for &(cell, _) in steps.iter().rev() {
            net.remove(cell);
            let mut stand_ins = None;
            for &spot in self.through(cell.index()) {
                let cells = self.position.spots[usize::from(spot)].berth.cells;
                if !cells.intersects(net) {
                    stand_ins = Some(stand_ins.unwrap_or(cells) & cells);
                }
            }
            let denser = |one: Cell, other: Cell| {
                if self.density[one] > self.density[other] {
                    one
                } else {
                    other
                }
            };
            if let Some(cell) = stand_ins.and_then(|cells| cells.iter().reduce(denser)) {
                net.insert(cell);
            }
        }
        net
    }
}
