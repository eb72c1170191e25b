//! The page that a review opens on: who won, the final boards, the fair score, the lesson and the turning points.

use super::Review;
use crate::app::coaching::{Hunt, whole};
use crate::app::context::Context;
use crate::app::game::Seat;
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::record::{FairScore, Mistake};
use crate::app::screen::{BoardName, Painter, Parts, Screen, ShipLook, State};
use crate::engine::coach::{ReviewTotal, TOLERANCE};
use crate::model::{Shot, Side, Stock};
use crate::protocol::Forfeit;

const TURNING_POINTS: usize = 3;
/// Shots closer together than this are mostly one mistake, made again.
const APART: usize = 3;
/// A slighter fault may be the coach's own error, and turned nothing.
const LEAST_COST: i32 = 2 * TOLERANCE;
/// In shots.
const NEAR_PAR: i32 = 3;

pub fn status(review: &Review, cx: &Context) -> String {
    let words = cx.words();
    let Some(winner) = review.replay.game.winner() else {
        return ended_early(review, cx);
    };
    let count = review.hunts[winner.index()].count();
    match () {
        () if review.seats()[winner] == Seat::Nobody => words.get(msg::OUT_OF_SHOTS),
        () if review.seats().are_solo() => words.say(msg::SOLO_DONE, [&count]),
        () if review.is_you(winner) => words.say(msg::YOU_WIN, [&count]),
        () => words.say(msg::THEY_WIN, [&review.name(winner, words), &count]),
    }
}

/// Only the player's own result can say who resigned.
fn ended_early(review: &Review, cx: &Context) -> String {
    let (words, id) = (cx.words(), review.replay.id.as_ref());
    match id
        .and_then(|id| cx.store.record_if_read()?.find(id))
        .map(|result| (result.winner, result.forfeit))
    {
        Some((Side::Second, _)) => words.get(msg::YOU_LEFT),
        Some((_, Some(Forfeit::Resigned))) => {
            words.say(msg::FRIEND_RESIGNED, [&review.name(Side::Second, words)])
        }
        _ => words.get(msg::ENDED_EARLY),
    }
}

pub fn draw(review: &Review, words: &Words, screen: &mut Screen) {
    let (hunt, parts) = (review.hunt(), &mut screen.parts);
    let boards = [
        (review.side, BoardName::Hunted, Id::HuntedTitle),
        (review.side.other(), BoardName::Rival, Id::RivalTitle),
    ];
    for (side, name, title) in boards {
        let Some(fleet) = review.fleet(side) else {
            continue;
        };
        let intel = review.replay.game.intel(side);
        let mut board = Painter::new(words, intel.rules(), State::Water);
        board.shots(&intel);
        board.fleet(Some(fleet), &intel, ShipLook::Missed);
        screen.boards.push(board.finish(name));
        let shots = words.say(msg::SHOTS, [&review.hunts[side.index()].count()]);
        parts.text(title, &format!("{} · {shots}", review.name(side, words)));
    }
    parts.show(Id::ReviewFinal);
    parts.show_if(Id::Rival, screen.boards.len() > 1);
    parts.flag(Id::ReviewFinal, "data-both", screen.boards.len() > 1);
    parts.show_if(Id::ReviewShots, hunt.count() > 0);

    // The coach knows nothing of the player's habits, so it would take the admiral's memory for luck and bad aim.
    let by_memory = review.seats()[review.side].learns();
    if hunt.is_judged() && !by_memory {
        draw_turning_points(hunt, words, parts);
    }
    if !FairScore::is_possible(&hunt.rules, hunt.count()) {
        let why = if hunt.rules.weapons() == Stock::NONE {
            msg::TOO_FEW_SHOTS
        } else {
            msg::WEAPONS_UNSCORED
        };
        parts.show(Id::NoScore);
        parts.text(Id::NoScore, &words.get(why));
    }
    let Some((total, fair_score)) = hunt.fair_score() else {
        return;
    };
    let recalled = review
        .recall
        .flatten()
        .map(|(recall, date)| words.recall(recall, Some(date)))
        .unwrap_or_default();
    parts.show(Id::ReviewSummary);
    parts.text(Id::FairScore, &whole(total.score).to_string());
    parts.text(
        Id::ScoreInWords,
        &words.sentences(&[score(review, total, by_memory, words), recalled]),
    );
    let lesson =
        Mistake::costliest(&[fair_score]).map(|lesson| words.lesson(lesson, msg::LESSON_SAVES));
    parts.show_if(Id::Lesson, !by_memory);
    let praise = if whole(total.score - total.par) <= NEAR_PAR {
        msg::WELL_PLAYED
    } else {
        msg::SMALL_SLIPS
    };
    parts.text(
        Id::LessonTitle,
        &words.get(if lesson.is_some() {
            msg::LESSON
        } else {
            praise
        }),
    );
    parts.text(
        Id::LessonText,
        &lesson.unwrap_or_else(|| words.get(msg::NO_LESSON)),
    );
}

