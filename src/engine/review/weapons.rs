//! The coach's view of weapons: what a stock is worth, when the best known play uses one, and what a strike costs.

use super::analysis::Analysis;
use super::{Explanation, FAULT_THRESHOLD, Reason, hundredths};
use crate::engine::admiral::weapon_aim;
use crate::engine::weapons::{Targets, timing};
use crate::engine::{Aiming, Level};
use crate::model::{CellSet, Rules, Stock, Strike, Weapon};
use crate::random::Random;

/// The shots that a bomb saves in a long search. This and the next two are from the benchmark of weapons.
const BOMB_SAVES: f64 = 3.0;
/// The shots that a torpedo saves in a long search, for each cell of a line.
const TORPEDO_SAVES_PER_CELL: f64 = 0.32;
/// The shots that one use of sonar saves in a long search.
const SONAR_SAVES: f64 = 1.6;
/// However many weapons there are, they save at most this share of the misses to come.
const MOST_SAVED: f64 = 0.85;
/// A target that is worth this share of the best known play's is as good, since worth is only a rough guide.
const CLOSE_ENOUGH: f64 = 0.85;

/// Returns how many of the `misses` that plain shots would need are saved by using this stock well. A long search gets
/// the full worth of each weapon, and the saving levels off in a short one.
pub fn saving(rules: &Rules, stock: Stock, misses: f64) -> f64 {
    if stock == Stock::NONE || misses <= 0.0 {
        return 0.0;
    }
    let line = f64::from(rules.rows().max(rules.cols()));
    let full = BOMB_SAVES * f64::from(stock.count(Weapon::Bomb))
        + TORPEDO_SAVES_PER_CELL * line * f64::from(stock.count(Weapon::Torpedo))
        + SONAR_SAVES * f64::from(stock.count(Weapon::Sonar));
    let most = MOST_SAVED * misses;
    full * most / (full * full + most * most).sqrt()
}

/// Returns the strike that the best known play makes in place of `count` shots, if now is the time for one.
pub fn best_strike(analysis: &Analysis, count: usize) -> Option<Strike> {
    let intel = &analysis.intel;
    Weapon::ALL.iter().find_map(|&weapon| {
        let is_due = intel.stock().count(weapon) > 0
            && timing::is_due(weapon, intel, Level::Admiral, &mut Random::new(0));
        if is_due {
            aim(analysis, &analysis.chances, weapon, count)
        } else {
            None
        }
    })
}

fn aim(analysis: &Analysis, chances: &[f64], weapon: Weapon, count: usize) -> Option<Strike> {
    let aiming = Aiming {
        count,
        ..Aiming::new(Level::Admiral, 0)
    };
    let random = &mut Random::new(0);
    weapon_aim::choose(&analysis.position, chances, weapon, &aiming, random)
}

/// Returns an explanation that points at the open cells that a strike could reach.
pub fn explain(reason: Reason, analysis: &Analysis, strike: Strike) -> Explanation {
    reason.with_cells(open_reach(analysis, strike))
}

/// Returns the cells not yet fired at that a strike could reach.
pub fn open_reach(analysis: &Analysis, strike: Strike) -> CellSet {
    let reach = strike.reach(analysis.intel.rules());
    analysis.position.unfired & reach.into_iter().collect()
}

/// The result of comparing a strike with what else could have been done.
#[derive(Clone, Copy)]
pub struct StrikeCost {
    /// The cost, in hundredths of a shot.
    pub cost: i32,
    pub reason: Reason,
    /// A better use of the same weapon, if the fault was in the aim.
    pub better: Option<Strike>,
}

/// Judges a strike's aim and its timing. `worth_if_kept` is what its weapon would save if it were used well.
pub fn cost_of(analysis: &Analysis, strike: Strike, worth_if_kept: f64) -> StrikeCost {
    // A hit can wait a turn, so a weapon may be judged as a search for the other ships. Sonar is good for nothing else.
    let mut hidden_chances = analysis.chances.clone();
    for group in &analysis.position.groups {
        hidden_chances[group.damaged.clone()].fill(0.0);
    }
    let mut judged = cost_of_aim(analysis, &hidden_chances, strike, worth_if_kept);
    if strike.weapon() == Weapon::Sonar {
        let cost = hundredths(worth_if_kept * earliness_of_sonar(analysis));
        if cost > judged.cost {
            judged = StrikeCost {
                cost,
                reason: Reason::WeaponEarly,
                better: None,
            };
        }
    } else if !analysis.position.open_hits.is_empty() {
        let as_follow_up = cost_of_aim(analysis, &analysis.chances, strike, worth_if_kept);
        if as_follow_up.cost <= judged.cost {
            judged = as_follow_up;
        }
    }
    if judged.cost < FAULT_THRESHOLD {
        judged.reason = Reason::WeaponWellUsed;
        judged.better = None;
    }
    judged
}

/// Compares a strike with the best target of its weapon or, if no target is worth the turn, with a plain shot.
fn cost_of_aim(
    analysis: &Analysis,
    chances: &[f64],
    strike: Strike,
    worth_if_kept: f64,
) -> StrikeCost {
    let targets = Targets {
        position: &analysis.position,
        weapon: strike.weapon(),
        aiming: &Aiming::new(Level::Admiral, 0),
        gains: &weapon_aim::gains(&analysis.position, chances),
    };
    let worth = |strike| targets.worth_of_reach(open_reach(analysis, strike));
    let shortfall = |best: f64| 1.0 - (worth(strike) / best.max(1e-9)).min(1.0);
    match aim(analysis, chances, strike.weapon(), 1) {
        // A strike that finds nothing out loses the weapon's worth, and the turn as well.
        Some(best) => StrikeCost {
            cost: hundredths((worth_if_kept + 1.0) * shortfall(CLOSE_ENOUGH * worth(best))),
            reason: Reason::WeaponMisaimed,
            better: Some(best),
        },
        None => StrikeCost {
            cost: hundredths(worth_if_kept + shortfall(targets.worth_of_best_shot())),
            reason: Reason::WeaponWasted,
            better: None,
        },
    }
}

/// Returns the share of its worth that sonar loses by being used now. It loses none until one ship more is afloat than
/// the best known play waits for.
fn earliness_of_sonar(analysis: &Analysis) -> f64 {
    let groups = analysis.position.groups_afloat();
    let afloat: u8 = groups.map(|group| group.count).sum();
    let allowed = timing::ships_for_sonar(analysis.intel.stock()) + 1;
    f64::from(afloat.saturating_sub(allowed)) / f64::from(afloat.max(1))
}
