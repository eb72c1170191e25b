use super::atlas::Atlas;
use super::position::Position;
use super::{EngineError, Level, admiral, casual, density, layouts};
use crate::model::{Cell, CellSet, Fleet, Intel};
use crate::random::Random;

/// Spots to try in search of a contradiction. True answers nearly always show a layout far sooner.
const CHECK_BUDGET: usize = 200_000;

/// How to choose shots.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Aiming<'a> {
    /// How well to play.
    pub level: Level,
    /// May stay the same for a whole game.
    pub seed: u32,
    /// How many shots to fire at once.
    pub count: usize,
    /// The opponent's fleets in earlier games, oldest first. Only the admiral learns from them.
    pub past: &'a [Fleet],
}

impl Aiming<'_> {
    /// One shot, at an opponent never met before.
    pub fn new(level: Level, seed: u32) -> Self {
        Aiming {
            level,
            seed,
            count: 1,
            past: &[],
        }
    }
}

/// Up to `count` different cells not yet fired at, or none once every ship is sunk. It never fails on true answers.
pub fn choose_shots(intel: &Intel, aiming: &Aiming) -> Result<Vec<Cell>, EngineError> {
    let atlas = Atlas::of(intel.rules());
    let position = checked(&atlas, intel)?;
    if position.squads.iter().all(|squad| squad.sunk) {
        return Ok(Vec::new());
    }
    let random = &mut chance_for(intel, aiming);
    let mut volley = Vec::new();
    if aiming.level == Level::Admiral {
        volley = admiral::aim(&position, intel, aiming.count, aiming.past, random);
    }
    Ok(fill_volley(volley, &position, intel, aiming, random))
}

/// [`choose_shots`] below the admiral, in a game that is still on and whose answers are true. It needs little time or code.
pub(crate) fn choose_plain_shots(intel: &Intel, aiming: &Aiming) -> Vec<Cell> {
    let atlas = Atlas::of(intel.rules());
    fill_volley(
        Vec::new(),
        &Position::new(&atlas, intel),
        intel,
        aiming,
        &mut chance_for(intel, aiming),
    )
}

/// The position, unless a short search proves that no layout explains it.
pub(super) fn checked<'a>(atlas: &'a Atlas, intel: &Intel) -> Result<Position<'a>, EngineError> {
    let position = Position::new(atlas, intel);
    if layouts::ruled_out(&position, CHECK_BUDGET) {
        Err(EngineError::ruled_out(intel.rules()))
    } else {
        Ok(position)
    }
}

fn chance_for(intel: &Intel, aiming: &Aiming) -> Random {
    Random::new(u64::from(aiming.seed) << 8 | intel.shots().len() as u64)
}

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
            Level::Easy => casual::aim_easy(position, intel, aimed, random),
            Level::Normal => casual::aim_normal(position, wrecked, aimed, random),
            // The admiral gets here only if its sampling of a very tight fleet found nothing to aim at.
            Level::Hard | Level::Admiral => density::aim(position, wrecked, aimed, random),
        };
        let Some(cell) = choice else { break };
        volley.push(cell);
        aimed.insert(cell);
    }
    volley
}
