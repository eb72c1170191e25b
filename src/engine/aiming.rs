//! The entry point that chooses shots, for every level.

use super::all_placements::AllPlacements;
use super::position::Position;
use super::{EngineError, Level, admiral, density, heuristics, layouts};
use crate::model::{Cell, CellSet, Fleet, Intel};
use crate::random::Random;

/// The number of candidates to try when looking for a contradiction. With true answers, a layout is nearly always found
/// far sooner.
const CHECK_BUDGET: usize = 200_000;

/// The options for choosing shots.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Aiming<'a> {
    /// The level at which to play.
    pub level: Level,
    /// The seed of the random choices. It may stay the same for a whole game.
    pub seed: u32,
    /// The number of shots to fire at once.
    pub count: usize,
    /// The opponent's fleets in earlier games, oldest first. Only the admiral learns from them.
    pub past: &'a [Fleet],
}

impl Aiming<'_> {
    /// Returns the options for one shot at an opponent with no earlier games.
    pub fn new(level: Level, seed: u32) -> Self {
        Aiming {
            level,
            seed,
            count: 1,
            past: &[],
        }
    }
}

/// Returns up to `count` different cells not yet fired at, or none once every ship is sunk. It never fails on true
/// answers.
pub fn choose_shots(intel: &Intel, aiming: &Aiming) -> Result<Vec<Cell>, EngineError> {
    let all_placements = AllPlacements::of(intel.rules());
    let position = checked_position(&all_placements, intel)?;
    if position.groups.iter().all(|group| group.sunk) {
        return Ok(Vec::new());
    }
    let random = &mut random_for_turn(intel, aiming);
    let mut volley = Vec::new();
    if aiming.level == Level::Admiral {
        volley = admiral::aim(&position, intel, aiming.count, aiming.past, random);
    }
    Ok(fill_volley(volley, &position, intel, aiming, random))
}

/// Does what [`choose_shots`] does for the levels below the admiral, with far less time and code. The game must still
/// be on, and its answers must be true.
pub(crate) fn choose_shots_below_admiral(intel: &Intel, aiming: &Aiming) -> Vec<Cell> {
    let all_placements = AllPlacements::of(intel.rules());
    fill_volley(
        Vec::new(),
        &Position::new(&all_placements, intel),
        intel,
        aiming,
        &mut random_for_turn(intel, aiming),
    )
}

/// Builds the position, and fails if a short search proves that no layout explains it.
pub(super) fn checked_position<'a>(
    all_placements: &'a AllPlacements,
    intel: &Intel,
) -> Result<Position<'a>, EngineError> {
    let position = Position::new(all_placements, intel);
    if layouts::ruled_out(&position, CHECK_BUDGET) {
        return Err(EngineError::ruled_out(intel.rules()));
    }
    Ok(position)
}

/// Returns a generator that depends on the seed and on the number of shots fired.
fn random_for_turn(intel: &Intel, aiming: &Aiming) -> Random {
    Random::new(u64::from(aiming.seed) << 8 | intel.shots().len() as u64)
}

/// Adds shots to `volley`, one at a time, until it has `aiming.count` or no cell is left.
fn fill_volley(
    mut volley: Vec<Cell>,
    position: &Position,
    intel: &Intel,
    aiming: &Aiming,
    random: &mut Random,
) -> Vec<Cell> {
    let wrecked = intel.wreck_cells();
    let mut aimed: CellSet = volley.iter().copied().collect();
    while volley.len() < aiming.count {
        let choice = match aiming.level {
            Level::Easy => heuristics::aim_easy(position, intel, aimed, random),
            Level::Normal => heuristics::aim_normal(position, wrecked, aimed, random),
            // The admiral gets here only if its sampling of a very tight fleet found nothing to aim at.
            Level::Hard | Level::Admiral => density::aim(position, wrecked, aimed, random),
        };
        let Some(cell) = choice else { break };
        volley.push(cell);
        aimed.insert(cell);
    }
    volley
}
