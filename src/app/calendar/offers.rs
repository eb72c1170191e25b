//! Draws what there is to play, beside the calendar: the lesson, today's two puzzles, a new one, and the unfinished ones.

use super::{Calendar, DayState, PuzzleStatus};
use crate::app::context::Context;
use crate::app::language::{Msg, Words, join, msg};
use crate::app::markup::{Class, Id};
use crate::app::puzzle::{Kind, PuzzleGame, clock, kind_name};
use crate::app::screen::Bindings;

pub fn draw(view: &Calendar, cx: &Context, bindings: &mut Bindings) {
    let words = cx.words();
    let is_newcomer = view.puzzles.is_empty();
    bindings.show_if(Id::LessonOffer, is_newcomer);
    bindings.show_if(Id::LessonAgain, !is_newcomer);
    draw_today(view, is_newcomer, cx, bindings);

    let kind = view.options.kind;
    bindings.value(Id::PuzzleSize, &kind.size.side().to_string());
    bindings.value(Id::PuzzleGrade, kind.grade.as_ref());
    bindings.attribute(Id::NewPuzzle, "value", &kind.to_string());

    let unfinished = view.puzzles.unfinished();
    bindings.show_if(Id::UnfinishedPuzzles, !unfinished.is_empty());
    let rows = unfinished
        .iter()
        .map(|game| unfinished_row(game, !view.options.hides_timer, words));
    bindings.rows(Id::PuzzleList, rows.collect());
}

fn draw_today(view: &Calendar, is_newcomer: bool, cx: &Context, bindings: &mut Bindings) {
    let words = cx.words();
    let today = cx.now.date;

    let logic = view.logic_status(today, cx);
    let about = kind_name(Kind::of_day(today), words);
    bindings.text(Id::TodaysLogicAbout, &about);
    bindings.text(
        Id::TodaysLogicStreak,
        &words.streak(view.puzzles.streak(today)),
    );
    bindings.text(Id::TodaysLogic, &words.get(button_label(&logic)));
    bindings.attribute(Id::TodaysLogic, "value", &today.to_string());
    if !is_newcomer && !logic.is_solved() {
        bindings.attribute(Id::TodaysLogic, "class", "primary");
    }

    let hunt_streak = cx
        .store
        .record_if_read()
        .map_or(0, |record| record.daily_streak(today));
    bindings.text(Id::TodaysHuntStreak, &words.streak(hunt_streak));
    bindings.text(
        Id::TodaysHunt,
        &words.get(button_label(&view.hunt_status(today, cx))),
    );
}

fn button_label(status: &PuzzleStatus) -> Msg<0> {
    match status.state {
        DayState::New => msg::PLAY,
        DayState::Begun => msg::RESUME,
        DayState::Solved | DayState::Starred => msg::SEE_RESULT,
    }
}

fn unfinished_row(game: &PuzzleGame, with_time: bool, words: &Words) -> Bindings {
    let name = game.source.to_string();
    let marked = (game.marks().cells() - game.positions[0].cells()).len();
    let mut details = vec![words.say(msg::CELLS_MARKED, [&marked])];
    if with_time {
        details.push(clock(game.milliseconds));
    }
    let mut row = Bindings::default();
    row.text(Class::Matchup, &game.source.title(words));
    row.text(Class::Details, &join(&details, " · "));
    for (button, label) in [(Class::Resume, msg::RESUME), (Class::GiveUp, msg::DELETE)] {
        row.text(button, &words.get(label));
        row.attribute(button, "value", &name);
    }
    row
}
