//! Every reason is checked against a list of all the layouts, on boards small enough to have one.

use std::collections::HashSet;

use battleship::engine::coach::{Advice, CERTAIN, FAULT_THRESHOLD, ONE_SHOT, hint, judge};
use battleship::engine::{Aiming, Explanation, Level, Reason};
use battleship::model::{
    Answer, Cell, CellSet, Fleet, Intel, Naming, Place, Preset, Rules, Shot, Turn,
};

use crate::support::{
    answers, custom, intel, shuffled, slow_layouts, volleys, with_turn_and_naming,
};

/// Everything that is true before a volley, from a list of all the layouts.
struct Truth {
    intel: Intel,
    layouts: Vec<Fleet>,
}

impl Truth {
    fn chance(&self, cell: Cell) -> f64 {
        self.layouts
            .iter()
            .filter(|fleet| fleet.cells().contains(cell))
            .count() as f64
            / self.layouts.len() as f64
    }

    fn afloat(&self) -> impl Iterator<Item = u8> {
        let ships = self.intel.rules().ships().iter().enumerate();
        ships
            .filter(|&(ship, _)| !self.intel.is_sunk(ship))
            .map(|(_, &length)| length)
    }

    /// Returns whether these are hits that every layout has on ships afloat.
    fn are_live(&self, hits: CellSet) -> bool {
        let is_live = |hit| {
            self.layouts
                .iter()
                .all(|fleet| !self.intel.is_sunk(fleet.ship_at(hit).unwrap()))
        };
        !hits.is_empty() && hits.is_subset(self.intel.hits()) && hits.iter().all(is_live)
    }

    /// Returns the places through a cell where these ships could lie without having been hit.
    fn ways(&self, cell: Cell, ships: impl IntoIterator<Item = u8>) -> Vec<CellSet> {
        let rules = self.intel.rules();
        let water = self.intel.unfired() - rules.claimed_by(self.intel.hits());
        let places = ships
            .into_iter()
            .flat_map(|length| rules.places(length))
            .map(|place| place.cells());
        places
            .filter(|cells| cells.contains(cell) && cells.is_subset(water))
            .collect()
    }

    /// Returns the lengths of the ships afloat that no answer has named.
    fn unnamed(&self) -> Vec<u8> {
        let is_named = |ship| {
            self.intel
                .shots()
                .iter()
                .any(|shot| shot.answer.ship() == Some(ship))
        };
        let ships = self.intel.rules().ships().iter().enumerate();
        ships
            .filter(|&(ship, _)| !is_named(ship))
            .map(|(_, &length)| length)
            .collect()
    }

    /// Returns whether the smallest ship afloat has room there, between the misses, the wrecks and what they keep
    /// clear.
    fn has_room(&self, cell: Cell) -> bool {
        let closed = self.intel.misses() | self.intel.wreck_cells() | self.intel.clear();
        let places = self.intel.rules().places(self.afloat().min().unwrap());
        places
            .iter()
            .any(|place| place.cells().contains(cell) && !place.cells().intersects(closed))
    }

    /// Returns the cells on the board just past either end of these hits, which must be a line of two or more.
    fn ends(&self, line: CellSet) -> Vec<Cell> {
        assert!(line.len() > 1 && self.are_live(line) && is_line(line));
        self.intel
            .rules()
            .board()
            .iter()
            .filter(|&cell| !line.contains(cell) && is_line(line | cell.into()))
            .collect()
    }

