//! Par, which is what the best known play averages, and the measured means of the levels.

use super::analysis::Analysis;
use super::value::Value;
use super::{hundredths, in_shots, weapons};
use crate::engine::EngineError;
use crate::engine::all_placements::AllPlacements;
use crate::engine::fitted::LEVELS;
use crate::model::{Intel, Preset, Rules, RulesSetup, Stock};

/// Returns what the best known play averages. It is measured for the presets. Otherwise it is the value of the empty
/// board, or a preset's par less what the weapons save.
pub fn par(rules: &Rules) -> Result<i32, EngineError> {
    if let Some((_, par)) = measured(rules) {
        return Ok(par);
    }
    if let Some((_, par)) = measured(&unarmed(rules)) {
        let misses = in_shots(par) - rules.ship_cells() as f64;
        return Ok(par - hundredths(weapons::saving(rules, rules.weapons(), misses)));
    }
    rules.check_fit()?;
    let all_placements = AllPlacements::of(rules);
    let opening = Analysis::new(&all_placements, Intel::from_true_answers(rules, Vec::new()));
    Ok(hundredths(Value::of(&opening).shots))
}

/// Returns the mean shots, and so the skill score, of each [level](crate::engine::Level::ALL) on shuffled fleets. Only
/// the presets have been measured.
pub fn level_scores(rules: &Rules) -> Option<[i32; 4]> {
    let (scores, _) = measured(rules)?;
    Some(scores)
}

/// Returns the mean of each level, and par, if these rules are a preset's.
fn measured(rules: &Rules) -> Option<([i32; 4], i32)> {
    let name = Preset::of(rules)?.name();
    let &(_, scores, par) = LEVELS.iter().find(|(preset, ..)| *preset == name)?;
    Some((scores, par))
}

/// Returns these rules without their weapons.
pub(super) fn unarmed(rules: &Rules) -> Rules {
    let setup = RulesSetup {
        weapons: Stock::NONE,
        ..rules.setup().clone()
    };
    Rules::new(setup).unwrap_or_else(|_| rules.clone())
}
