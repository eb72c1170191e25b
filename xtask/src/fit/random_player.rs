//! Players with randomly drawn habits, since people make mistakes that no level does.

use battleship::engine::Level;
use battleship::model::{Cell, CellSet, Intel, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games;
use crate::strategies::{Strategy, has_damaged_ship, open_water};

/// A simulated person, who searches by a pattern.
pub struct RandomPlayer {
    /// They search every diagonal (1), every second (2) or every third (3), and then the rest.
    spacing: u8,
    /// The cell around which they order their search.
    centre: Cell,
    /// They work outwards from the centre (1), inwards to it (-1), or in no order (0).
    way: i16,
    /// The chance, at each shot of that search, that they follow up a hit.
    follow_up_chance: f64,
    /// Whether they pass over cells where no ship fits.
    careful: bool,
}

impl RandomPlayer {
    /// Draws a player at random.
    pub fn draw(rules: &Rules, random: &mut Random) -> RandomPlayer {
        let centre = Cell::new(
            random.random_range(0..rules.rows()),
            random.random_range(0..rules.cols()),
        );
        RandomPlayer {
            spacing: [1, 2, 2, 3][random.random_range(0..4_u32) as usize],
            centre,
            way: [-1, 0, 0, 1][random.random_range(0..4_u32) as usize],
            follow_up_chance: if random.random_ratio(3, 4) {
                1.0
            } else {
                random.random::<f64>().powi(2)
            },
            careful: random.random_ratio(2, 3),
        }
    }

    /// Returns the volleys that sink a shuffled fleet. Salvos are left to the normal level.
    pub fn hunt(&self, rules: &Rules, random: &mut Random) -> Vec<Vec<Shot>> {
        let fleet = games::shuffled(rules, random);
        games::finish(
            rules,
            &fleet,
            &[],
            &mut |intel, count| match self.search(intel, random) {
                Some(cell) if count == 1 => vec![cell],
                _ => Strategy::Level(Level::Normal).volley(intel, count, random),
            },
        )
    }

    /// Returns their next search shot, or `None` if they follow up a hit.
    fn search(&self, intel: &Intel, random: &mut Random) -> Option<Cell> {
        let open = open_water(intel);
        let choices = if self.careful && !open.is_empty() {
            open
        } else {
            intel.unfired()
        };
        let pattern: CellSet = choices
            .iter()
            .filter(|cell| (cell.row + cell.col).is_multiple_of(self.spacing))
            .collect();
        if has_damaged_ship(intel)
            && (pattern.is_empty() || random.random_bool(self.follow_up_chance))
        {
            return None;
        }
        let rank = |cell: &Cell| {
            let rows = cell.row.abs_diff(self.centre.row);
            let cols = cell.col.abs_diff(self.centre.col);
            self.way * i16::from(rows.max(cols))
        };
        let choices = if pattern.is_empty() { choices } else { pattern };
        choices
            .iter()
            .min_by_key(|cell| (rank(cell), random.random::<u32>()))
    }
}
