//! A simulated player, who searches a checkerboard in random order, follows up hits, and may know one lesson more or less.

use battleship::app::campaign::Lesson;
use battleship::engine::{Aiming, Level, PerShipCells, choose_strike, coast};
use battleship::model::{Cell, CellSet, Fleet, Intel, Order, Rules, Stock};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

#[derive(Clone, Copy)]
pub struct Pupil {
    knows: Option<Lesson>,
    lacks: Option<Lesson>,
}

impl Pupil {
    pub const CHECKERBOARD: Pupil = Pupil {
        knows: None,
        lacks: None,
    };

    pub fn with(lesson: Lesson) -> Pupil {
        Pupil {
            knows: Some(lesson),
            lacks: None,
        }
    }

    pub fn without(lesson: Lesson) -> Pupil {
        Pupil {
            knows: None,
            lacks: Some(lesson),
        }
    }

    pub fn hide(self, rules: &Rules, seed: u32) -> Fleet {
        let allowed = match self.knows {
            Some(Lesson::HideAtEdge) => coast(rules),
            Some(Lesson::HideLow) => rules
                .board()
                .iter()
                .filter(|cell| cell.row >= rules.rows() / 2)
                .collect(),
            _ => rules.board(),
        };
        let mut setup = rules.setup().clone();
        setup.islands |= rules.board() - allowed;
        Fleet::shuffled(
            &Rules::new(setup).expect("only land was added"),
            seed.into(),
        )
        .expect("the lesson can be followed")
    }

    pub fn order(self, intel: &Intel, count: usize, seed: u32) -> Order {
        if let Some(Lesson::Use(weapon)) = self.knows {
            let armed = intel
                .clone()
                .with_stock(Stock::NONE.with(weapon, intel.stock().count(weapon)));
            if let Ok(Some(strike)) = choose_strike(&armed, &Aiming::new(Level::Normal, seed)) {
                return Order::Strike(strike);
            }
        }
        let mut dice =
            Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 8 | intel.shots().len() as u64);
        let (choices, mut volley) = (self.choices(intel), Vec::new());
        for _ in 0..count {
            let free = |cells: &CellSet| {
                cells
                    .iter()
                    .filter(|cell| !volley.contains(cell))
                    .collect::<Vec<_>>()
            };
            let cell = choices
                .iter()
                .find_map(|cells| free(cells).choose(&mut dice).copied());
            volley.extend(cell);
        }
        Order::Shots(volley)
    }

    /// The cells that it would fire at, best first.
    fn choices(self, intel: &Intel) -> Vec<CellSet> {
        let (glance, open) = (PerShipCells::of(intel), intel.unfired() - intel.clear());
        let such = |is_it: &dyn Fn(Cell) -> bool| {
            open.iter().filter(|&cell| is_it(cell)).collect::<CellSet>()
        };
        let near_hit = |rows, cols| {
            such(&|cell| {
                intel.hits().iter().any(|hit| {
                    hit.row.abs_diff(cell.row) <= rows && hit.col.abs_diff(cell.col) <= cols
                })
            })
        };
        let net = if self.lacks == Some(Lesson::Spacing) {
            open
        } else {
            such(&|cell| (cell.row + cell.col) % 2 == 0)
        };
        let (leads, search) = match self.knows {
            Some(Lesson::Room) => (glance.leads, glance.possible),
            Some(Lesson::Sideways) => (near_hit(0, 1) & glance.leads, open),
            Some(Lesson::Coast) => (glance.leads, coast(intel.rules())),
            Some(Lesson::Near) => (glance.leads, near_hit(2, 2)),
            _ => (glance.leads, open),
        };
        let follow_up = if self.lacks == Some(Lesson::Finish) {
            vec![]
        } else {
            vec![leads, glance.leads, glance.trails]
        };
        [
            follow_up,
            vec![search & net, net, search, open, intel.unfired()],
        ]
        .concat()
    }
}
