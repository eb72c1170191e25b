//! Estimates how often a player uses a whole fleet again, as it was or mirrored.

use crate::engine::symmetry;
use crate::model::{CellSet, Fleet, Place, Rules};

// The ways in which a fleet can relate to earlier ones, as indexes into a table of counts.
const NEW: usize = 0;
const SAME: usize = 1;
const MIRRORED: usize = 2;
/// The pseudo-counts of new, same and mirrored fleets that are assumed for a stranger.
const PRIOR_COUNTS: [f64; 3] = [1.6, 0.3, 0.05];
/// The weight of each game relative to the game after it.
const DECAY: f64 = 0.85;

/// Returns the fleets that were new when they were played, and the fleets that may be used again, each with its cells
/// and its odds against a new fleet.
pub fn classify<'a>(
    rules: &Rules,
    past: &'a [Fleet],
) -> (Vec<&'a Fleet>, Vec<(CellSet, Fleet, f64)>) {
    let mut new_fleets = Vec::new();
    let mut seen = [0.0; 3];
    let images: Vec<Vec<Fleet>> = past.iter().map(|fleet| images(rules, fleet)).collect();
    for (game, fleet) in past.iter().enumerate() {
        let alike = |other: &Fleet| {
            fleet
                .places()
                .iter()
                .all(|place| other.places().contains(place))
        };
        let kind = if past[..game].iter().any(alike) {
            SAME
        } else if images[..game].iter().flatten().any(alike) {
            MIRRORED
        } else {
            NEW
        };
        if kind == NEW {
            new_fleets.push(fleet);
        }
        // The first fleet had no chance to be a repeat.
        if game > 0 {
            seen = seen.map(|games| games * 0.95);
            seen[kind] += 1.0;
        }
    }
    let odds = |kind: usize| (seen[kind] + PRIOR_COUNTS[kind]) / (seen[NEW] + PRIOR_COUNTS[NEW]);
    let mut share = 1.0 / (0..past.len()).fold(0.0, |sum, _| sum * DECAY + 1.0);
    let mut reused = Vec::new();
    for (fleet, images) in past.iter().zip(images).rev() {
        reused.push((fleet.cells(), fleet.clone(), odds(SAME) * share));
        let each = odds(MIRRORED) * share / images.len() as f64;
        reused.extend(images.into_iter().map(|image| (image.cells(), image, each)));
        share *= DECAY;
    }
    (new_fleets, reused)
}

/// Returns the fleet flipped and turned in every way that the board allows.
fn images(rules: &Rules, fleet: &Fleet) -> Vec<Fleet> {
    let image = |symmetry: usize| {
        let moved = |cell| symmetry::image(rules, symmetry, cell);
        let places = fleet
            .places()
            .iter()
            .filter_map(|place| Place::between(moved(place.start()), moved(place.end())));
        Fleet::new(rules, places.collect()).ok()
    };
    (1..symmetry::count(rules)).filter_map(image).collect()
}
