//! Chooses one shot by weighing each likely cell's [cues](super::cues) beside its chance.
//!
//! The likeliest cell is short-sighted. A shot also searches, tells more or less, and leaves water that is easy or hard
//! to search later. The weights were fitted by self-play: docs/engine.md has the method.

use super::cues::{CUES, Cues};
use super::plan::Plan;
use crate::engine::arithmetic::logarithm;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// The columns of [`WEIGHTS`].
#[derive(Clone, Copy)]
enum Taste {
    /// Searching for three or more ships, and for fewer.
    Early,
    Late,
    Struck,
    /// Where ships keep apart.
    SearchingApart,
    StruckApart,
}

/// What each cue adds to the logarithm of a cell's chance, in hundredths.
#[rustfmt::skip]
const WEIGHTS: [[i16; 5]; CUES] = [
    [470, 260, 175, -95,  50], // A hit would be on a short ship.
    [ 36,  21,  24,   5,   6], // A hit would leave the ship's place in doubt, so probing it searches too.
    [  0,   0,  36,   0,   5], // A hit would sink the ship.
    [ 76,   7,  56,   8,   4], // Hidden ships are dense here,
    [-10,  33,  25,  20, -22], // beside it,
    [-44, -36, -34, -25, -34], // at its corners,
    [-12,  27, -24,   8,   0], // and two cells away.
    [ 44,  52,  30,  -7,  -8], // The cells beside it may hold a ship.
    [ 57, 118,   0,  34,   0], // The planned search is likely to get as far as this cell.
    [ 27,  28,   0,   5,   0], // It is in the plan's net.
];

/// No cue makes up for having less than this share of the best chance.
const LEAST_SEARCHING: f64 = 0.25;
const LEAST_STRUCK: f64 = 0.4;

pub fn choose(position: &Position, chances: &[f64], searching: bool, random: &mut Random) -> Option<Cell> {
    let Some(taste) = Taste::of(position, searching) else {
        return position.chances(chances).best(position.unfired, random);
    };
    let plan = searching.then(|| Plan::new(position, chances));
    if let Some(&(first, _)) = plan.as_ref().filter(|_| position.ships() == 1).and_then(|plan| plan.steps.first()) {
        return Some(first);
    }
    let cues = Cues::new(position, chances, plan.as_ref());
    let best = cues.chance.highest(position.unfired);
    // A sure hit costs nothing and may tell something.
    if !(1e-9..0.999).contains(&best) {
        return cues.chance.best(position.unfired, random);
    }
    let least = best * if searching { LEAST_SEARCHING } else { LEAST_STRUCK };
    let (mut scores, mut likely) = (Scores::ZERO, CellSet::EMPTY);
    for cell in position.unfired.iter().filter(|&cell| cues.chance[cell] > least) {
        // Scores may not be negative.
        scores[cell] = 30.0 + logarithm(cues.chance[cell]);
        for (cue, weights) in cues.at(cell).into_iter().zip(&WEIGHTS) {
            scores[cell] += cue * f64::from(weights[taste as usize]) / 100.0;
        }
        likely.insert(cell);
    }
    scores.best(likely, random)
}

impl Taste {
    /// None while one-cell ships hide: most of the board is then fired at anyway, and no cue beats the plain chance.
    fn of(position: &Position, searching: bool) -> Option<Taste> {
        let afloat = position.squads.iter().filter(|squad| !squad.sunk);
        Some(match (position.atlas.rules.touching(), searching) {
            _ if position.squads.last()?.length == 1 => return None,
            (true, true) if afloat.map(|squad| squad.count).sum::<u8>() > 2 => Taste::Early,
            (true, true) => Taste::Late,
            (true, false) => Taste::Struck,
            (false, true) => Taste::SearchingApart,
            (false, false) => Taste::StruckApart,
        })
    }
}
