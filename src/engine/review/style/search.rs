//! A mixture model of where a player searches, fitted to one hunt by expectation-maximisation.

use super::view::View;
use crate::engine::arithmetic::power;
use crate::model::{Cell, CellSet, Intel, Rules, Volley};
use crate::random::Random;

/// The number of rounds of expectation-maximisation.
const ROUNDS: usize = 20;
/// A search is orderly if this share of its shots is spaced out.
const ORDERLY_SHARE: f64 = 0.7;
/// A player is taken to pass over the cells that are plainly empty once blind fire would have struck this many more of
/// them than three times what they did.
const CLEAR_CELLS_AVOIDED: f64 = 4.0;

/// A kind of cell among which a search shot is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Pool {
    Anywhere,
    /// The shortest ship afloat could lie there.
    Room,
    BesideLastShot,
    BesideAnyShot,
    /// No shot is beside it.
    Apart,
    /// It is on the player's diagonals.
    Diagonals,
}

const POOLS: [Pool; 6] = [
    Pool::Anywhere,
    Pool::Room,
    Pool::BesideLastShot,
    Pool::BesideAnyShot,
    Pool::Apart,
    Pool::Diagonals,
];

/// How one player chooses their shots when they are not following up a hit.
pub struct SearchHabits {
    /// The share of their search shots that each of [`POOLS`] explains.
    shares: [f64; POOLS.len()],
    /// Every second diagonal or every third: the pattern that best fits their shots.
    diagonals: CellSet,
    /// Whether they pass over the cells that are plainly empty, such as those around a wreck.
    pub skips_clear_cells: bool,
    /// The share of their shots beside hits that kept to a line of hits, where there was one.
    pub keeps_to_lines: f64,
}

impl SearchHabits {
    /// Fits the habits to a hunt. `intel` is what was known before each volley.
    pub fn of(hunt: &[Volley], intel: &[Intel]) -> SearchHabits {
        let plain_volleys = || {
            let volleys = hunt.iter().zip(intel);
            volleys.filter(|(volley, _)| volley.strike.is_none())
        };
        let mut careless_shots = 0.0;
        let mut expected_if_blind = 0.0;
        for (volley, intel) in plain_volleys() {
            let clear = intel.clear();
            for shot in &volley.shots {
                careless_shots += f64::from(clear.contains(shot.cell));
                expected_if_blind += share_within(intel.unfired(), clear);
            }
        }
        let mut habits = SearchHabits {
            shares: [1.0 / POOLS.len() as f64; POOLS.len()],
            diagonals: CellSet::EMPTY,
            skips_clear_cells: expected_if_blind > 3.0 * careless_shots + CLEAR_CELLS_AVOIDED,
            keeps_to_lines: 1.0,
        };

        let mut searches = Vec::new();
        let mut lines_kept = 1.0;
        let mut lines_seen = 1.0;
        for (volley, intel) in plain_volleys() {
            let view = habits.view(intel);
            let line_leads = view.line_leads();
            for shot in &volley.shots {
                if !view.leads().contains(shot.cell) {
                    searches.push((view, shot.cell));
                } else if !line_leads.is_empty() {
                    lines_seen += 1.0;
                    lines_kept += f64::from(line_leads.contains(shot.cell));
                }
            }
        }
        habits.keeps_to_lines = lines_kept / lines_seen;
        let searched = searches.iter().map(|&(_, cell)| cell).collect();
        habits.diagonals = best_diagonals(intel[0].rules(), searched);
        habits.fit_shares(&searches);
        habits
    }

    fn fit_shares(&mut self, searches: &[(View, Cell)]) {
        let chances = |&(view, cell): &(View, Cell)| {
            POOLS.map(|pool| share_within(self.cells(pool, &view), cell.into()))
        };
        let chances_by_shot: Vec<_> = searches.iter().map(chances).collect();
        for _ in 0..ROUNDS {
            // One imagined shot at random keeps a short hunt from proving too much.
            let mut counts = [0.0; POOLS.len()];
            counts[Pool::Anywhere as usize] = 1.0;
            for chances in &chances_by_shot {
                let joint: [f64; POOLS.len()] =
                    std::array::from_fn(|pool| self.shares[pool] * chances[pool]);
                let total = joint.iter().sum::<f64>().max(f64::MIN_POSITIVE);
                for (count, joint) in counts.iter_mut().zip(joint) {
                    *count += joint / total;
                }
            }
            let total: f64 = counts.iter().sum();
            self.shares = counts.map(|count| count / total);
        }
    }

