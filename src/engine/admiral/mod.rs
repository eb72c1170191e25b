//! The admiral. To aim, it forms a belief about where the ships are, and then chooses in the way that suits the moment.

pub mod cues;
mod drills;
pub mod endgame;
mod gunnery;
mod hide;
mod leanings;
mod nets;
pub mod plan;
mod repeats;
pub mod taste;
mod timetable;
pub mod volley;
pub mod worlds;

pub use hide::{gain_by_hiding, hide};
pub use timetable::HUNTS;
use worlds::Worlds;

use super::Aiming;
use super::atlas::Atlas;
use super::belief::{Belief, Leanings};
use super::habits::Habits;
use super::position::Position;
use super::scores::Scores;
use crate::model::{Cell, Fleet, Intel, Strike, Weapon};
use crate::random::Random;

/// The most layouts to look ahead over. While searching, the plan does better on more than a few.
const ENDGAME_SEARCHING: usize = 100;
const ENDGAME_STRUCK: usize = 300;
/// The endgame knows nothing of fleets used again, so it gives way once one is this likely.
const LIKELY_REPEAT: f64 = 0.1;

/// Where the admiral thinks the ships are, from the answers and the opponent's earlier fleets.
struct Opinion {
    belief: Belief,
    leanings: Leanings,
    /// The chance that an earlier fleet is being used again.
    repeat: f64,
}

impl Opinion {
    fn form(
        position: &Position,
        intel: &Intel,
        past: &[Fleet],
        random: &mut Random,
    ) -> Option<Opinion> {
        let habits = Habits::of(position.atlas, past);
        let leanings = leanings::of(position, &habits);
        let mut belief = Belief::new(position, &leanings, random)?;
        let repeat = repeats::expect(&mut belief, position, intel, &habits);
        Some(Opinion {
            belief,
            leanings,
            repeat,
        })
    }
}

/// Empty if no way to cover the hits was found.
pub fn aim(
    position: &Position,
    intel: &Intel,
    count: usize,
    past: &[Fleet],
    random: &mut Random,
) -> Vec<Cell> {
    let Some(Opinion {
        belief,
        leanings,
        repeat,
    }) = Opinion::form(position, intel, past, random)
    else {
        return Vec::new();
    };
    if count != 1 {
        return volley::choose(position, &belief.chances, count, random);
    }
    let searching = taste::is_searching(position, &belief.chances);
    let endgame = if searching {
        ENDGAME_SEARCHING
    } else {
        ENDGAME_STRUCK
    };
    let shot = if repeat < LIKELY_REPEAT
        && let Some(worlds) = Worlds::list(position, &leanings, endgame)
    {
        endgame::best_shot(&worlds)
    } else {
        taste::choose(position, &belief.chances, searching, random)
    };
    shot.into_iter().collect()
}

/// Where to use this weapon, if anywhere is worth the turn.
pub fn strike(
    position: &Position,
    intel: &Intel,
    weapon: Weapon,
    aiming: &Aiming,
    random: &mut Random,
) -> Option<Strike> {
    let Opinion { belief, .. } = Opinion::form(position, intel, aiming.past, random)?;
    gunnery::choose(position, &belief.chances, weapon, aiming, random)
}

/// The chance that it gives each cell before a shot is fired.
pub fn expectation(atlas: &Atlas, past: &[Fleet]) -> Scores {
    let intel = Intel::from_true_answers(&atlas.rules, Vec::new());
    let position = Position::new(atlas, &intel);
    let opinion = Opinion::form(&position, &intel, past, &mut Random::new(0));
    opinion.map_or(Scores::ZERO, |opinion| {
        position.chances(&opinion.belief.chances)
    })
}
