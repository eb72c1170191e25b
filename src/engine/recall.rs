//! Whether the admiral has seen a fleet before. It needs little time or code, so the page asks it directly.

use super::habits::REMEMBERED;
use super::mirror;
use crate::model::{Fleet, Place, Rules};

/// An earlier fleet that the admiral will try again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownFleet {
    /// 1 for the latest fleet.
    pub games_ago: usize,
    /// Whether it has been flipped or turned since.
    pub mirrored: bool,
}

impl KnownFleet {
    /// The latest use of this fleet among those that the admiral remembers of `past`, which is oldest first. A use as
    /// it lies now comes before a mirrored one.
    pub fn of(rules: &Rules, past: &[Fleet], fleet: &Fleet) -> Option<KnownFleet> {
        (0..mirror::count(rules)).find_map(|symmetry| {
            let moved = |cell| mirror::image(rules, symmetry, cell);
            let holds = |earlier: &Fleet, place: &Place| {
                Place::between(moved(place.start()), moved(place.end()))
                    .is_some_and(|at| earlier.places().contains(&at))
            };
            let alike = |earlier: &Fleet| fleet.places().iter().all(|place| holds(earlier, place));
            let back = past.iter().rev().take(REMEMBERED).position(alike)?;
            Some(KnownFleet {
                games_ago: back + 1,
                mirrored: symmetry > 0,
            })
        })
    }
}