    /// Returns the position as this player sees it.
    pub fn view(&self, intel: &Intel) -> View {
        let rules = intel.rules();
        let mut open = intel.unfired();
        if self.skips_clear_cells {
            open -= intel.clear();
        }
        let afloat = (0..rules.ships().len()).filter(|&ship| !intel.is_sunk(ship));
        View {
            open,
            fired: intel.hits() | intel.misses(),
            live_hits: intel.live_hits(),
            last_shot: intel.shots().last().iter().map(|shot| shot.cell).collect(),
            shortest: afloat.map(|ship| rules.ships()[ship]).min().unwrap_or(0),
        }
    }

    /// Returns the chance that at least one of so many search shots falls on these cells.
    pub fn chance_of_any(&self, view: &View, cells: CellSet, shots: usize) -> f64 {
        let mut chance = 0.0;
        for (pool, share) in POOLS.into_iter().zip(self.shares) {
            chance += share * share_within(self.cells(pool, view), cells);
        }
        1.0 - power(1.0 - chance, shots)
    }

    /// Returns the share of search shots that are drawn from all the open cells alike.
    pub fn share_anywhere(&self, view: &View) -> f64 {
        let pools = POOLS.into_iter().zip(self.shares);
        let whole_pools = pools.filter(|&(pool, _)| self.cells(pool, view) == view.open);
        whole_pools.map(|(_, share)| share).sum()
    }

    /// Draws a search shot. There is none only if no cell is open.
    pub fn draw(&self, view: &View, random: &mut Random) -> Option<Cell> {
        let mut remaining = random.fraction();
        for (pool, share) in POOLS.into_iter().zip(self.shares) {
            remaining -= share;
            if remaining < 0.0 {
                return self.cells(pool, view).pick(random);
            }
        }
        view.open.pick(random)
    }

    /// Returns whether the player spaces their shots out.
    pub fn is_orderly(&self) -> bool {
        self.shares[Pool::Apart as usize] + self.shares[Pool::Diagonals as usize] >= ORDERLY_SHARE
    }

    /// Returns whether an orderly player has cells of their pattern still to fire at.
    pub fn is_pattern_unfinished(&self, view: &View) -> bool {
        if self.shares[Pool::Diagonals as usize] > self.shares[Pool::Apart as usize] {
            self.diagonals.intersects(view.open)
        } else {
            !view.room().is_empty()
        }
    }

    /// Returns the open cells of a pool. Once it has none, the player is taken to search where there is room.
    fn cells(&self, pool: Pool, view: &View) -> CellSet {
        let cells = match pool {
            Pool::Anywhere => view.open,
            Pool::Room => CellSet::EMPTY,
            Pool::BesideLastShot => view.last_shot.sides() & view.open,
            Pool::BesideAnyShot => view.fired.sides() & view.open,
            Pool::Apart => view.open - view.fired.sides(),
            Pool::Diagonals => self.diagonals & view.open,
        };
        if !cells.is_empty() {
            return cells;
        }
        let room = view.room();
        if room.is_empty() { view.open } else { room }
    }
}

/// Returns the share of `pool` that lies within `cells`.
fn share_within(pool: CellSet, cells: CellSet) -> f64 {
    (pool & cells).len() as f64 / pool.len().max(1) as f64
}

/// Returns the pattern of every second or third diagonal that holds most of the searched cells, beyond its fair share.
fn best_diagonals(rules: &Rules, searched: CellSet) -> CellSet {
    let mut best = CellSet::EMPTY;
    let mut most = f64::MIN;
    for (spacing, slope) in [(2, 1), (3, 1), (3, 2)] {
        for offset in 0..spacing {
            let is_on_pattern = |cell: &Cell| (cell.row + slope * cell.col) % spacing == offset;
            let pattern: CellSet = rules.water().iter().filter(is_on_pattern).collect();
            let excess = share_within(searched, pattern) - 1.0 / f64::from(spacing);
            if excess > most {
                best = pattern;
                most = excess;
            }
        }
    }
    best
}
