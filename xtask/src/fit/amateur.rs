//! Players with habits drawn by chance, since people slip in ways that no level does.

use battleship::engine::Level;
use battleship::model::{Cell, CellSet, Intel, Rules, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games;
use crate::styles::{Style, is_struck, open_water};

pub struct Amateur {
    /// They search every diagonal, every second or every third, and then the rest.
    spacing: u8,
    /// They work outwards from this cell (1), inwards to it (-1), or in no order (0).
    focus: (Cell, i16),
    /// The chance, at each shot of that search, that they follow up a hit.
    heed: f64,
    /// Whether they pass over cells where no ship fits.
    careful: bool,
}

impl Amateur {
    pub fn any(rules: &Rules, random: &mut Random) -> Amateur {
        let centre = Cell::new(
            random.random_range(0..rules.rows()),
            random.random_range(0..rules.cols()),
        );
        Amateur {
            spacing: [1, 2, 2, 3][random.random_range(0..4_u32) as usize],
            focus: (
                centre,
                [-1, 0, 0, 1][random.random_range(0..4_u32) as usize],
            ),
            heed: if random.random_ratio(3, 4) {
                1.0
            } else {
                random.random::<f64>().powi(2)
            },
            careful: random.random_ratio(2, 3),
        }
    }

    /// The volleys that sink a shuffled fleet. A salvo is the normal level's.
    pub fn hunt(&self, rules: &Rules, random: &mut Random) -> Vec<Vec<Shot>> {
        let fleet = games::shuffled(rules, random);
        games::finish(
            rules,
            &fleet,
            &[],
            &mut |intel, count| match self.search(intel, random) {
                Some(cell) if count == 1 => vec![cell],
                _ => Style::Level(Level::Normal).volley(intel, count, random),
            },
        )
    }

    /// None if they follow up a hit.
    fn search(&self, intel: &Intel, random: &mut Random) -> Option<Cell> {
        let open = open_water(intel);
        let choices = if self.careful && !open.is_empty() {
            open
        } else {
            intel.unfired()
        };
        let net: CellSet = choices
            .iter()
            .filter(|cell| (cell.row + cell.col).is_multiple_of(self.spacing))
            .collect();
        if is_struck(intel) && (net.is_empty() || random.random_bool(self.heed)) {
            return None;
        }
        let (centre, way) = self.focus;
        let rank = |cell: &Cell| {
            way * i16::from(
                cell.row
                    .abs_diff(centre.row)
                    .max(cell.col.abs_diff(centre.col)),
            )
        };
        let choices = if net.is_empty() { choices } else { net };
        choices
            .iter()
            .min_by_key(|cell| (rank(cell), random.random::<u32>()))
    }
}
