//! A simulated player, who keeps some of the campaign's lessons and otherwise fires at random.

use battleship::app::campaign::Lesson;
use battleship::app::game::Captain;
use battleship::engine::{Aiming, Level, PerShipCells, choose_strike, edge_cells};
use battleship::model::{Cell, CellSet, Fleet, Intel, Order, Rules, Stock, Weapon};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

#[derive(Clone, PartialEq)]
pub struct SimulatedPlayer {
    lessons: Vec<Lesson>,
}

impl SimulatedPlayer {
    /// Returns the player who has learned the first three missions and no more. It searches a checkerboard in random
    /// order, and follows up its hits.
    pub fn checkerboard() -> SimulatedPlayer {
        SimulatedPlayer {
            lessons: vec![Lesson::Finish, Lesson::Line, Lesson::Spacing],
        }
    }

    /// Returns the player who keeps every lesson, and makes use of this captain's habit.
    pub fn graduate(captain: Option<Captain>) -> SimulatedPlayer {
        let player = SimulatedPlayer::checkerboard()
            .with(Lesson::Room)
            .with(Lesson::WideSpacing)
            .with(Lesson::WeaponsFirst);
        match captain {
            Some(Captain::Fisher) => player.with(Lesson::Sideways),
            Some(Captain::Smuggler) => player.with(Lesson::Coast),
            Some(Captain::Shepherd) => player.with(Lesson::Near),
            Some(Captain::Keeper) => player.with(Lesson::HideAtEdge),
            Some(Captain::Privateer) => player.with(Lesson::HideLow),
            Some(Captain::Admiral) | None => player,
        }
    }

    pub fn with(mut self, lesson: Lesson) -> SimulatedPlayer {
        if !self.keeps(lesson) {
            self.lessons.push(lesson);
        }
        self
    }

    pub fn without(mut self, lesson: Lesson) -> SimulatedPlayer {
        self.lessons.retain(|&kept| kept != lesson);
        self
    }

    fn keeps(&self, lesson: Lesson) -> bool {
        self.lessons.contains(&lesson)
    }

    /// Places a fleet at random, within the area that the player's lessons allow.
    pub fn place_fleet(&self, rules: &Rules, seed: u32) -> Fleet {
        let allowed = if self.keeps(Lesson::HideAtEdge) {
            edge_cells(rules)
        } else if self.keeps(Lesson::HideLow) {
            cells_where(rules.board(), |cell| cell.row >= rules.rows() / 2)
        } else {
            rules.board()
        };
        // Turning the other cells into islands keeps the shuffle off them.
        let mut setup = rules.setup().clone();
        setup.islands |= rules.board() - allowed;
        let restricted = Rules::new(setup).expect("only land was added");
        Fleet::shuffled(&restricted, seed.into()).expect("the lesson can be followed")
    }

    pub fn choose_order(&self, intel: &Intel, shot_count: usize, seed: u32) -> Order {
        let mut stock = Stock::NONE;
        for &weapon in Weapon::ALL {
            if self.keeps(Lesson::Use(weapon)) || self.keeps(Lesson::WeaponsFirst) {
                stock = stock.with(weapon, intel.stock().count(weapon));
            }
        }
        let armed = intel.clone().with_stock(stock);
        if let Ok(Some(strike)) = choose_strike(&armed, &Aiming::new(Level::Normal, seed)) {
            return Order::Strike(strike);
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
    fn targets_by_preference(&self, intel: &Intel) -> Vec<CellSet> {
        let candidates = PerShipCells::of(intel);
        let unsunk_hits = intel.hits() - intel.wreck_cells();
        let mut open = intel.unfired() - intel.clear();
        if self.keeps(Lesson::Room) {
            open &= candidates.possible;
        }

        let mut preferences = Vec::new();
        if self.keeps(Lesson::Finish) {
            let left_and_right = near(open, unsunk_hits, 0, 1);
            if self.keeps(Lesson::Sideways) {
                preferences.push(left_and_right & candidates.follow_ups);
            }
            if self.keeps(Lesson::Line) {
                preferences.push(candidates.line_ends);
            }
            let beside_hits = left_and_right | near(open, unsunk_hits, 1, 0);
            if !self.keeps(Lesson::Line) && !candidates.follow_ups.is_empty() {
                // Without that lesson, any side of a hit looks as good as any other.
                preferences.push(beside_hits);
            }
            preferences.extend([beside_hits & candidates.follow_ups, candidates.follow_ups]);
        }

        if self.keeps(Lesson::MiddleColumn) {
            preferences.push(cells_where(open, |cell| {
                cell.col == intel.rules().cols() / 2
            }));
        }
        let pattern = cells_where(open, |cell| (cell.row + cell.col) % self.stride(intel) == 0);
        let search_area = if self.keeps(Lesson::Coast) {
            open & edge_cells(intel.rules())
        } else if self.keeps(Lesson::Near) {
            near(open, intel.hits(), 2, 2)
        } else {
            open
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

    /// Returns how many cells apart the diagonals lie that the player searches.
    fn stride(&self, intel: &Intel) -> u8 {
        if self.keeps(Lesson::WideSpacing) {
            // The stride suits the whole fleet, so that the pattern stays the same throughout a game.
            intel.rules().ships().iter().copied().min().unwrap_or(1)
        } else if self.keeps(Lesson::Spacing) {
            2
        } else {
            1
        }
    }
}

/// Returns those of the `cells` that are within so many rows and columns of one of the `others`.
fn near(cells: CellSet, others: CellSet, rows: u8, cols: u8) -> CellSet {
    cells_where(cells, |cell| {
        others.iter().any(|other| {
            other.row.abs_diff(cell.row) <= rows && other.col.abs_diff(cell.col) <= cols
        })
    })
}

fn cells_where(cells: CellSet, is_wanted: impl Fn(Cell) -> bool) -> CellSet {
    cells.iter().filter(|&cell| is_wanted(cell)).collect()
}
