//! Draws what there is to play, beside the calendar: the lesson, today's two puzzles, a new one, and the unfinished ones.

use super::{Calendar, PuzzleStatus};
use crate::app::context::Context;
use crate::app::language::{Msg, Words, join, msg};
use crate::app::markup::{Class, Id};
use crate::app::puzzle::{Kind, PuzzleGame, clock, kind_name};
use crate::app::screen::Parts;

pub fn draw(view: &Calendar, cx: &Context, parts: &mut Parts) {
    let words = cx.words();
    let is_newcomer = view.puzzles.is_empty();
    parts.show_if(Id::LessonOffer, is_newcomer);
    draw_today(view, is_newcomer, cx, parts);

    let kind = view.options.kind;
    parts.value(Id::PuzzleSize, &kind.size.side().to_string());
    parts.value(Id::PuzzleGrade, kind.grade.as_ref());
    parts.attribute(Id::NewPuzzle, "value", &kind.to_string());

    let unfinished = view.puzzles.unfinished();
    parts.show_if(Id::UnfinishedPuzzles, !unfinished.is_empty());
    let rows = unfinished
        .iter()
        .map(|game| unfinished_row(game, !view.options.hides_timer, words));
    parts.rows(Id::PuzzleList, rows.collect());
}

fn draw_today(view: &Calendar, is_newcomer: bool, cx: &Context, parts: &mut Parts) {
    let words = cx.words();
    let today = cx.now.date;

    let logic = view.logic_status(today, cx);
    let about = kind_name(Kind::of_day(today), words);
    parts.text(Id::TodaysLogicAbout, &about);
    parts.text(
        Id::TodaysLogicStreak,
        &words.streak(view.puzzles.streak(today)),
    );
    parts.text(Id::TodaysLogic, &words.get(button_label(&logic)));
    parts.attribute(Id::TodaysLogic, "value", &today.to_string());
    if !is_newcomer && !logic.is_solved() {
        parts.attribute(Id::TodaysLogic, "class", "primary");
    }

    let hunt_streak = cx
        .store
        .record_if_read()
        .map_or(0, |record| record.daily_streak(today));
    parts.text(Id::TodaysHuntStreak, &words.streak(hunt_streak));
    parts.text(
        Id::TodaysHunt,
        &words.get(button_label(&view.hunt_status(today, cx))),
    );
}

fn button_label(status: &PuzzleStatus) -> Msg<0> {
    match status.style {
        "new" => msg::PLAY,
        "begun" => msg::RESUME,
        _ => msg::SEE_RESULT,
    }
}

fn unfinished_row(game: &PuzzleGame, with_time: bool, words: &Words) -> Parts {
    let name = game.source.to_string();
    let marked = (game.marks().cells() - game.positions[0].cells()).len();
    let mut details = vec![words.say(msg::CELLS_MARKED, [&marked])];
    if with_time {
        details.push(clock(game.milliseconds));
    }
    let mut row = Parts::default();
    row.text(Class::Matchup, &game.source.title(words));
    row.text(Class::Details, &join(&details, " · "));
    for (button, label) in [(Class::Resume, msg::RESUME), (Class::GiveUp, msg::DELETE)] {
        row.text(button, &words.get(label));
        row.attribute(button, "value", &name);
    }
    row
}