    fn check_fault(&self, cell: Cell, why: Explanation, better: Option<Cell>, volley: CellSet) {
        let Explanation {
            reason,
            cells,
            length,
            ..
        } = why;
        let smallest = self.afloat().min().unwrap();
        let count = |cell, ships: &[u8]| self.ways(cell, ships.to_vec()).len();
        let margin = |better| (self.chance(better) / 8.0).max(0.01);
        let hopeless = matches!(
            reason,
            Reason::NoFit | Reason::BesideShip | Reason::RuledOut
        );
        assert_eq!(hopeless, self.chance(cell) == 0.0);
        assert!(match (reason, better) {
            (Reason::NoFit, _) =>
                !self.has_room(cell) && length == smallest && cells.contains(cell),
            (Reason::BesideShip, _) => {
                let touches =
                    |hit: Cell| hit.row.abs_diff(cell.row).max(hit.col.abs_diff(cell.col)) == 1;
                let touched = !cells.is_empty()
                    && cells.is_subset(self.intel.hits())
                    && cells.iter().all(touches);
                touched && !self.intel.rules().touching()
            }
            (Reason::RuledOut, _) => self.has_room(cell),
            (Reason::HitLeft, Some(better)) => {
                self.are_live(cells)
                    && is_beside(better, cells)
                    && !volley.iter().any(|shot| is_beside(shot, cells))
            }
            (Reason::OffLine, Some(better)) => {
                let is_extended = self
                    .ends(cells)
                    .iter()
                    .any(|&end| end == better || volley.contains(end));
                is_extended && !self.ends(cells).contains(&cell) && is_beside(cell, cells)
            }
            (Reason::Overlap, _) => {
                let share_a_ship = |other| {
                    self.layouts.iter().any(|fleet| {
                        fleet
                            .ship_at(cell)
                            .is_some_and(|ship| fleet.ship_at(other) == Some(ship))
                    })
                };
                !cells.is_empty()
                    && cells.is_subset(volley - cell.into())
                    && cells.iter().all(share_a_ship)
            }
            (Reason::NearMiss, Some(better)) => {
                let misses: CellSet = self
                    .intel
                    .misses()
                    .iter()
                    .filter(|&miss| is_beside(cell, miss.into()))
                    .collect();
                let fewer = count(cell, &[smallest]) < count(better, &[smallest]);
                !cells.is_empty() && cells == misses && length == smallest && fewer
            }
            (Reason::Cramped, Some(better)) => {
                count(cell, &self.unnamed()) < count(better, &self.unnamed())
                    && cells == self.water(cell, self.unnamed())
            }
            (Reason::LessLikely, Some(better)) =>
                self.chance(cell) + margin(better) - 0.001 < self.chance(better),
            (Reason::Slower, Some(better)) =>
                self.chance(cell) + margin(better) + 0.001 > self.chance(better),
            _ => false,
        });
    }

    fn check_merit(
        &self,
        cell: Cell,
        Explanation {
            reason,
            cells,
            length,
            ..
        }: Explanation,
    ) {
        let unfired = self.intel.unfired();
        let is_roomiest = |ships: Vec<u8>| {
            let most = unfired
                .iter()
                .map(|other| self.ways(other, ships.clone()).len())
                .max();
            Some(self.ways(cell, ships.clone()).len()) == most && cells == self.water(cell, ships)
        };
        let open_ends = || {
            self.ends(cells)
                .into_iter()
                .filter(|&end| unfired.contains(end) && self.chance(end) > 0.0)
        };
        assert!(self.chance(cell) > 0.0);
        assert!(match reason {
            Reason::Certain => self.chance(cell) == 1.0,
            Reason::OneEnd => open_ends().eq([cell]),
            Reason::ExtendsLine => open_ends().count() == 2 && open_ends().any(|end| end == cell),
            Reason::BesideHit =>
                self.are_live(cells) && cells.iter().all(|hit| is_beside(cell, hit.into())),
            Reason::OpenWater => is_roomiest(self.unnamed()),
            Reason::Likeliest => unfired
                .iter()
                .all(|other| self.chance(other) <= self.chance(cell)),
            Reason::SmallestShip =>
                Some(length) == self.afloat().min() && is_roomiest(vec![length]),
            Reason::Sound => true,
            _ => false,
        });
    }

    fn water(&self, cell: Cell, ships: Vec<u8>) -> CellSet {
        self.ways(cell, ships)
            .into_iter()
            .fold(CellSet::EMPTY, |water, way| water | way)
    }

    fn check_chance(&self, cell: Cell, millionths: u32) {
        assert!((f64::from(millionths) / f64::from(CERTAIN) - self.chance(cell)).abs() < 1e-6);
    }

    fn check_advice(&self, Advice { cell, chance, why }: Advice) {
        assert!(self.intel.unfired().contains(cell));
        self.check_chance(cell, chance);
        self.check_merit(cell, why);
    }

