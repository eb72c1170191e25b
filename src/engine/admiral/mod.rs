//! The admiral. It forms a Bayesian belief about where the ships are, and then aims by an endgame search or by a fitted
//! policy.

pub mod endgame;
pub mod endgame_layouts;
pub mod features;
mod hide;
mod hitting_sets;
pub mod policy;
mod prior;
mod reused_fleets;
mod rollouts;
pub mod salvo;
pub mod search_plan;
mod shot_times;
pub mod weapon_aim;

use endgame_layouts::EndgameLayouts;
pub use hide::{gain_by_hiding, hide};
pub use shot_times::HUNTS_REMEMBERED;

use super::Aiming;
use super::all_placements::AllPlacements;
use super::belief::{Belief, Prior};
use super::habits::Habits;
use super::position::Position;
use super::scores::CellScores;
use crate::model::{Cell, Fleet, Intel, Strike, Weapon};
use crate::random::Random;

/// The most layouts for an endgame search while no ship is damaged. With more, the search plan does better.
const ENDGAME_SEARCHING: usize = 100;
/// The most layouts for an endgame search while a ship is damaged.
const ENDGAME_TARGETING: usize = 300;
/// The endgame search ignores reused fleets, so it is skipped once a reused fleet is this likely.
const LIKELY_REUSE: f64 = 0.1;

/// The admiral's belief, given this game's answers and the opponent's earlier fleets.
struct Posterior {
    belief: Belief,
    prior: Prior,
    /// The chance that an earlier fleet is being used again.
    reuse_chance: f64,
}

impl Posterior {
    /// Returns `None` if no way to cover the hits was found.
    fn new(
        position: &Position,
        intel: &Intel,
        past: &[Fleet],
        random: &mut Random,
    ) -> Option<Posterior> {
        let habits = Habits::of(position.all_placements, past);
        let prior = prior::from_habits(position, &habits);
        let mut belief = Belief::new(position, &prior, random)?;
        let reuse_chance = reused_fleets::mix_in(&mut belief, position, intel, &habits);
        Some(Posterior {
            belief,
            prior,
            reuse_chance,
        })
    }
}

/// Returns up to `count` cells to fire at, or none if no way to cover the hits was found.
pub fn aim(
    position: &Position,
    intel: &Intel,
    count: usize,
    past: &[Fleet],
    random: &mut Random,
) -> Vec<Cell> {
    let Some(Posterior {
        belief,
        prior,
        reuse_chance,
    }) = Posterior::new(position, intel, past, random)
    else {
        return Vec::new();
    };
    if count != 1 {
        return salvo::choose(position, &belief.chances, count, random);
    }
    let searching = policy::is_searching(position, &belief.chances);
    let most_layouts = if searching {
        ENDGAME_SEARCHING
    } else {
        ENDGAME_TARGETING
    };
    let shot = if reuse_chance < LIKELY_REUSE
        && let Some(endgame_layouts) = EndgameLayouts::list(position, &prior, most_layouts)
    {
        endgame::best_shot(&endgame_layouts)
    } else {
        policy::choose(position, &belief.chances, searching, random)
    };
    shot.into_iter().collect()
}

/// Returns where to use this weapon, or `None` if no target is worth the turn.
pub fn strike(
    position: &Position,
    intel: &Intel,
    weapon: Weapon,
    aiming: &Aiming,
    random: &mut Random,
) -> Option<Strike> {
    let Posterior { belief, .. } = Posterior::new(position, intel, aiming.past, random)?;
    weapon_aim::choose(position, &belief.chances, weapon, aiming, random)
}

/// Returns the chance that the admiral gives each cell before any shot is fired.
pub fn opening_chances(all_placements: &AllPlacements, past: &[Fleet]) -> CellScores {
    let intel = Intel::from_true_answers(&all_placements.rules, Vec::new());
    let position = Position::new(all_placements, &intel);
    let posterior = Posterior::new(&position, &intel, past, &mut Random::new(0));
    match posterior {
        Some(posterior) => position.sum_by_cell(&posterior.belief.chances),
        None => CellScores::ZERO,
    }
}
