//! Plays one game, and records all that the fitter learns from.

use super::{CUES, Cue, MARKS, Student, Summary, Taste};
use crate::engine::admiral::taste::Tasting;
use crate::engine::arithmetic::logarithm;
use crate::engine::atlas::Atlas;
use crate::engine::review::answers;
use crate::engine::review::cost::Costs;
use crate::engine::review::known::Known;
use crate::engine::review::outlook::Outlook;
use crate::model::{Cell, Fleet, Intel, Rules, Shot};
use crate::random::Random;

/// One shot.
pub struct Step {
    /// The position before it.
    pub before: Summary,
    /// The position after each possible answer, with its chance. The real answer's comes first.
    pub after: Vec<(f32, Summary)>,
    /// The marks of the cell fired at and of the best known play's, if they differ.
    pub detour: Option<Box<[[f32; MARKS]; 2]>>,
    /// If the admiral drew the shot by its cues.
    pub slope: Option<Slope>,
}

/// How a shot differed from the mean of those that might have been drawn.
pub struct Slope {
    /// Whose weights drew it.
    pub taste: Taste,
    /// In each cue, and last in the logarithm of its chance.
    pub cues: [f64; CUES + 1],
}

/// Hunts a fleet one shot at a time, up to the endgame. The student fires this share of the shots, and the best known
/// play the rest and any that could not hit.
pub fn lesson(rules: &Rules, fleet: &Fleet, student: Student, share: f64, seed: u64) -> Vec<Step> {
    let (atlas, random) = (Atlas::of(rules), &mut Random::new(seed));
    let mut outlook = Outlook::new(&atlas, Intel::from_true_answers(rules, Vec::new()));
    let (mut steps, mut before) = (Vec::new(), Summary::of(&outlook));
    while before.scale > 0.0 {
        let costs = Costs::new(&outlook);
        let policy = if random.fraction() < share {
            student.policy(&outlook, &costs.tasting, random)
        } else {
            vec![]
        };
        let drawn = draw(&policy, random).filter(|&cell| costs.tasting.cues.live.contains(cell));
        let Some(cell) = drawn.or(costs.best) else {
            break;
        };
        let detour = costs
            .best
            .filter(|&best| best != cell)
            .and_then(|best| Some([costs.marks(cell)?, costs.marks(best)?]));
        let by_cues = matches!(student, Student::Admiral(..)) && policy.len() > 1;
        let slope = by_cues
            .then(|| slope(&outlook, &costs.tasting, &policy, cell))
            .flatten();

        let real = fleet.answer(rules, rules.board() - outlook.position.unfired, cell);
        let next = outlook.after(Shot { cell, answer: real });
        let mut after = vec![(0.0, Summary::of(&next))];
        for (answer, chance) in answers::possible(&outlook, &Known::rough(&outlook).by_spot, cell) {
            match answer == real {
                true => after[0].0 = chance as f32,
                false => after.push((
                    chance as f32,
                    Summary::of(&outlook.after(Shot { cell, answer })),
                )),
            }
        }
        let before = std::mem::replace(&mut before, after[0].1);
        steps.push(Step {
            before,
            after,
            detour: detour.map(Box::new),
            slope,
        });
        outlook = next;
    }
    steps
}

fn draw(policy: &[(Cell, f64)], random: &mut Random) -> Option<Cell> {
    let mut lot = random.fraction();
    let drawn = policy.iter().find(|(_, chance)| {
        lot -= chance;
        lot < 0.0
    });
    drawn.or(policy.last()).map(|&(cell, _)| cell)
}

fn slope(
    outlook: &Outlook,
    tasting: &Tasting,
    policy: &[(Cell, f64)],
    fired: Cell,
) -> Option<Slope> {
    let mut cues = [0.0; CUES + 1];
    for &(cell, chance) in policy {
        let all = tasting
            .cues
            .at(cell)
            .into_iter()
            .chain([logarithm(tasting.cues.chance[cell])]);
        cues.iter_mut()
            .zip(all)
            .for_each(|(sum, cue)| *sum += cue * (f64::from(cell == fired) - chance));
    }
    // The admiral makes no plan while a ship is struck.
    if !outlook.is_searching() {
        (cues[Cue::Reach as usize], cues[Cue::InNet as usize]) = (0.0, 0.0);
    }
    Some(Slope {
        taste: tasting.taste?,
        cues,
    })
}
