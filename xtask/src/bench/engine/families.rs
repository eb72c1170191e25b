//! Ways in which a player might hide fleets, game after game.

use battleship::model::{Cell, CellSet, Direction, Fleet, Place, Rules};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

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
                (Uniform | Repeated, _) => {
                    Fleet::shuffled(rules, random.random()).expect("the presets fit")
                }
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
        let on_edge = |cell: &Cell| {
            cell.row.is_multiple_of(rules.rows() - 1) || cell.col.is_multiple_of(rules.cols() - 1)
        };
        let beside = |one: Cell, other: Cell| {
            one.row.abs_diff(other.row) <= 1 && one.col.abs_diff(other.col) <= 1
        };
        let touches = || {
            place
                .iter()
                .any(|cell| taken.iter().any(|other| beside(cell, other)))
        };
        match self {
            Apart if touches() => 0.0,
            Chained if !taken.is_empty() && !touches() => 0.0,
            Coastal => {
                (1 + place.iter().filter(on_edge).count()) as f64 / f64::from(1 + place.length())
            }
            Inland if place.iter().any(|cell| on_edge(&cell)) => 1.0 / 7.0,
            Across if place.direction() == Direction::Down => 1.0 / 9.0,
            Southern if place.start().row < rules.rows() / 2 => 0.2,
            _ => 1.0,
        }
    }
}
