//! Awards a mission's stars. It judges what the player chose with what they knew, never what they happened to hit.

use crate::engine::{PerShipCells, edge_cells};
use crate::model::{Cell, CellSet, Game, Intel, Side, Stock, Weapon};

/// This many shots may go against a lesson without costing its star.
const MISTAKES_ALLOWED: usize = 1;

/// What a mission teaches. Following it earns the second star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Fire only where a ship would fit.
    Room,
    /// Follow up every hit.
    Finish,
    /// Once two hits lie in a row, fire at an end of that row.
    Line,
    /// Leave a gap between the shots of a search.
    Spacing,
    /// Leave a wide gap between the shots of a search, since every ship is long.
    WideSpacing,
    /// Search mostly down the middle column, which every long ship that lies across must cross.
    MiddleColumn,
    /// Follow a hit to the left or the right. Only a mission that release 2 began has this lesson.
    Sideways,
    /// Search mostly along the edges.
    Coast,
    /// Search mostly near the ships already found.
    Near,
    /// Use this weapon, and only where it reaches plenty of open water.
    Use(Weapon),
    /// Search with the bomb and the torpedo, and keep plain shots for the ships that they find.
    WeaponsFirst,
    /// Place every ship along the edges.
    HideAtEdge,
    /// Place every ship in the lower half of the board.
    HideLow,
}

impl Lesson {
    /// Returns the fewest open cells that a weapon must reach for its use to count as good.
    pub fn minimum_reach(weapon: Weapon) -> usize {
        match weapon {
            Weapon::Bomb => 4,
            Weapon::Torpedo | Weapon::Sonar => 7,
        }
    }

    fn was_followed(self, game: &Game, shots: &[PlayedShot]) -> bool {
        let rules = game.rules();
        let is_rare = |is_mistake: fn(&PlayedShot) -> bool| {
            shots.iter().filter(|shot| is_mistake(shot)).count() <= MISTAKES_ALLOWED
        };
        let own_cells = match game.fleet(Side::First) {
            Some(fleet) => fleet.cells(),
            None => CellSet::EMPTY,
        };
        match self {
            Lesson::Room => is_rare(PlayedShot::cannot_hit),
            Lesson::Finish => is_rare(PlayedShot::abandons_hit),
            Lesson::Line => is_rare(PlayedShot::leaves_line),
            Lesson::Spacing => is_rare(PlayedShot::searches_beside_miss),
            Lesson::WideSpacing => searched_mostly_in(shots, far_from_misses),
            Lesson::WeaponsFirst => is_rare(PlayedShot::searches_with_weapon_unused),
            Lesson::Sideways => is_rare(PlayedShot::follows_hit_vertically),
            Lesson::MiddleColumn => searched_mostly_in(shots, unsearched_middle_column),
            Lesson::Coast => searched_mostly_in(shots, |_| edge_cells(rules)),
            Lesson::Near => searched_mostly_in(shots, |intel| intel.hits().grown().grown()),
            Lesson::Use(weapon) => used_weapon_well(game, weapon),
            Lesson::HideAtEdge => own_cells.is_subset(edge_cells(rules)),
            Lesson::HideLow => own_cells.iter().all(|cell| cell.row >= rules.rows() / 2),
        }
    }
}

/// What a mission asks for besides a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals {
    /// What the second star is for.
    pub lesson: Lesson,
    /// The most careless shots that still earn the third star.
    pub careless_shots: usize,
}

/// Which of a mission's three goals a game has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievements {
    pub won: bool,
    /// Whether the player followed the mission's lesson.
    pub learned: bool,
    /// Whether the player fired no more careless shots than the mission allows.
    pub careful: bool,
}

impl Achievements {
    pub fn of(game: &Game, goals: Goals) -> Achievements {
        let shots = played_shots(game);
        let careless_shots = shots.iter().filter(|shot| shot.is_careless()).count();
        Achievements {
            won: game.winner() == Some(Side::First),
            learned: goals.lesson.was_followed(game, &shots),
            careful: careless_shots <= goals.careless_shots,
        }
    }

    /// Returns whether each star is earned. A lost game earns none, and one with Hint or Odds only the first.
    pub fn earned(self, assisted: bool) -> [bool; 3] {
        let won_unaided = self.won && !assisted;
        [
            self.won,
            won_unaided && self.learned,
            won_unaided && self.careful,
        ]
    }

