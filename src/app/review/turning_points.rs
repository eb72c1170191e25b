//! Chooses the few shots that mattered most besides the lesson's, each of another kind, and lists them.

use crate::app::coaching::{JudgedShots, round_to_shots};
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::screen::Bindings;
use crate::engine::coach::{FAULT_THRESHOLD, Judgement, Mistake, ONE_SHOT};

const MAX_TURNING_POINTS: usize = 3;
/// A smaller cost than this may be the coach's own error.
const MIN_COST: i32 = 2 * FAULT_THRESHOLD;
/// A hit is lucky if its answer saved at least this much.
const MIN_LUCK: i32 = 2 * ONE_SHOT;

struct TurningPoint {
    index: usize,
    sentence: String,
}

/// Lists the luckiest hit, and the costliest shot of each mistake that is not `left_out`, in the order fired.
pub fn draw(
    shots: &JudgedShots,
    mut left_out: Vec<Mistake>,
    words: &Words,
    bindings: &mut Bindings,
) {
    let mut points = Vec::from_iter(luckiest_hit(shots, words));
    while points.len() < MAX_TURNING_POINTS {
        let is_new = |&(index, judgement): &(usize, &Judgement)| {
            let sentence = words.shot_explanation(&judgement.why);
            // A shot that could not hit is explained as such, whatever lesson it also broke.
            let is_told_as_another =
                judgement.chance == 0 && shots.mistake(index) != Some(Mistake::Impossible);
            judgement.cost >= MIN_COST
                && !is_told_as_another
                && shots
                    .mistake(index)
                    .is_some_and(|mistake| !left_out.contains(&mistake))
                && points
                    .iter()
                    .all(|point| point.index != index && point.sentence != sentence)
        };
        let costliest = latest_first(shots)
            .filter(is_new)
            .max_by_key(|(_, judgement)| judgement.cost);
        let Some((index, judgement)) = costliest else {
            break;
        };
        left_out.extend(shots.mistake(index));
        points.push(TurningPoint {
            index,
            sentence: words.shot_explanation(&judgement.why),
        });
    }

    let mut rows = Vec::new();
    for index in 0..shots.count() {
        if let Some(point) = points.iter().find(|point| point.index == index) {
            rows.push(row(shots, point, words));
        }
    }
    bindings.show_if(Id::Turning, !rows.is_empty());
    bindings.rows(Id::TurningPoints, rows);
}

/// Returns the judged shots from the last back. `max_by_key` takes the last of equals, and so finds the earliest.
fn latest_first(shots: &JudgedShots) -> impl Iterator<Item = (usize, &Judgement)> {
    (0..shots.count())
        .rev()
        .filter_map(|index| Some((index, shots.judgement(index)?)))
}

fn luckiest_hit(shots: &JudgedShots, words: &Words) -> Option<TurningPoint> {
    let is_hit = |index| shots.shot(index).is_some_and(|shot| shot.answer.is_hit());
    let hits = latest_first(shots).filter(|&(index, _)| is_hit(index));
    let (index, judgement) = hits.max_by_key(|(_, judgement)| judgement.luck)?;
    if judgement.luck < MIN_LUCK {
        return None;
    }
    let sentence = words.say(msg::LUCKY_HIT, [&round_to_shots(judgement.luck)]);
    Some(TurningPoint { index, sentence })
}

fn row(shots: &JudgedShots, point: &TurningPoint, words: &Words) -> Bindings {
    let number = (point.index + 1).to_string();
    let cell = words.cell(&shots.rules, shots.target(point.index));
    let mut row = Bindings::default();
    row.text(Class::Go, &words.say(msg::TURNING_POINT, [&number, &cell]));
    row.attribute(Class::Go, "value", &number);
    row.text(Class::Why, &point.sentence);
    row
}
