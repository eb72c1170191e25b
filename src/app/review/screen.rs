//! A review: the board before each shot, its grade, and how the whole hunt went.

use super::hunt::Hunt;
use super::{Review, SLIDER};
use crate::app::game::Seat;
use crate::app::language::{Words, msg};
use crate::app::screen::{Chart, Look, Painter, Parts, Screen};
use crate::app::{BoardName, Context};
use crate::engine::coach::{CERTAIN, Grade, Verdict, accuracy};
use crate::model::{Rules, Side};

const GRADES: [(Grade, &str); 4] = [
    (Grade::Strong, "grade-strong"),
    (Grade::Fair, "grade-fair"),
    (Grade::Weak, "grade-weak"),
    (Grade::Hopeless, "grade-hopeless"),
];

pub fn status(review: &Review, words: &Words) -> String {
    let (rules, hunt) = (review.replay.game.rules(), review.hunt(review.side));
    let shot = hunt.shots[hunt.at];
    let fired =
        words.say(msg::REVIEW_SHOT, [&(hunt.at + 1), &words.cell(rules, shot.cell), &words.answer(rules, shot.answer)]);
    if let Some(error) = review.failure {
        return words.sentences(&[fired, words.engine_problem(error)]);
    }
    let (Some(verdict), Some(chances)) = (hunt.verdicts[hunt.at], hunt.chances_in_view()) else { return fired };
    let figure = |chance| words.chance(chance, chances.exact);
    let better = match verdict.better {
        None if verdict.chance == 0 => String::new(),
        None => words.get(msg::NONE_BETTER),
        Some((cell, chance)) => {
            let comparison = if verdict.grade() == Grade::Strong { msg::ABOUT_AS_GOOD } else { msg::BETTER };
            words.say(comparison, [&words.cell(rules, cell), &figure(chance)])
        }
    };
    words.sentences(&[
        fired,
        words.say(msg::REVIEW_GRADE, [&words.grade(verdict.grade()), &figure(verdict.chance)]),
        better,
    ])
}

pub fn draw(review: &Review, cx: &Context, screen: &mut Screen) {
    let (words, rules, seats, hunt) =
        (cx.words(), review.replay.game.rules(), review.seats(), review.hunt(review.side));
    screen.title = words.matchup(rules, review.replay.opponent);
    screen.home = SLIDER;
    draw_board(rules, hunt, cx, screen);

    let parts = &mut screen.parts;
    parts.show("review");
    parts.show_if("review-challenge", seats.are_solo());
    for (button, side) in [("review-side-0", Side::First), ("review-side-1", Side::Second)] {
        let stranger = review.replay.id.is_none() && seats[side] == Seat::You;
        let name = if stranger { words.get(msg::THE_PLAYER) } else { words.player(&seats, side) };
        parts.show_if(button, !seats.are_solo() && !review.hunt(side).shots.is_empty());
        parts.text(button, &name);
        parts.pressed(button, review.side == side);
    }
    let (number, count) = (hunt.at + 1, hunt.shots.len());
    parts.attribute(SLIDER, "max", &count.to_string());
    parts.value(SLIDER, &number.to_string());
    parts.attribute("review-previous", "value", &(number - 1).to_string());
    parts.attribute("review-next", "value", &(number + 1).to_string());
    parts.text("review-position", &format!("{number}/{count}"));

    let (judged, all) = review.progress();
    parts.show_if("review-working", judged < all && review.failure.is_none());
    parts.attribute("review-progress", "max", &all.to_string());
    parts.attribute("review-progress", "value", &judged.to_string());
    if let Some(verdicts) = hunt.all_verdicts() {
        parts.show("review-summary");
        draw_scores(words, parts, hunt, &verdicts);
        draw_costliest(words, parts, rules, hunt);
    }
}

fn draw_board(rules: &Rules, hunt: &Hunt, cx: &Context, screen: &mut Screen) {
    let intel = hunt.intel_in_view(rules);
    let mut board = Painter::known(cx.words(), &intel, cx.shaded(&intel));
    if let Some(chances) = hunt.chances_in_view() {
        screen.parts.rows("review-legend", board.heat(chances));
    }
    for cell in hunt.cells_in_view() {
        let look = if cell == hunt.shots[hunt.at].cell { Look::Taken } else { Look::TakenToo };
        board.decorate(cell, look, Some(msg::SHOT_TAKEN));
    }
    if let Some((cell, _)) = hunt.verdicts[hunt.at].and_then(|verdict| verdict.better) {
        board.decorate(cell, Look::Hint, Some(msg::BEST_SHOT));
    }
    screen.boards.push(board.finish(BoardName::Review));
}

fn draw_scores(words: &Words, parts: &mut Parts, hunt: &Hunt, verdicts: &[Verdict]) {
    let (mut hits, mut expected) = (vec![0], vec![0]);
    for (at, (shot, verdict)) in hunt.shots.iter().zip(verdicts).enumerate() {
        hits.push(hits[at] + u32::from(shot.answer.is_hit()) * CERTAIN);
        expected.push(expected[at] + verdict.chance);
    }
    let tenths = |total: &[u32]| (total[verdicts.len()] + CERTAIN / 20) / (CERTAIN / 10);
    let (got, due) = (tenths(&hits), tenths(&expected));
    let sign = if got < due { "−" } else { "+" };
    parts.text("accuracy", &words.chance(accuracy(verdicts), true));
    parts.text("luck", &format!("{sign}{}", words.tenths(got.abs_diff(due))));
    parts.text("luck-detail", &words.say(msg::LUCK_DETAIL, [&(got / 10), &words.tenths(due)]));

    let top = got.max(due).div_ceil(20) * 2;
    let chart = Chart { count: verdicts.len(), top: top * CERTAIN };
    parts.attribute("chart-hits", "d", &chart.line(&hits[1..]));
    parts.attribute("chart-expected", "d", &chart.line(&expected[1..]));
    parts.attribute("chart-cursor", "d", &chart.bars(|at| (at == hunt.at).then_some(chart.top)));
    parts.text("review-chart-top", &top.to_string());
    parts.text("review-chart-middle", &(top / 2).to_string());

    let chart = Chart { count: verdicts.len(), top: CERTAIN };
    let mut counts = Vec::new();
    for (grade, name) in GRADES {
        let height = |at: usize| (verdicts[at].grade() == grade).then(|| verdicts[at].accuracy().max(CERTAIN / 8));
        parts.attribute(name, "d", &chart.bars(height));
        let count = verdicts.iter().filter(|verdict| verdict.grade() == grade).count();
        let mut row = Parts::line(&words.say(msg::GRADE_COUNT, [&words.grade(grade), &count]));
        row.attribute(Parts::ROOT, "class", name);
        counts.push(row);
    }
    parts.rows("grades", counts);
}

fn draw_costliest(words: &Words, parts: &mut Parts, rules: &Rules, hunt: &Hunt) {
    let row = |at: usize| {
        let verdict = hunt.verdicts[at]?;
        let (better, best) = verdict.better?;
        let [taken, better] = [(hunt.shots[at].cell, verdict.chance), (better, best)]
            .map(|(cell, chance)| format!("{} ({})", words.cell(rules, cell), words.chance(chance, true)));
        let mut row = Parts::default();
        row.text("go", &words.say(msg::COSTLY_SHOT, [&(at + 1), &taken, &better]));
        row.attribute("go", "value", &(at + 1).to_string());
        Some(row)
    };
    let rows: Vec<Parts> = hunt.costliest().into_iter().filter_map(row).collect();
    parts.show_if("no-costly-shots", rows.is_empty());
    parts.rows("costliest", rows);
}
