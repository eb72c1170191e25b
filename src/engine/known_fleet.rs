//! Tells whether the admiral has seen a fleet before. It needs little time or code, so the page calls it directly.

use super::habits::FLEETS_REMEMBERED;
use super::symmetry;
use crate::model::{Fleet, Place, Rules};

/// An earlier fleet that the admiral will try again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownFleet {
    /// The number of games since it was used, which is 1 for the latest fleet.
    pub games_ago: usize,
    /// Whether it has been flipped or turned since.
    pub mirrored: bool,
}

impl KnownFleet {
    /// Finds the latest use of `fleet` among the fleets that the admiral remembers of `past`, which is oldest first. An
    /// exact match is preferred to a mirrored one.
    pub fn of(rules: &Rules, past: &[Fleet], fleet: &Fleet) -> Option<KnownFleet> {
        (0..symmetry::count(rules)).find_map(|symmetry| {
            let moved = |cell| symmetry::image(rules, symmetry, cell);
            let holds = |earlier: &Fleet, place: &Place| {
                Place::between(moved(place.start()), moved(place.end()))
                    .is_some_and(|at| earlier.places().contains(&at))
            };
            let alike = |earlier: &Fleet| fleet.places().iter().all(|place| holds(earlier, place));
            let back = past.iter().rev().take(FLEETS_REMEMBERED).position(alike)?;
            Some(KnownFleet {
                games_ago: back + 1,
                mirrored: symmetry > 0,
            })
        })
    }
}