    /// Checks the judgement of each shot, and returns the reasons that were given.
    fn check_volley(&self, volley: &[Shot]) -> Vec<Reason> {
        let cells: CellSet = volley.iter().map(|shot| shot.cell).collect();
        let mut met = Vec::new();
        for (&Shot { cell, .. }, judged) in volley
            .iter()
            .zip(judge(&self.intel, &[volley.to_vec()]).unwrap().shots)
        {
            println!("{cell:?}: {judged:?}");
            self.check_chance(cell, judged.chance);
            assert!(
                (0..=ONE_SHOT).contains(&judged.cost)
                    && judged.why.reason.is_fault() == (judged.cost >= FAULT_THRESHOLD)
            );
            assert!(
                judged.chance > 0 || judged.cost == ONE_SHOT,
                "a shot that cannot hit is wasted"
            );
            assert!(
                judged.chance < CERTAIN || judged.cost == 0,
                "a sure hit has to be fired some time"
            );
            if judged.why.reason.is_fault() {
                let passed_over = (self.intel.unfired() - cells)
                    .iter()
                    .any(|other| self.chance(other) > 0.0);
                assert_eq!(
                    judged
                        .better
                        .is_some_and(|better| !cells.contains(better.cell)),
                    passed_over
                );
                self.check_fault(
                    cell,
                    judged.why,
                    judged.better.map(|better| better.cell),
                    cells,
                );
            } else {
                assert_eq!(judged.better, None);
                self.check_merit(cell, judged.why);
            }
            if let Some(better) = judged.better {
                self.check_advice(better);
            }
            met.extend(
                [judged.why.reason]
                    .into_iter()
                    .chain(judged.better.map(|better| better.why.reason)),
            );
        }
        met
    }
}

fn is_line(cells: CellSet) -> bool {
    Place::from_cells(&cells.iter().collect::<Vec<_>>()).is_some()
}

fn is_beside(cell: Cell, others: CellSet) -> bool {
    others
        .iter()
        .any(|other| other.row.abs_diff(cell.row) + other.col.abs_diff(cell.col) == 1)
}

/// Plays hunts by weak and sound players under small rules of every kind. It calls `visit` with each volley and what
/// was true before it.
fn each_volley(games: u32, mut visit: impl FnMut(&Truth, &Fleet, &[Shot])) {
    let mut edge_cells = custom(5, 6, &[3, 3], true).setup().clone();
    edge_cells.islands = [(0, 2), (2, 1), (2, 4), (3, 3)]
        .map(|(row, col)| Cell::new(row, col))
        .into_iter()
        .collect();
    let boards = [
        Rules::new(edge_cells).unwrap(),
        custom(5, 5, &[3, 2, 2], true),
        custom(5, 6, &[4, 3, 2], false),
        custom(6, 6, &[4, 3], true),
        custom(5, 5, &[3, 2, 1], false),
    ];
    let variants = [
        (Turn::Single, Naming::Sunk),
        (Turn::Salvo, Naming::Sunk),
        (Turn::Again, Naming::Hit),
        (Turn::Salvo, Naming::Hit),
    ];
    for rules in boards
        .iter()
        .flat_map(|board| variants.map(|(turn, named)| with_turn_and_naming(board, turn, named)))
    {
        let all = slow_layouts(&rules, &[]);
        for seed in 0..games {
            let fleet = shuffled(&rules, seed);
            let level = Level::ALL[..3].get(seed as usize % 4);
            let mut layouts = all.clone();
            let mut shots = Vec::new();
            let hunt = level.map(|&level| volleys(&rules, &fleet, Aiming::new(level, seed)));
            for volley in hunt.unwrap_or_else(|| hunt_ignoring_hits(&rules, &fleet)) {
                println!("{rules:?} after {shots:?}");
                let truth = Truth {
                    intel: intel(&rules, &shots),
                    layouts,
                };
                visit(&truth, &fleet, &volley);
                shots.extend(volley);
                layouts = agreeing(&rules, truth.layouts, &shots);
            }
        }
    }
}

