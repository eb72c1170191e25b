//! The luck of an answer, as a control variate: the mean value over all possible answers, less the value after the real
//! one. Whatever the errors of the value, luck averages to 0, which is what makes the score fair.

use super::analysis::Analysis;
use super::review_odds::{OddsSource, ReviewOdds};
use super::value::Value;
use super::{answers, as_share};
use crate::engine::EngineError;
use crate::engine::coach::CERTAIN;
use crate::model::{Answer, Cell, CellSet, Shot, Sounding};

/// What one shot's possible answers were worth, in shots.
pub struct ShotLuck {
    /// What the real answer saved (above 0) or cost.
    pub luck: f64,
    /// What the weapons that are left will save after the shot, on average over its answers.
    pub saved_by_weapons: f64,
}

/// Returns the luck of a shot. `next` is the position after its real answer.
pub fn of_shot(odds: &ReviewOdds, shot: Shot, next: &Analysis) -> ShotLuck {
    let real = Value::of(next);
    let mut result = ShotLuck {
        luck: 0.0,
        saved_by_weapons: real.saved_by_weapons,
    };
    for (answer, chance) in answers::possible(odds.analysis, &odds.by_candidate, shot.cell) {
        if answer != shot.answer {
            let other = Value::of(&odds.analysis.after(Shot { answer, ..shot }));
            result.luck += chance * (other.shots - real.shots);
            result.saved_by_weapons += chance * (other.saved_by_weapons - real.saved_by_weapons);
        }
    }
    result
}

/// Returns the luck of what sonar said, and the position after it. `echo_chance` was the chance of an echo.
pub fn of_sonar<'a>(
    analysis: &Analysis<'a>,
    centre: Cell,
    found: bool,
    echo_chance: f64,
) -> (f64, Analysis<'a>) {
    let after = |found| {
        let intel = &analysis.intel;
        let sounding = Sounding::new(centre, intel.shots().len(), found);
        let soundings = [intel.soundings(), &[sounding]].concat();
        let intel = intel.clone().with_true_soundings(soundings);
        Analysis::new(analysis.position.all_placements, intel)
    };
    let next = after(found);
    let other_chance = if found {
        1.0 - echo_chance
    } else {
        echo_chance
    };
    let mut luck = 0.0;
    if other_chance > 1e-4 {
        luck = other_chance * (Value::of(&after(!found)).shots - Value::of(&next).shots);
    }
    (luck, next)
}

/// Returns the chance that some of these open cells holds a ship, by the chain rule: each is weighed as if those before
/// it had been misses.
pub fn chance_of_any(
    odds_of: OddsSource,
    analysis: &Analysis,
    cells: CellSet,
) -> Result<f64, EngineError> {
    let mut all_empty = 1.0;
    let mut supposed = None;
    for cell in cells.iter() {
        let position = supposed.as_ref().unwrap_or(analysis);
        let chance = odds_of(position)?.chance(cell);
        if chance == CERTAIN {
            return Ok(1.0);
        }
        if chance > 0 {
            all_empty *= 1.0 - as_share(chance);
            let answer = Answer::Miss;
            supposed = Some(position.after(Shot { cell, answer }));
        }
    }
    Ok(1.0 - all_empty)
}
