//! Chooses the few shots that cost a side most, and lists them in the review's summary.

use crate::app::coaching::JudgedShots;
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::screen::Parts;
use crate::engine::coach::FAULT_THRESHOLD;

const MAX_TURNING_POINTS: usize = 3;
/// Shots that are closer together than this are mostly one mistake, repeated.
const MIN_SHOTS_APART: usize = 3;
/// A smaller cost than this may be the coach's own error.
const MIN_COST: i32 = 2 * FAULT_THRESHOLD;

pub fn draw(shots: &JudgedShots, words: &Words, parts: &mut Parts) {
    let rows: Vec<Parts> = choose(shots)
        .into_iter()
        .filter_map(|index| row(shots, index, words))
        .collect();
    parts.show_if(Id::Turning, !rows.is_empty());
    parts.rows(Id::TurningPoints, rows);
}

fn row(shots: &JudgedShots, index: usize, words: &Words) -> Option<Parts> {
    let cell = words.cell(&shots.rules, shots.shot(index)?.cell);
    let explanation = words.shot_explanation(&shots.judgement(index)?.why);
    let number = (index + 1).to_string();
    let heading = words.say(msg::TURNING_POINT, [&number, &cell]);
    let mut row = Parts::default();
    row.text(Class::Why, &words.sentences(&[heading, explanation]));
    for (button, label) in [(Class::Retry, msg::TRY_AGAIN), (Class::Go, msg::SHOW_SHOT)] {
        row.text(button, &words.get(label));
        row.attribute(button, "value", &number);
    }
    Some(row)
}

/// Returns the indices of the costliest shots, in the order fired.
fn choose(shots: &JudgedShots) -> Vec<usize> {
    let mut chosen = Vec::new();
    while chosen.len() < MAX_TURNING_POINTS {
        // `max_by_key` takes the last of equals, so going backwards finds the first time that a mistake was made.
        let costliest = (0..shots.count())
            .rev()
            .filter_map(|index| Some((index, weight(shots, index, &chosen)?)))
            .max_by_key(|&(_, weight)| weight);
        let Some((index, _)) = costliest else {
            break;
        };
        chosen.push(index);
    }
    chosen.sort_unstable();
    chosen
}

/// Returns a shot's cost, halved for each chosen shot with the same fault, so that the turning points differ. Returns
/// `None` if the shot cost too little, or is too near to a chosen one.
fn weight(shots: &JudgedShots, index: usize, chosen: &[usize]) -> Option<i32> {
    let judgement = shots.judgement(index)?;
    if judgement.better.is_none() || judgement.cost < MIN_COST {
        return None;
    }
    let mut weight = judgement.cost;
    for &other in chosen {
        let is_same_volley = shots.volley_start(other) == shots.volley_start(index);
        if is_same_volley || other.abs_diff(index) < MIN_SHOTS_APART {
            return None;
        }
        if let Some(other_judgement) = shots.judgement(other)
            && other_judgement.why.reason == judgement.why.reason
        {
            weight /= 2;
        }
    }
    Some(weight)
}