    pub fn stars(self, assisted: bool) -> u8 {
        self.earned(assisted).into_iter().map(u8::from).sum()
    }
}

/// One of the player's ordinary shots, with what they knew when they fired it.
struct PlayedShot {
    cell: Cell,
    intel: Intel,
    /// The cells on which ships could still lie.
    candidates: PerShipCells,
    /// Whether no shot of its volley follows up a hit. Only a volley's first shot has this set, so that it counts once.
    volley_ignores_hits: bool,
}

impl PlayedShot {
    fn is_careless(&self) -> bool {
        self.cannot_hit() || self.abandons_hit() || self.searches_beside_miss()
    }

    /// Returns whether the player was looking for a new ship, with no hit or echo to follow up.
    fn is_search(&self) -> bool {
        self.candidates.follow_ups.is_empty()
    }

    fn cannot_hit(&self) -> bool {
        !self.candidates.possible.contains(self.cell)
    }

    /// Returns whether some hit may or may not belong to a sunk ship. Such a hit is no reason to stay.
    fn is_wreck_in_doubt(&self) -> bool {
        let ship_count = self.intel.rules().ships().len();
        (0..ship_count).any(|ship| self.intel.wreck_places(ship).len() > 1)
    }

    fn abandons_hit(&self) -> bool {
        self.volley_ignores_hits && !self.is_search() && !self.is_wreck_in_doubt()
    }

    /// Returns whether two hits lay side by side, and the shot did not carry their line on.
    fn leaves_line(&self) -> bool {
        let hits = self.intel.live_hits();
        hits.sides().intersects(hits)
            && !self.candidates.line_ends.contains(self.cell)
            && !self.is_wreck_in_doubt()
    }

    fn searches_with_weapon_unused(&self) -> bool {
        // Sonar is left out, since it does most when it is kept for the last ships.
        self.is_search() && self.intel.stock().with(Weapon::Sonar, 0) != Stock::NONE
    }

    /// Returns whether the shot searched next to a miss, although there was somewhere else to search.
    fn searches_beside_miss(&self) -> bool {
        let beside_miss = self.intel.misses().sides();
        self.is_search()
            && beside_miss.contains(self.cell)
            && !self.candidates.possible.is_subset(beside_miss)
    }

    /// Returns whether the shot went above or below a hit, although it could have gone to the left or the right.
    fn follows_hit_vertically(&self) -> bool {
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
fn played_shots(game: &Game) -> Vec<PlayedShot> {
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

fn unsearched_middle_column(intel: &Intel) -> CellSet {
    let middle = intel.rules().cols() / 2;
    intel
        .unfired()
        .iter()
        .filter(|cell| cell.col == middle)
        .collect()
}

/// Returns the cells that have two other cells between them and any miss in their row or column.
fn far_from_misses(intel: &Intel) -> CellSet {
    let is_far = |cell: &Cell| {
        intel.misses().iter().all(|miss| {
            let rows = miss.row.abs_diff(cell.row);
            let cols = miss.col.abs_diff(cell.col);
            rows.min(cols) > 0 || rows.max(cols) > 2
        })
    };
    intel.unfired().iter().filter(is_far).collect()
}

/// Returns whether two thirds of the searching shots fell in an area, of those fired while a ship could lie there.
fn searched_mostly_in(shots: &[PlayedShot], area_of: impl Fn(&Intel) -> CellSet) -> bool {
    let mut searches = 0;
    let mut searches_in_area = 0;
    for shot in shots {
        let area = area_of(&shot.intel);
        if shot.is_search() && area.intersects(shot.candidates.possible) {
            searches += 1;
            if area.contains(shot.cell) {
                searches_in_area += 1;
            }
        }
    }
    3 * searches_in_area >= 2 * searches
}

/// Returns whether the player used this weapon, and every use reached enough open cells.
fn used_weapon_well(game: &Game, weapon: Weapon) -> bool {
    let mut was_used = false;
    for (volley_index, volley) in game.volleys().iter().enumerate() {
        let Some(strike) = volley.strike else {
            continue;
        };
        if volley.side != Side::First || strike.weapon() != weapon {
            continue;
        }
        let intel = game.history().before(volley_index).intel(Side::First);
        let open = intel.unfired() - intel.clear();
        let reached = strike.reach(game.rules());
        let open_reached = reached.iter().filter(|&&cell| open.contains(cell)).count();
        if open_reached < Lesson::minimum_reach(weapon) {
            return false;
        }
        was_used = true;
    }
    was_used
}
