//! Ways in which a player might hide fleets, game after game.

use battleship::engine::edge_cells;
use battleship::model::{Cell, CellSet, Direction, Fleet, Place, Rules};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games;

/// A way of hiding fleets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// Every legal layout is equally likely.
    Uniform,
    /// No two ships touch.
    Apart,
    /// Each ship touches one placed before it.
    Chained,
    /// A place counts 1 + the number of its cells on the edge.
    Coastal,
    /// Places off the edge count seven times.
    Inland,
    /// Nine ships in ten run across.
    Across,
    /// Places wholly in the lower half count five times.
    Southern,
    /// Half of the ships stay where they were in the last game.
    Settled,
    /// Two fleets in three are the last one again.
    Repeated,
}

use Family::*;

impl Family {
    pub const ALL: [Family; 9] = [
        Uniform, Apart, Chained, Coastal, Inland, Across, Southern, Settled, Repeated,
    ];

    /// Returns one player's fleets, oldest first.
    pub fn fleets(self, rules: &Rules, count: usize, random: &mut Random) -> Vec<Fleet> {
        let mut fleets: Vec<Fleet> = Vec::new();
        for _ in 0..count {
            let fleet = match (self, fleets.last()) {
                (Repeated, Some(last)) if random.random_ratio(2, 3) => last.clone(),
                (Uniform | Repeated, _) => games::shuffled(rules, random),
                (_, last) => self.draw(rules, last, random),
            };
            fleets.push(fleet);
        }
        fleets
    }

    /// Places ship after ship, as a person does, and starts over at a dead end.
    fn draw(self, rules: &Rules, last: Option<&Fleet>, random: &mut Random) -> Fleet {
        loop {
            let mut places = Vec::new();
            let mut taken = CellSet::EMPTY;
            for (ship, &length) in rules.ships().iter().enumerate() {
                let mut stays = None;
                if let Some(last) = last
                    && self == Settled
                    && random.random()
                {
                    stays = Some(last.places()[ship]);
                }
                let all = rules.places(length);
                let tries = (0..1000).find_map(|_| {
                    let place = stays.unwrap_or(all[random.random_range(0..all.len())]);
                    let free = !place.cells().intersects(rules.claimed_by(taken));
                    if free && random.random_bool(self.acceptance(rules, place, taken)) {
                        Some(place)
                    } else {
                        None
                    }
                });
                let Some(place) = tries else { break };
                taken |= place.cells();
                places.push(place);
            }
            if let Ok(fleet) = Fleet::new(rules, places) {
                return fleet;
            }
        }
    }

    /// Returns the chance that the player accepts this place, given the cells already `taken`.
    fn acceptance(self, rules: &Rules, place: Place, taken: CellSet) -> f64 {
        let cells_on_edge = || (place.cells() & edge_cells(rules)).len();
        let is_beside_taken = |cell: Cell| {
            taken
                .iter()
                .any(|other| cell.row.abs_diff(other.row) <= 1 && cell.col.abs_diff(other.col) <= 1)
        };
        let touches = || place.iter().any(is_beside_taken);
        match self {
            Apart if touches() => 0.0,
            Chained if !taken.is_empty() && !touches() => 0.0,
            Coastal => (1 + cells_on_edge()) as f64 / f64::from(1 + place.length()),
            Inland if cells_on_edge() > 0 => 1.0 / 7.0,
            Across if place.direction() == Direction::Down => 1.0 / 9.0,
            Southern if place.start().row < rules.rows() / 2 => 0.2,
            _ => 1.0,
        }
    }
}