/// Fires at every seventh cell in turn, whatever it hits.
fn hunt_ignoring_hits(rules: &Rules, fleet: &Fleet) -> Vec<Vec<Shot>> {
    let cells: Vec<Cell> = rules.water().iter().collect();
    let mut shots = answers(
        rules,
        fleet,
        (0..cells.len()).map(|shot| cells[shot * 7 % cells.len()]),
    );
    shots.truncate(shots.iter().rposition(|shot| shot.answer.is_hit()).unwrap() + 1);
    shots
        .chunks(if rules.turn() == Turn::Salvo { 2 } else { 1 })
        .map(Vec::from)
        .collect()
}

fn agreeing(rules: &Rules, mut layouts: Vec<Fleet>, shots: &[Shot]) -> Vec<Fleet> {
    layouts.retain(|fleet| answers(rules, fleet, shots.iter().map(|shot| shot.cell)) == shots);
    layouts
}

#[test]
fn every_reason_for_a_plain_shot_is_given_and_is_true_whenever_it_is() {
    let mut met = HashSet::new();
    each_volley(8, |truth, _, volley| met.extend(truth.check_volley(volley)));
    assert_eq!(
        Reason::ALL
            .iter()
            .filter(|reason| !met.contains(reason) && !reason.is_about_weapon())
            .collect::<Vec<_>>(),
        [] as [&Reason; 0]
    );
}

#[test]
fn a_hint_is_true_and_the_review_finds_no_fault_with_it() {
    each_volley(2, |truth, fleet, volley| {
        let advised = hint(&truth.intel, volley.len(), CellSet::EMPTY, CellSet::EMPTY)
            .unwrap()
            .shots;
        let possible = truth
            .intel
            .unfired()
            .iter()
            .filter(|&cell| truth.chance(cell) > 0.0)
            .count();
        assert_eq!(advised.len(), volley.len().min(possible));
        for &advice in advised.iter() {
            truth.check_advice(advice);
        }

        let before = truth.intel.shots();
        let cells = before
            .iter()
            .map(|shot| shot.cell)
            .chain(advised.iter().map(|advice| advice.cell));
        let followed = answers(truth.intel.rules(), fleet, cells).split_off(before.len());
        for (judged, advice) in judge(&truth.intel, &[followed])
            .unwrap()
            .shots
            .iter()
            .zip(&advised)
        {
            assert_eq!((judged.why, judged.better), (advice.why, None));
            assert!(judged.cost == 0 || advised.len() > 1);
        }
    });
}

#[test]
fn a_hint_leaves_a_hit_only_for_a_gain() {
    let mut left = 0;
    each_volley(2, |truth, fleet, volley| {
        let live: CellSet = truth
            .intel
            .hits()
            .iter()
            .filter(|&hit| truth.are_live(hit.into()))
            .collect();
        let leads: CellSet = truth
            .intel
            .unfired()
            .iter()
            .filter(|&cell| is_beside(cell, live))
            .collect();
        let is_plain = (0..truth.intel.rules().ships().len())
            .all(|ship| truth.intel.wreck_places(ship).len() < 2);
        let advised = hint(&truth.intel, 1, CellSet::EMPTY, CellSet::EMPTY)
            .unwrap()
            .shots[0]
            .cell;
        if volley.len() > 1 || !is_plain || leads.contains(advised) {
            return;
        }
        for cell in leads.iter() {
            let answer = fleet.answer(truth.intel.rules(), truth.intel.hits(), cell);
            assert!(
                judge(&truth.intel, &[vec![Shot { cell, answer }]])
                    .unwrap()
                    .shots[0]
                    .cost
                    > 0,
                "{cell:?}"
            );
            left += 1;
        }
    });
    assert!(left > 0);
}

#[test]
fn a_shot_beside_a_line_is_off_it_though_the_salvo_also_takes_its_end() {
    let hit = |(row, col)| Shot {
        cell: Cell::new(row, col),
        answer: Answer::Hit(None),
    };
    let miss = |(row, col)| Shot {
        cell: Cell::new(row, col),
        answer: Answer::Miss,
    };
    let before = intel(
        &Preset::Salvo.rules(),
        &[
            hit((6, 6)),
            hit((7, 6)),
            miss((5, 6)),
            miss((6, 5)),
            miss((6, 7)),
        ],
    );
    let judged = judge(&before, &[vec![hit((8, 6)), miss((7, 7))]])
        .unwrap()
        .shots[1];
    assert_eq!(judged.why.reason, Reason::OffLine);
}
