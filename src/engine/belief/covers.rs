//! Weighs the ways in which ships can cover the open hits.
//!
//! Each branch gets a share of a quota of covers. One whose share is less than a whole cover is followed only by lot,
//! and then counts for more. So a few hits are weighed exactly, and many hits fairly, at a bounded cost.

use super::Leanings;
use crate::engine::arithmetic::power;
use crate::engine::atlas::{Berth, neighbours};
use crate::engine::crowd::Crowd;
use crate::engine::position::Position;
use crate::model::CellSet;
use crate::model::limits::MOST_SHIPS;
use crate::random::Random;

/// About how much likelier a cover is for each hit that needs no ship of its own. It only shares out the quota.
const PER_HIT: f64 = 6.0;

pub struct Covers {
    /// The weight of all covers, of those that use each spot, and of those that leave each squad's ships hidden.
    pub total: f64,
    pub by_spot: Vec<f64>,
    pub hidden: [f64; MOST_SHIPS],
}

/// `crowds` and `free` give, for each squad, the spread and the total weight of its hidden spots.
pub fn weigh(
    position: &Position,
    leanings: &Leanings,
    crowds: &[Crowd],
    free: [f64; MOST_SHIPS],
    quota: f64,
    random: &mut Random,
) -> Covers {
    let covers = Covers {
        total: 0.0,
        by_spot: vec![0.0; position.spots.len()],
        hidden: [0.0; MOST_SHIPS],
    };
    let mut through = vec![Vec::new(); position.open.len()];
    for spot in position
        .squads
        .iter()
        .flat_map(|squad| squad.struck.clone())
    {
        let cells = position.spots[spot].berth.cells;
        for (hit, spots) in position.open.iter().zip(&mut through) {
            if cells.contains(hit) {
                spots.push(spot);
            }
        }
    }
    let mut search = Search {
        position,
        leanings,
        crowds,
        random,
        through,
        waiting: position.counts(),
        chosen: Vec::new(),
        branches: Vec::new(),
        covers,
    };
    search.covers.total = search.extend(position.open, CellSet::EMPTY, &free, 1.0, quota);
    search.covers
}

struct Branch {
    spot: usize,
    weight: f64,
    promise: f64,
}

struct Search<'a> {
    position: &'a Position<'a>,
    leanings: &'a Leanings,
    crowds: &'a [Crowd],
    random: &'a mut Random,
    /// For each open hit in reading order, the spots through it.
    through: Vec<Vec<usize>>,
    waiting: [u8; MOST_SHIPS],
    chosen: Vec<&'a Berth>,
    /// A stack, shared by all depths.
    branches: Vec<Branch>,
    covers: Covers,
}

impl Search<'_> {
    /// The weight of the covers that extend this one. `room` is the weight still open to a hidden ship of each squad.
    fn extend(
        &mut self,
        uncovered: CellSet,
        claimed: CellSet,
        room: &[f64; MOST_SHIPS],
        weight: f64,
        quota: f64,
    ) -> f64 {
        let (position, touch) = (self.position, self.leanings.touch);
        if uncovered.is_empty() {
            return self.finish(room, weight);
        }
        let hit = position
            .open
            .iter()
            .position(|hit| uncovered.contains(hit))
            .unwrap_or(0);
        let (first, mut all_promise) = (self.branches.len(), 0.0);
        for &number in &self.through[hit] {
            let spot = position.spots[number];
            if self.waiting[spot.squad] > 0 && !spot.berth.cells.intersects(claimed) {
                let ships = f64::from(self.waiting[spot.squad]);
                let weight = ships
                    * self.leanings.weights[number]
                    * power(touch, neighbours(spot.berth, &self.chosen));
                let promise = weight * power(PER_HIT, (spot.berth.cells & uncovered).len())
                    / (room[spot.squad] + 0.01);
                self.branches.push(Branch {
                    spot: number,
                    weight,
                    promise,
                });
                all_promise += promise;
            }
        }
        let (mut total, mut lot) = (0.0, self.random.fraction());
        for branch in first..self.branches.len() {
            let Branch {
                spot: number,
                weight: factor,
                promise,
            } = self.branches[branch];
            let share = quota * promise / all_promise;
            if share < 1.0 {
                lot += share;
                if lot < 1.0 {
                    continue;
                }
                lot -= 1.0;
            }
            let spot = position.spots[number];
            self.waiting[spot.squad] -= 1;
            self.chosen.push(spot.berth);
            let mut room = *room;
            for (room, crowd) in room.iter_mut().zip(self.crowds) {
                *room *= crowd.room(spot.berth, touch);
            }
            let weight = weight * factor / share.min(1.0);
            let found = self.extend(
                uncovered - spot.berth.cells,
                claimed | spot.berth.claimed,
                &room,
                weight,
                share.max(1.0),
            );
            self.covers.by_spot[number] += found;
            total += found;
            self.chosen.pop();
            self.waiting[spot.squad] += 1;
        }
        self.branches.truncate(first);
        total
    }

    /// Adds the ships that cover no hit.
    fn finish(&mut self, room: &[f64; MOST_SHIPS], mut weight: f64) -> f64 {
        let waiting = &self.waiting[..self.crowds.len()];
        let mut pairs = 1.0;
        for (&count, room) in waiting.iter().zip(room) {
            for _ in 0..count {
                weight *= room * pairs;
                pairs *= self.leanings.pair;
            }
        }
        for (&count, hidden) in waiting.iter().zip(&mut self.covers.hidden) {
            *hidden += f64::from(count) * weight;
        }
        weight
    }
}
