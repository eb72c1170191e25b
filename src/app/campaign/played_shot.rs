//! The player's shots in a mission, and the ways in which one of them can be careless.

use crate::engine::PerShipCells;
use crate::model::{Cell, Game, Intel, Side, Stock, Weapon};

/// One of the player's ordinary shots, with what they knew when they fired it.
pub struct PlayedShot {
    pub cell: Cell,
    pub intel: Intel,
    /// The cells on which ships could still lie.
    pub candidates: PerShipCells,
    /// Whether no shot of its volley follows up a hit. Only a volley's first shot has this set, so that it counts once.
    volley_ignores_hits: bool,
}

impl PlayedShot {
    pub fn is_careless(&self) -> bool {
        self.cannot_hit() || self.abandons_hit() || self.searches_beside_miss()
    }

    /// Returns whether the player was looking for a new ship, with no hit or echo to follow up.
    pub fn is_search(&self) -> bool {
        self.candidates.follow_ups.is_empty()
    }

    pub fn cannot_hit(&self) -> bool {
        !self.candidates.possible.contains(self.cell)
    }

    /// Returns whether some hit may or may not belong to a sunk ship. Such a hit is no reason to stay.
    fn is_wreck_in_doubt(&self) -> bool {
        let ship_count = self.intel.rules().ships().len();
        (0..ship_count).any(|ship| self.intel.wreck_places(ship).len() > 1)
    }

    pub fn abandons_hit(&self) -> bool {
        self.volley_ignores_hits && !self.is_search() && !self.is_wreck_in_doubt()
    }

    /// Returns whether two hits lay side by side, and the shot did not carry their line on.
    pub fn leaves_line(&self) -> bool {
        let hits = self.intel.live_hits();
        hits.sides().intersects(hits)
            && !self.candidates.line_ends.contains(self.cell)
            && !self.is_wreck_in_doubt()
    }

    pub fn searches_with_weapon_unused(&self) -> bool {
        // Sonar is left out, since it does most when it is kept for the last ships.
        self.is_search() && self.intel.stock().with(Weapon::Sonar, 0) != Stock::NONE
    }

    /// Returns whether the shot searched next to a miss, although there was somewhere else to search.
    pub fn searches_beside_miss(&self) -> bool {
        let beside_miss = self.intel.misses().sides();
        self.is_search()
            && beside_miss.contains(self.cell)
            && !self.candidates.possible.is_subset(beside_miss)
    }

    /// Returns whether the shot went above or below a hit, although it could have gone to the left or the right.
    pub fn follows_hit_vertically(&self) -> bool {
        let unsunk_hits = self.intel.hits() - self.intel.wreck_cells();
        let is_left_or_right_of_hit = |cell: Cell| {
            let neighbours = [cell.offset(0, -1), cell.offset(0, 1)];
            neighbours
                .into_iter()
                .flatten()
                .any(|neighbour| unsunk_hits.contains(neighbour))
        };
        unsunk_hits.sides().contains(self.cell)
            && !is_left_or_right_of_hit(self.cell)
            && self.candidates.possible.iter().any(is_left_or_right_of_hit)
    }
}

/// Replays the game, and returns the player's ordinary shots.
pub fn played_shots(game: &Game) -> Vec<PlayedShot> {
    let mut shots = Vec::new();
    for (volley_index, volley) in game.volleys().iter().enumerate() {
        if volley.side != Side::First || volley.strike.is_some() {
            continue;
        }
        let intel = game.history().before(volley_index).intel(Side::First);
        let candidates = PerShipCells::of(&intel);
        let follows_up = volley
            .shots
            .iter()
            .any(|shot| candidates.follow_ups.contains(shot.cell));
        for (shot_index, shot) in volley.shots.iter().enumerate() {
            shots.push(PlayedShot {
                cell: shot.cell,
                intel: intel.clone(),
                candidates,
                volley_ignores_hits: shot_index == 0 && !follows_up,
            });
        }
    }
    shots
}
