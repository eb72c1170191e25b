//! A simulated player, who searches a checkerboard in random order and follows up hits.

use battleship::app::campaign::Lesson;
use battleship::engine::{Aiming, Level, PerShipCells, choose_strike, edge_cells};
use battleship::model::{Cell, CellSet, Fleet, Intel, Order, Rules, Stock};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// The checkerboard player, with at most one lesson added or taken away.
#[derive(Clone, Copy)]
pub struct SimulatedPlayer {
    follows: Option<Lesson>,
    /// This matters only for `Spacing` and `Finish`, which the checkerboard player follows by default.
    ignores: Option<Lesson>,
}

impl SimulatedPlayer {
    pub const CHECKERBOARD: SimulatedPlayer = SimulatedPlayer {
        follows: None,
        ignores: None,
    };

    pub fn with(lesson: Lesson) -> SimulatedPlayer {
        SimulatedPlayer {
            follows: Some(lesson),
            ignores: None,
        }
    }

    pub fn without(lesson: Lesson) -> SimulatedPlayer {
        SimulatedPlayer {
            follows: None,
            ignores: Some(lesson),
        }
    }

    /// Places a fleet at random, within the area that the player's lesson allows.
    pub fn place_fleet(self, rules: &Rules, seed: u32) -> Fleet {
        let allowed = match self.follows {
            Some(Lesson::HideAtEdge) => edge_cells(rules),
            Some(Lesson::HideLow) => {
                cells_where(rules.board(), |cell| cell.row >= rules.rows() / 2)
            }
            _ => rules.board(),
        };
        // Turning the other cells into islands keeps the shuffle off them.
        let mut setup = rules.setup().clone();
        setup.islands |= rules.board() - allowed;
        let restricted = Rules::new(setup).expect("only land was added");
        Fleet::shuffled(&restricted, seed.into()).expect("the lesson can be followed")
    }

    pub fn choose_order(self, intel: &Intel, shot_count: usize, seed: u32) -> Order {
        if let Some(Lesson::Use(weapon)) = self.follows {
            let only_this_weapon = Stock::NONE.with(weapon, intel.stock().count(weapon));
            let armed = intel.clone().with_stock(only_this_weapon);
            if let Ok(Some(strike)) = choose_strike(&armed, &Aiming::new(Level::Normal, seed)) {
                return Order::Strike(strike);
            }
        }
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 8 | intel.shots().len() as u64);
        let preferences = self.targets_by_preference(intel);
        let mut volley = Vec::new();
        for _ in 0..shot_count {
            for targets in &preferences {
                let unchosen: Vec<Cell> = targets
                    .iter()
                    .filter(|cell| !volley.contains(cell))
                    .collect();
                if let Some(&cell) = unchosen.choose(&mut rng) {
                    volley.push(cell);
                    break;
                }
            }
        }
        Order::Shots(volley)
    }

    /// Returns sets of cells to fire at, best first. The player fires into the first set that has a cell left.
    fn targets_by_preference(self, intel: &Intel) -> Vec<CellSet> {
        let candidates = PerShipCells::of(intel);
        let open = intel.unfired() - intel.clear();
        let near_hit = |rows: u8, cols: u8| {
            cells_where(open, |cell| {
                intel.hits().iter().any(|hit| {
                    hit.row.abs_diff(cell.row) <= rows && hit.col.abs_diff(cell.col) <= cols
                })
            })
        };

        let mut preferences = Vec::new();
        if self.ignores != Some(Lesson::Finish) {
            if self.follows == Some(Lesson::Sideways) {
                preferences.push(near_hit(0, 1) & candidates.leads);
            }
            preferences.extend([candidates.leads, candidates.follow_ups]);
        }
        let pattern = if self.ignores == Some(Lesson::Spacing) {
            open
        } else {
            cells_where(open, |cell| (cell.row + cell.col) % 2 == 0)
        };
        let search_area = match self.follows {
            Some(Lesson::Room) => candidates.possible,
            Some(Lesson::Coast) => edge_cells(intel.rules()),
            Some(Lesson::Near) => near_hit(2, 2),
            _ => open,
        };
        preferences.extend([
            search_area & pattern,
            pattern,
            search_area,
            open,
            intel.unfired(),
        ]);
        preferences
    }
}

fn cells_where(cells: CellSet, is_wanted: impl Fn(Cell) -> bool) -> CellSet {
    cells.iter().filter(|&cell| is_wanted(cell)).collect()
}
