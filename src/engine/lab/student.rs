//! The ways in which the fitter's games are played.

use super::Tastes;
use crate::engine::admiral::taste::Tasting;
use crate::engine::review::outlook::Outlook;
use crate::engine::{Aiming, Level, choose_plain_shots};
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// A way to choose shots.
#[derive(Clone, Copy, Debug)]
pub enum Student<'a> {
    /// The best known play, with these weights. Each likely cell is drawn in proportion to e to the power of its score
    /// over the temperature: at 0, only the best.
    Admiral(&'a Tastes, f64),
    /// A level below the admiral.
    Level(Level),
    /// Any cell that may hold a ship, in proportion to this power of its chance.
    Gambler(i32),
    /// Any even square while searching, and otherwise as the normal level.
    Checkerboard,
}

impl Student<'_> {
    /// The chance that it fires at each cell.
    pub(super) fn policy(
        self,
        outlook: &Outlook,
        tasting: &Tasting,
        random: &mut Random,
    ) -> Vec<(Cell, f64)> {
        let weigh = |cells: CellSet, weight: &dyn Fn(Cell) -> f64| -> Vec<(Cell, f64)> {
            let weights: Vec<f64> = cells.iter().map(weight).collect();
            let total: f64 = weights.iter().sum();
            cells
                .iter()
                .zip(weights)
                .map(|(cell, weight)| (cell, weight / total))
                .collect()
        };
        let even: CellSet = tasting
            .cues
            .live
            .iter()
            .filter(|cell| (cell.row + cell.col).is_multiple_of(2))
            .collect();
        match self {
            Student::Admiral(tastes, temperature) => match tasting.choose(tastes, random) {
                Some(best) if temperature > 0.0 && !tasting.likely.is_empty() => {
                    let top = tasting.score(tastes, best);
                    weigh(tasting.likely, &|cell| {
                        ((tasting.score(tastes, cell) - top) / temperature).exp()
                    })
                }
                best => best.map(|cell| (cell, 1.0)).into_iter().collect(),
            },
            Student::Level(level) => {
                let aiming = Aiming::new(level, random.below(1 << 24) as u32);
                choose_plain_shots(&outlook.intel, &aiming)
                    .into_iter()
                    .map(|cell| (cell, 1.0))
                    .collect()
            }
            Student::Gambler(power) => weigh(tasting.cues.live, &|cell| {
                tasting.cues.chance[cell].powi(power)
            }),
            Student::Checkerboard if outlook.is_searching() && !even.is_empty() => {
                weigh(even, &|_| 1.0)
            }
            Student::Checkerboard => Student::Level(Level::Normal).policy(outlook, tasting, random),
        }
    }
}
