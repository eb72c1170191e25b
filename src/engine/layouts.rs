//! Backtracking search over the layouts of a position. Ships of a group are not told apart, so no layout comes twice.

use super::all_placements::Placement;
use super::position::{Candidate, Position};
use crate::model::CellSet;
use crate::model::limits::MOST_SHIPS;

/// The way in which a listing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Every layout was visited.
    Complete,
    /// The visitor or the budget stopped it early.
    Stopped,
}

/// Passes each layout to `visit`, as candidate indexes, until `visit` returns false or `budget` candidates have been
/// tried.
pub fn list(
    position: &Position,
    budget: usize,
    visit: &mut dyn FnMut(&[usize]) -> bool,
) -> Listing {
    let mut backtracker = Backtracker::new(position, position.group_sizes(), budget, visit);
    if backtracker.extend(position.open_hits, CellSet::EMPTY, 0) {
        Listing::Complete
    } else {
        Listing::Stopped
    }
}

/// Returns whether a search within `budget` proves that no layout exists.
pub fn ruled_out(position: &Position, budget: usize) -> bool {
    cannot_finish(position, position.group_sizes(), None, budget)
}

/// Returns whether a search within `budget` proves that no layout uses the candidate.
pub fn candidate_ruled_out(position: &Position, candidate: &Candidate, budget: usize) -> bool {
    let mut unplaced = position.group_sizes();
    unplaced[candidate.group] -= 1;
    cannot_finish(position, unplaced, Some(candidate.placement), budget)
}

/// Returns whether it is proved that the `unplaced` ships cannot complete a layout around the `given` one. It first
/// looks for a ship with no candidate or a hit that no ship can cover, and searches only after that.
fn cannot_finish(
    position: &Position,
    unplaced: [u8; MOST_SHIPS],
    given: Option<&Placement>,
    budget: usize,
) -> bool {
    let (cells, claimed) = match given {
        Some(placement) => (placement.cells, placement.claimed),
        None => (CellSet::EMPTY, CellSet::EMPTY),
    };
    // No candidate's ring holds a hit, so a claimed hit is a covered one.
    let uncovered = position.open_hits - claimed;
    let mut unreachable = uncovered;
    let mut without_candidate = unplaced;
    for candidate in position.candidates.iter().filter(|candidate| {
        unplaced[candidate.group] > 0 && !candidate.placement.cells.intersects(claimed)
    }) {
        unreachable -= candidate.placement.cells;
        without_candidate[candidate.group] = without_candidate[candidate.group].saturating_sub(1);
    }
    let stop = &mut |_: &[usize]| false;
    let mut backtracker = Backtracker {
        given: cells,
        ..Backtracker::new(position, unplaced, budget, stop)
    };
    let too_few = unplaced
        .iter()
        .map(|&count| usize::from(count))
        .sum::<usize>()
        < ships_for_echoes(position, cells);
    !unreachable.is_empty()
        || without_candidate != [0; MOST_SHIPS]
        || too_few
        || backtracker.extend(uncovered, claimed, 0)
}

/// Returns a lower bound on the ships needed beside the `given` one, from echoes too far apart to share a ship.
fn ships_for_echoes(position: &Position, given: CellSet) -> usize {
    let mut needed = 0;
    let mut within_reach = given;
    for &echo in &position.echoes {
        if !echo.intersects(within_reach) {
            needed += 1;
            let ships = position
                .candidates
                .iter()
                .map(|candidate| candidate.placement.cells)
                .filter(|cells| cells.intersects(echo));
            within_reach = ships.fold(within_reach, |all, cells| all | cells);
        }
    }
    needed
}

/// The state of one search.
struct Backtracker<'a> {
    position: &'a Position<'a>,
    /// The number of ships of each group still to place.
    unplaced: [u8; MOST_SHIPS],
    /// The cells of a ship that was placed beforehand.
    given: CellSet,
    /// The candidates chosen so far.
    chosen: Vec<usize>,
    /// Pairs of an echo and the candidate chosen for it. No earlier candidate may lie in that echo, or a layout would
    /// come twice.
    explained: Vec<(CellSet, usize)>,
    budget: usize,
    visit: &'a mut dyn FnMut(&[usize]) -> bool,
}

impl<'a> Backtracker<'a> {
    fn new(
        position: &'a Position<'a>,
        unplaced: [u8; MOST_SHIPS],
        budget: usize,
        visit: &'a mut dyn FnMut(&[usize]) -> bool,
    ) -> Backtracker<'a> {
        Backtracker {
            position,
            unplaced,
            given: CellSet::EMPTY,
            chosen: Vec::new(),
            explained: Vec::new(),
            budget,
            visit,
        }
    }

    /// Covers the hits first and the echoes next, since they leave the fewest choices. The other ships then take
    /// candidates in rising order, starting at `from`. Returns whether to go on.
    fn extend(&mut self, uncovered: CellSet, claimed: CellSet, from: usize) -> bool {
        let position = self.position;
        let hit = uncovered.first();
        let echo = if hit.is_some() {
            None
        } else {
            self.empty_echo()
        };
        let target = hit.map(CellSet::from).or(echo);
        for (number, group) in position.groups.iter().enumerate() {
            if self.unplaced[number] == 0 {
                continue;
            }
            let candidates = if hit.is_some() {
                group.damaged.clone()
            } else {
                group.hidden.start.max(from)..group.hidden.end
            };
            let Some(budget) = self.budget.checked_sub(candidates.len() + 1) else {
                return false;
            };
            self.budget = budget;
            for candidate in candidates {
                let placement = position.candidates[candidate].placement;
                if placement.cells.intersects(claimed)
                    || target.is_some_and(|target| !placement.cells.intersects(target))
                    || self
                        .explained
                        .iter()
                        .any(|&(echo, first)| candidate < first && placement.cells.intersects(echo))
                {
                    continue;
                }
                let explained = self.explained.len();
                self.unplaced[number] -= 1;
                self.chosen.push(candidate);
                if let Some(echo) = echo {
                    self.explained.push((echo, candidate));
                }
                let from = if target.is_some() { 0 } else { candidate + 1 };
                if !self.extend(
                    uncovered - placement.cells,
                    claimed | placement.claimed,
                    from,
                ) {
                    return false;
                }
                self.explained.truncate(explained);
                self.chosen.pop();
                self.unplaced[number] += 1;
            }
            if target.is_none() {
                return true;
            }
        }
        if target.is_some() {
            // Every way to cover the target has been tried.
            return true;
        }
        (self.visit)(&self.chosen)
    }

    /// Returns the first echo that no ship lies in yet.
    fn empty_echo(&self) -> Option<CellSet> {
        let ships = || {
            self.chosen.iter().fold(self.given, |cells, &candidate| {
                cells | self.position.candidates[candidate].placement.cells
            })
        };
        self.position
            .echoes
            .iter()
            .copied()
            .find(|echo| !echo.intersects(ships()))
    }
}
