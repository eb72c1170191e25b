//! Fleets that a player uses again, as they were or mirrored.

use crate::engine::mirror;
use crate::model::{CellSet, Fleet, Place, Rules};

/// How a fleet relates to earlier ones.
const NEW: usize = 0;
const SAME: usize = 1;
const MIRRORED: usize = 2;
/// What is expected of a stranger, as if seen in so many games.
const EXPECTED: [f64; 3] = [1.6, 0.3, 0.05];
/// How much less each game counts than the next.
const FADING: f64 = 0.85;

/// The fleets that were new when played, and the fleets that may come again with their odds against a new one.
pub fn sort_out<'a>(
    rules: &Rules,
    past: &'a [Fleet],
) -> (Vec<&'a Fleet>, Vec<(CellSet, Fleet, f64)>) {
    let (mut fresh, mut seen) = (Vec::new(), [0.0; 3]);
    let images: Vec<Vec<Fleet>> = past.iter().map(|fleet| images(rules, fleet)).collect();
    for (game, fleet) in past.iter().enumerate() {
        let alike = |other: &Fleet| {
            fleet
                .places()
                .iter()
                .all(|place| other.places().contains(place))
        };
        let kind = match () {
            () if past[..game].iter().any(alike) => SAME,
            () if images[..game].iter().flatten().any(alike) => MIRRORED,
            () => NEW,
        };
        if kind == NEW {
            fresh.push(fleet);
        }
        // The first fleet had no chance to be a repeat.
        if game > 0 {
            seen = seen.map(|games| games * 0.95);
            seen[kind] += 1.0;
        }
    }
    let odds = |kind: usize| (seen[kind] + EXPECTED[kind]) / (seen[NEW] + EXPECTED[NEW]);
    let mut share = 1.0 / (0..past.len()).fold(0.0, |sum, _| sum * FADING + 1.0);
    let mut repeats = Vec::new();
    for (fleet, images) in past.iter().zip(images).rev() {
        repeats.push((fleet.cells(), fleet.clone(), odds(SAME) * share));
        let each = odds(MIRRORED) * share / images.len() as f64;
        repeats.extend(images.into_iter().map(|image| (image.cells(), image, each)));
        share *= FADING;
    }
    (fresh, repeats)
}

/// The fleet flipped and turned in every way that the board allows.
fn images(rules: &Rules, fleet: &Fleet) -> Vec<Fleet> {
    let image = |symmetry: usize| {
        let moved = |cell| mirror::image(rules, symmetry, cell);
        let places = fleet
            .places()
            .iter()
            .filter_map(|place| Place::between(moved(place.start()), moved(place.end())));
        Fleet::new(rules, places.collect()).ok()
    };
    (1..mirror::count(rules)).filter_map(image).collect()
}