fn score(review: &Review, total: ReviewTotal, by_memory: bool, words: &Words) -> String {
    let (side, shots, score) = (
        review.side,
        review.hunt().count() as i32,
        whole(total.score),
    );
    let (finished, name) = (
        review.replay.game.winner() == Some(side),
        review.name(side, words),
    );
    let fired = match (review.is_you(side), finished) {
        (true, true) => words.say(msg::YOU_TOOK, [&shots]),
        (true, false) => words.say(msg::YOU_HAD_FIRED, [&shots]),
        (false, true) => words.say(msg::THEY_TOOK, [&name, &shots]),
        (false, false) => words.say(msg::THEY_HAD_FIRED, [&name, &shots]),
    };
    let averages = if review.is_you(side) {
        msg::YOURS_AVERAGES
    } else {
        msg::THEIRS_AVERAGES
    };
    // The rounded figures must add up.
    let left = if finished {
        0
    } else {
        (score - shots - whole(total.luck)).max(1)
    };
    let rest = if finished {
        String::new()
    } else {
        words.say(msg::SHOTS_TO_FINISH, [&left])
    };
    let average = match whole(total.par) {
        par if score > par => words.say(averages, [&score, &par]),
        _ => words.say(msg::AS_GOOD_AS_BEST, [&score]),
    };
    let luck = match score - shots - left {
        0 => words.get(msg::NO_LUCK),
        saved @ 1.. if !by_memory => words.say(msg::GOOD_LUCK, [&saved]),
        saved @ 1.. if review.recall.flatten().is_some() => words.say(msg::MEMORY_SAVED, [&saved]),
        saved @ 1.. => words.say(msg::LUCK_OR_MEMORY, [&saved]),
        saved => words.say(msg::BAD_LUCK, [&-saved]),
    };
    words.sentences(&[fired, rest, average, luck])
}

fn draw_turning_points(hunt: &Hunt, words: &Words, parts: &mut Parts) {
    let mut rows = Vec::new();
    for shot in turning_points(hunt) {
        let (Some(Shot { cell, .. }), Some(judged)) = (hunt.shot(shot), hunt.judgement(shot))
        else {
            continue;
        };
        let (mut row, number) = (Parts::default(), (shot + 1).to_string());
        let place = words.say(
            msg::TURNING_POINT,
            [&number, &words.cell(&hunt.rules, cell)],
        );
        row.text(
            Class::Why,
            &words.sentences(&[place, words.reason(&judged.why)]),
        );
        for (button, label) in [(Class::Retry, msg::TRY_AGAIN), (Class::Go, msg::SHOW_SHOT)] {
            row.text(button, &words.get(label));
            row.attribute(button, "value", &number);
        }
        rows.push(row);
    }
    parts.show_if(Id::Turning, !rows.is_empty());
    parts.rows(Id::TurningPoints, rows);
}

/// The costliest shots, in the order fired. A fault of a kind already chosen counts for half, so that they differ.
fn turning_points(hunt: &Hunt) -> Vec<usize> {
    let mut chosen = Vec::new();
    for _ in 0..TURNING_POINTS {
        let weight = |shot: usize| {
            let judged = hunt
                .judgement(shot)
                .filter(|judged| judged.better.is_some() && judged.cost >= LEAST_COST)?;
            let near = |&other: &usize| {
                other.abs_diff(shot) < APART || hunt.start_of(other) == hunt.start_of(shot)
            };
            let alike = |&&other: &&usize| {
                hunt.judgement(other)
                    .is_some_and(|it| it.why.reason == judged.why.reason)
            };
            (!chosen.iter().any(near))
                .then(|| (shot, judged.cost >> chosen.iter().filter(alike).count()))
        };
        // Of equals the last is taken, so this gives the first time that it happened.
        let Some((shot, _)) = (0..hunt.count())
            .rev()
            .filter_map(weight)
            .max_by_key(|&(_, cost)| cost)
        else {
            break;
        };
        chosen.insert(chosen.partition_point(|&other| other < shot), shot);
    }
    chosen
}
