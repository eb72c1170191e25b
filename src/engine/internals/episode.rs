//! Plays one training episode, and records everything that the fitter learns from.

use super::{Agent, COST_INPUTS, FEATURE_COUNT, Feature, Phase, PositionSummary};
use crate::engine::admiral::policy::Policy;
use crate::engine::all_placements::AllPlacements;
use crate::engine::arithmetic::logarithm;
use crate::engine::review::analysis::Analysis;
use crate::engine::review::answers;
use crate::engine::review::cost::ShotCosts;
use crate::engine::review::review_odds::ReviewOdds;
use crate::model::{Cell, Fleet, Intel, Rules, Shot};
use crate::random::Random;

/// The record of one shot.
pub struct Step {
    /// The position before the shot.
    pub before: PositionSummary,
    /// The position after each possible answer, with its chance. The real answer's comes first.
    pub after: Vec<(f32, PositionSummary)>,
    /// The cost network's inputs for the cell fired at and for the best known play's cell, if those differ.
    pub deviation: Option<Box<[[f32; COST_INPUTS]; 2]>>,
    /// The policy gradient, if the admiral's policy drew the shot.
    pub gradient: Option<PolicyGradient>,
}

/// The gradient of the logarithm of a shot's probability: its features minus their mean over the shots that might have
/// been drawn.
pub struct PolicyGradient {
    /// The phase whose weights drew the shot.
    pub phase: Phase,
    /// A term for each feature, and a last one for the logarithm of the cell's chance.
    pub features: [f64; FEATURE_COUNT + 1],
}

/// Hunts a fleet one shot at a time, up to the endgame. The agent fires `share` of the shots. The best known play fires
/// the rest, and replaces any shot that could not hit.
pub fn play_episode(
    rules: &Rules,
    fleet: &Fleet,
    agent: Agent,
    share: f64,
    seed: u64,
) -> Vec<Step> {
    let all_placements = AllPlacements::of(rules);
    let random = &mut Random::new(seed);
    let mut analysis = Analysis::new(&all_placements, Intel::from_true_answers(rules, Vec::new()));
    let mut steps = Vec::new();
    let mut before = PositionSummary::of(&analysis);
    while before.scale > 0.0 {
        let costs = ShotCosts::new(&analysis);
        let shot_chances = if random.fraction() < share {
            agent.shot_chances(&analysis, &costs.policy, random)
        } else {
            vec![]
        };
        let drawn = draw(&shot_chances, random)
            .filter(|&cell| costs.policy.features.possible.contains(cell));
        let Some(cell) = drawn.or(costs.best) else {
            break;
        };
        let mut deviation = None;
        if let Some(best) = costs.best
            && best != cell
            && let Some(fired_inputs) = costs.inputs(cell)
            && let Some(best_inputs) = costs.inputs(best)
        {
            deviation = Some(Box::new([fired_inputs, best_inputs]));
        }
        let by_policy = matches!(agent, Agent::Admiral(..)) && shot_chances.len() > 1;
        let gradient = if by_policy {
            gradient(&analysis, &costs.policy, &shot_chances, cell)
        } else {
            None
        };

        let real = fleet.answer(rules, rules.board() - analysis.position.unfired, cell);
        let next = analysis.after(Shot { cell, answer: real });
        let mut after = vec![(0.0, PositionSummary::of(&next))];
        for (answer, chance) in
            answers::possible(&analysis, &ReviewOdds::rough(&analysis).by_candidate, cell)
        {
            if answer == real {
                after[0].0 = chance as f32;
            } else {
                let summary = PositionSummary::of(&analysis.after(Shot { cell, answer }));
                after.push((chance as f32, summary));
            }
        }
        let before = std::mem::replace(&mut before, after[0].1);
        steps.push(Step {
            before,
            after,
            deviation,
            gradient,
        });
        analysis = next;
    }
    steps
}

/// Draws a cell by its chance.
fn draw(shot_chances: &[(Cell, f64)], random: &mut Random) -> Option<Cell> {
    let mut remaining = random.fraction();
    let drawn = shot_chances.iter().find(|(_, chance)| {
        remaining -= chance;
        remaining < 0.0
    });
    drawn.or(shot_chances.last()).map(|&(cell, _)| cell)
}

/// Returns the gradient for the shot at `fired`, or `None` if the position has no phase.
fn gradient(
    analysis: &Analysis,
    policy: &Policy,
    shot_chances: &[(Cell, f64)],
    fired: Cell,
) -> Option<PolicyGradient> {
    let mut features = [0.0; FEATURE_COUNT + 1];
    for &(cell, chance) in shot_chances {
        let all = policy
            .features
            .at(cell)
            .into_iter()
            .chain([logarithm(policy.features.chance[cell])]);
        for (sum, feature) in features.iter_mut().zip(all) {
            *sum += feature * (f64::from(cell == fired) - chance);
        }
    }
    // The admiral makes no plan while a ship is damaged.
    if !analysis.is_searching() {
        features[Feature::ReachChance as usize] = 0.0;
        features[Feature::InHittingSet as usize] = 0.0;
    }
    Some(PolicyGradient {
        phase: policy.phase?,
        features,
    })
}
