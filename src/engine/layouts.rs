//! Lists the layouts of a position one by one. Ships of a squad are not told apart, so none comes twice.

use super::atlas::Berth;
use super::position::{Position, Spot};
use crate::model::CellSet;
use crate::model::limits::MOST_SHIPS;

/// How a listing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Complete,
    /// The visitor or the budget stopped it.
    Cut,
}

/// Shows each layout, as spot numbers, to `visit` until that returns false or `budget` spots have been tried.
pub fn list(
    position: &Position,
    budget: usize,
    visit: &mut dyn FnMut(&[usize]) -> bool,
) -> Listing {
    let mut lister = Lister::new(position, position.counts(), budget, visit);
    if lister.extend(position.open, CellSet::EMPTY, 0) {
        Listing::Complete
    } else {
        Listing::Cut
    }
}

/// Whether a search of this size proves that no layout exists.
pub fn ruled_out(position: &Position, budget: usize) -> bool {
    cannot_finish(position, position.counts(), None, budget)
}

/// Whether a search of this size proves that no layout uses the spot.
pub fn spot_ruled_out(position: &Position, spot: &Spot, budget: usize) -> bool {
    let mut waiting = position.counts();
    waiting[spot.squad] -= 1;
    cannot_finish(position, waiting, Some(spot.berth), budget)
}

/// Looks for a ship without a spot or a hit without a ship, and then searches.
fn cannot_finish(
    position: &Position,
    waiting: [u8; MOST_SHIPS],
    given: Option<&Berth>,
    budget: usize,
) -> bool {
    let (cells, claimed) = given.map_or(Default::default(), |berth| (berth.cells, berth.claimed));
    // No spot's ring holds a hit, so a claimed hit is a covered one.
    let uncovered = position.open - claimed;
    let (mut unreachable, mut homeless) = (uncovered, waiting);
    for spot in position
        .spots
        .iter()
        .filter(|spot| waiting[spot.squad] > 0 && !spot.berth.cells.intersects(claimed))
    {
        unreachable -= spot.berth.cells;
        homeless[spot.squad] = homeless[spot.squad].saturating_sub(1);
    }
    let stop = &mut |_: &[usize]| false;
    let mut lister = Lister {
        given: cells,
        ..Lister::new(position, waiting, budget, stop)
    };
    let too_few = waiting
        .iter()
        .map(|&count| usize::from(count))
        .sum::<usize>()
        < ships_for_echoes(position, cells);
    !unreachable.is_empty()
        || homeless != [0; MOST_SHIPS]
        || too_few
        || lister.extend(uncovered, claimed, 0)
}

/// At least so many ships are needed beside the `given` one, for echoes too far apart to share any.
fn ships_for_echoes(position: &Position, given: CellSet) -> usize {
    let (mut needed, mut within_reach) = (0, given);
    for &echo in &position.echoes {
        if !echo.intersects(within_reach) {
            needed += 1;
            let ships = position
                .spots
                .iter()
                .map(|spot| spot.berth.cells)
                .filter(|cells| cells.intersects(echo));
            within_reach = ships.fold(within_reach, |all, cells| all | cells);
        }
    }
    needed
}

struct Lister<'a> {
    position: &'a Position<'a>,
    waiting: [u8; MOST_SHIPS],
    /// The cells of a ship that was placed beforehand.
    given: CellSet,
    chosen: Vec<usize>,
    /// Echoes, each with the spot chosen for it. No earlier spot may lie in it, or a layout would come twice.
    explained: Vec<(CellSet, usize)>,
    budget: usize,
    visit: &'a mut dyn FnMut(&[usize]) -> bool,
}

impl<'a> Lister<'a> {
    fn new(
        position: &'a Position<'a>,
        waiting: [u8; MOST_SHIPS],
        budget: usize,
        visit: &'a mut dyn FnMut(&[usize]) -> bool,
    ) -> Lister<'a> {
        Lister {
            position,
            waiting,
            given: CellSet::EMPTY,
            chosen: Vec::new(),
            explained: Vec::new(),
            budget,
            visit,
        }
    }

    /// Covers the hits first and the echoes next, since they leave the fewest choices. The other ships then take spots
    /// in rising order, starting at `from`. Returns whether to go on.
    fn extend(&mut self, uncovered: CellSet, claimed: CellSet, from: usize) -> bool {
        let position = self.position;
        let hit = uncovered.first();
        let echo = if hit.is_some() {
            None
        } else {
            self.empty_echo()
        };
        let target = hit.map(CellSet::from).or(echo);
        for (number, squad) in position.squads.iter().enumerate() {
            if self.waiting[number] == 0 {
                continue;
            }
            let spots = if hit.is_some() {
                squad.struck.clone()
            } else {
                squad.hidden.start.max(from)..squad.hidden.end
            };
            let Some(budget) = self.budget.checked_sub(spots.len() + 1) else {
                return false;
            };
            self.budget = budget;
            for spot in spots {
                let berth = position.spots[spot].berth;
                if berth.cells.intersects(claimed)
                    || target.is_some_and(|target| !berth.cells.intersects(target))
                    || self
                        .explained
                        .iter()
                        .any(|&(echo, first)| spot < first && berth.cells.intersects(echo))
                {
                    continue;
                }
                let explained = self.explained.len();
                self.waiting[number] -= 1;
                self.chosen.push(spot);
                self.explained.extend(echo.map(|echo| (echo, spot)));
                let from = if target.is_some() { 0 } else { spot + 1 };
                if !self.extend(uncovered - berth.cells, claimed | berth.claimed, from) {
                    return false;
                }
                self.explained.truncate(explained);
                self.chosen.pop();
                self.waiting[number] += 1;
            }
            if target.is_none() {
                return true;
            }
        }
        target.is_some() || (self.visit)(&self.chosen)
    }

    /// The first echo that no ship lies in yet.
    fn empty_echo(&self) -> Option<CellSet> {
        let ships = || {
            self.chosen.iter().fold(self.given, |cells, &spot| {
                cells | self.position.spots[spot].berth.cells
            })
        };
        self.position
            .echoes
            .iter()
            .copied()
            .find(|echo| !echo.intersects(ships()))
    }
}
