//! What the missions teach, and whether a game followed it.

use super::played_shot::PlayedShot;
use crate::engine::edge_cells;
use crate::model::{Cell, CellSet, Game, Intel, Side, Weapon};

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

    pub(super) fn was_followed(self, game: &Game, shots: &[PlayedShot]) -> bool {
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
