//! Greedy set cover with local search: plans the search for the ships not yet hit, as if every shot were to miss.
//!
//! Firing at the likeliest cell is short-sighted. It leaves scraps of water that each need a shot of their own, and the
//! game lasts until the last ship is found. So whole searches are tried, each favouring one hitting set, and the one
//! that finds the last ship soonest is kept.

use super::hitting_sets;
use crate::engine::arithmetic::power;
use crate::engine::position::Position;
use crate::engine::scores::CellScores;
use crate::model::limits::{CELL_TABLE_SIZE, MOST_SHIPS};
use crate::model::{Cell, CellSet};

/// The factor by which a cell of the hitting set is favoured while a search is planned.
const HITTING_SET_BONUS: f64 = 1.8;
/// The most rounds of local search.
const MAX_IMPROVEMENTS: usize = 2;

/// An order in which to search the board.
pub struct SearchPlan {
    /// The cells in order, each with the chance that the search gets that far.
    pub steps: Vec<(Cell, f64)>,
    /// The hitting set that this search favours.
    pub hitting_set: CellSet,
    /// The expected number of shots until every ship has been hit.
    pub cost: f64,
}

impl SearchPlan {
    /// Returns the cheapest search that was found, given each candidate's chance.
    pub fn new(position: &Position, chances: &[f64]) -> SearchPlan {
        let planner = Planner::new(position, chances);
        let mut best = planner.search(CellSet::EMPTY);
        for hitting_set in hitting_sets::for_shortest_ship(position, chances) {
            let search = planner.search(hitting_set);
            if search.cost < best.cost {
                best = search;
            }
        }
        for _ in 0..MAX_IMPROVEMENTS {
            let search = planner.search(planner.improve(&best.steps));
            if search.cost >= best.cost - 1e-9 {
                break;
            }
            best = search;
        }
        best
    }
}

/// What the search gains by firing at a hidden candidate.
#[derive(Clone, Copy, Default)]
struct Payoff {
    /// The chance that one given ship of its group lies there.
    chance: f64,
    /// The chance that any ship of its group lies there, weighted in favour of short ships.
    worth: f64,
}

struct Planner<'a> {
    position: &'a Position<'a>,
    payoffs: Vec<Payoff>,
    /// The hidden candidates through each cell, one cell after another.
    through: Vec<u16>,
    /// For each cell, the index at which its candidates start in `through`.
    starts: [u16; CELL_TABLE_SIZE + 1],
    /// The indexes of the cells that are worth a shot.
    cells: Vec<u8>,
    /// The worth of the hidden candidates through each cell, before the first step.
    density: CellScores,
    /// For each group, the chance that a given ship of it needs no search.
    found: [f64; MOST_SHIPS],
}

impl<'a> Planner<'a> {
    fn new(position: &'a Position, chances: &[f64]) -> Planner<'a> {
        let mut payoffs = vec![Payoff::default(); chances.len()];
        let mut density = CellScores::ZERO;
        let mut starts = [0; CELL_TABLE_SIZE + 1];
        let mut found = [1.0; MOST_SHIPS];
        // No plan helps to find a one-cell ship.
        let groups = || {
            position
                .groups
                .iter()
                .enumerate()
                .filter(|(_, group)| group.length > 1)
        };
        for (number, group) in groups() {
            // The short ships are the ones likely to be found last.
            let per_ship = 1.0 / f64::from(group.count);
            let urgency = 1.0 / f64::from(group.length * group.length);
            for candidate in group.hidden.clone() {
                let placement = position.candidates[candidate].placement;
                payoffs[candidate] = Payoff {
                    chance: chances[candidate] * per_ship,
                    worth: chances[candidate] * urgency,
                };
                found[number] -= payoffs[candidate].chance;
                density.add(placement, payoffs[candidate].worth);
                for &index in placement.indexes() {
                    starts[usize::from(index)] += 1;
                }
            }
        }
        let mut cells = Vec::with_capacity(CELL_TABLE_SIZE);
        for index in 0..u8::MAX {
            if density[index] > 0.0 {
                cells.push(index);
            }
            starts[usize::from(index) + 1] += starts[usize::from(index)];
        }
        let mut through = vec![0; usize::from(starts[CELL_TABLE_SIZE - 1])];
        for (_, group) in groups() {
            for candidate in group.hidden.clone() {
                for &index in position.candidates[candidate].placement.indexes() {
                    starts[usize::from(index)] -= 1;
                    through[usize::from(starts[usize::from(index)])] = candidate as u16;
                }
            }
        }
        Planner {
            position,
            payoffs,
            through,
            starts,
            cells,
            density,
            found,
        }
    }

    /// Returns the hidden candidates through the cell with this index.
    #[inline(always)]
    fn through(&self, index: usize) -> &[u16] {
        &self.through[usize::from(self.starts[index])..usize::from(self.starts[index + 1])]
    }

    /// Plans one search greedily, by taking the densest cell again and again. Cells of the hitting set get a bonus.
    fn search(&self, hitting_set: CellSet) -> SearchPlan {
        let mut density = self.density.clone();
        let mut found = self.found;
        let mut covered = vec![false; self.payoffs.len()];
        let bonus = |index: u8| {
            if hitting_set.contains(Cell::from_index(index.into())) {
                HITTING_SET_BONUS
            } else {
                1.0
            }
        };
        let mut cells: Vec<(u8, f64)> = self
            .cells
            .iter()
            .map(|&index| (index, bonus(index)))
            .collect();
        let mut search = SearchPlan {
            steps: Vec::with_capacity(cells.len()),
            hitting_set,
            cost: 0.0,
        };
        loop {
            let mut all_found = 1.0;
            for (group, &found) in self.position.groups.iter().zip(&found) {
                all_found *= power(found, group.count.into());
            }
            let mut best = usize::MAX;
            let mut top = 1e-12;
            for (at, &(index, bonus)) in cells.iter().enumerate() {
                if density[index] * bonus > top {
                    best = at;
                    top = density[index] * bonus;
                }
            }
            if all_found > 0.9999 || best == usize::MAX {
                return search;
            }
            let index = usize::from(cells.swap_remove(best).0);
            search.cost += 1.0 - all_found;
            search
                .steps
                .push((Cell::from_index(index), 1.0 - all_found));
            for &number in self.through(index) {
                if !covered[usize::from(number)] {
                    covered[usize::from(number)] = true;
                    let candidate = self.position.candidates[usize::from(number)];
                    let payoff = self.payoffs[usize::from(number)];
                    found[candidate.group] += payoff.chance;
                    density.add(candidate.placement, -payoff.worth);
                }
            }
        }
    }

    /// Turns a search's cells into a better hitting set. It drops each needless cell, and moves each other cell to the
    /// densest one that hits the same candidates.
    fn improve(&self, steps: &[(Cell, f64)]) -> CellSet {
        let mut hitting_set: CellSet = steps.iter().map(|step| step.0).collect();
        for &(cell, _) in steps.iter().rev() {
            hitting_set.remove(cell);
            let mut substitutes = None;
            for &candidate in self.through(cell.index()) {
                let cells = self.position.candidates[usize::from(candidate)]
                    .placement
                    .cells;
                if !cells.intersects(hitting_set) {
                    substitutes = Some(substitutes.unwrap_or(cells) & cells);
                }
            }
            let denser = |one: Cell, other: Cell| {
                if self.density[one] > self.density[other] {
                    one
                } else {
                    other
                }
            };
            if let Some(cell) = substitutes.and_then(|cells| cells.iter().reduce(denser)) {
                hitting_set.insert(cell);
            }
        }
        hitting_set
    }
}
