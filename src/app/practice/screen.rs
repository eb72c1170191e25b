//! Draws Practice: the position, the question, and what the coach thinks of the player's choice.

use super::{Practice, RUN_LENGTH};
use crate::app::coaching::cells_to_highlight;
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{
    Bindings, BoardBuilder, BoardName, CellClass, CellState, ElementRef, Screen, target_fleet_list,
};
use crate::engine::coach::{Exercise, Grade, Mistake, PRACTICE_LEVELS, PracticePosition};
use crate::model::{Cell, Strike};

pub fn status(practice: &Practice, words: &Words) -> String {
    let run = practice.run();
    if run.is_over() {
        let right = run.answers.iter().filter(|&&is_right| is_right).count();
        return words.say(msg::PRACTICE_DONE, [&right, &RUN_LENGTH]);
    }
    let Some(exercise) = &practice.exercise else {
        return match practice.failure {
            Some(failure) => words.engine_problem(failure),
            None => words.get(msg::WORKING),
        };
    };
    let Some(cell) = run.choice else {
        return question(run.habit, &exercise.position, words);
    };
    let mut sentences = verdict(run.habit, exercise, cell, words);
    if practice.progress.level(run.habit) > run.level {
        sentences.push(words.get(msg::PRACTICE_LEVEL_UP));
    }
    words.sentences(&sentences)
}

fn question(habit: Mistake, position: &PracticePosition, words: &Words) -> String {
    words.get(match habit {
        Mistake::Impossible => msg::ASK_IMPOSSIBLE,
        Mistake::Unfinished => msg::ASK_UNFINISHED,
        Mistake::OffLine => msg::ASK_OFF_LINE,
        Mistake::Crowding | Mistake::Cramped => msg::ASK_SEARCH,
        Mistake::LongOdds => msg::ASK_LONG_ODDS,
        Mistake::SpareShots => msg::ASK_SPARE_SHOTS,
        Mistake::Weapons => match position.strike(Cell::new(0, 0)) {
            Some(Strike::Bomb(_)) => msg::ASK_BOMB,
            _ => msg::ASK_SONAR,
        },
    })
}

/// Says whether the choice was right, and why.
fn verdict(habit: Mistake, exercise: &Exercise, cell: Cell, words: &Words) -> Vec<String> {
    let (Some(grade), Some(judgement)) = (exercise.grade(cell), exercise.judgement(cell)) else {
        return Vec::new();
    };
    let intel = &exercise.position.intel;
    let name = words.cell(intel.rules(), cell);
    if grade == Grade::Wrong {
        let why = if leaves_hit(exercise, cell) {
            words.get(msg::WHY_HIT_LEFT)
        } else {
            words.shot_explanation(&judgement.why)
        };
        return vec![words.say(msg::PRACTICE_WRONG, [&name]), why];
    }
    // The lesson is the plainest reason for a cell that keeps it.
    let why = if exercise.keeping.contains(cell) {
        words.get(match habit {
            Mistake::Impossible => msg::KEPT_IMPOSSIBLE,
            Mistake::Unfinished => msg::WHY_BESIDE_HIT,
            Mistake::OffLine => msg::WHY_EXTENDS_LINE,
            Mistake::Crowding => msg::KEPT_CROWDING,
            Mistake::Cramped | Mistake::LongOdds | Mistake::Weapons => msg::KEPT_CRAMPED,
            Mistake::SpareShots => msg::KEPT_SPARE_SHOTS,
        })
    } else {
        words.why_good(&judgement.why, intel)
    };
    if grade == Grade::Good {
        return vec![words.say(msg::PRACTICE_GOOD, [&name]), why];
    }
    vec![
        words.get(msg::PRACTICE_RIGHT_IDEA),
        why,
        words.get(msg::PRACTICE_EVEN_BETTER),
    ]
}

/// Returns whether the cell leaves a hit that is waiting. That is a plainer reason against it than any other.
fn leaves_hit(exercise: &Exercise, cell: Cell) -> bool {
    let PracticePosition { intel, aimed } = &exercise.position;
    exercise.position.strike(cell).is_none()
        && Mistake::Unfinished
            .cells(intel, *aimed)
            .breaking
            .contains(cell)
}

pub fn draw(practice: &Practice, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    let run = practice.run();
    screen.address = cx.link(&practice.request.fragment(run.habit));
    let is_choosing = practice.exercise.is_some() && run.choice.is_none();
    let can_go_on = run.choice.is_some() || run.is_over();
    screen.default_focus = if is_choosing {
        Id::PracticeBoard
    } else if can_go_on {
        Id::PracticeNext
    } else {
        Id::PracticeTitle
    };

    let bindings = &mut screen.bindings;
    let level = practice.progress.level(run.habit);
    let next_label = if run.is_over() {
        msg::PRACTISE_AGAIN
    } else {
        msg::PRACTICE_NEXT
    };
    bindings.show(Id::Practice);
    bindings.text(
        Id::PracticeLevel,
        &words.say(msg::PRACTICE_LEVEL, [&level, &PRACTICE_LEVELS]),
    );
    bindings.text(Id::PracticeLesson, &words.lesson(run.habit));
    bindings.rows(Id::PracticeAnswers, answer_rows(&run.answers, words));
    bindings.text(Id::PracticeNext, &words.get(next_label));
    bindings.flag(Id::PracticeNext, "aria-disabled", !can_go_on);
    if run.is_over() {
        bindings.flag(Id::Practice, "data-over", true);
        bindings.show(Id::PracticePlay);

        bindings.text(Id::PracticeSource, &words.get(msg::PRACTICE_NOW_PLAY));
        return;
    }
    // Once the run is over, the main button is the one that starts a game.
    bindings.attribute(Id::PracticeNext, "class", "primary");
    bindings.show(Id::PracticePosition);
    if let Some(exercise) = &practice.exercise {
        bindings.text(
            Id::PracticeSource,
            &notes(practice, &exercise.position, words),
        );
        draw_position(exercise, run.choice, cx, screen);
    }
}

/// Says where the position is from, and what the player must know about it.
fn notes(practice: &Practice, position: &PracticePosition, words: &Words) -> String {
    let mut sentences = Vec::new();
    if let Some(date) = practice.played_on {
        let number = u32::from(practice.run().shot) + 1;
        sentences.push(words.say(msg::PRACTICE_OWN, [&words.date(date), &number]));
    }
    if !position.intel.rules().touching() {
        sentences.push(words.get(msg::RULE_APART));
    }
    words.sentences(&sentences)
}

/// Returns a mark for each position of the run.
fn answer_rows(answers: &[bool], words: &Words) -> Vec<Bindings> {
    let mut rows = Vec::new();
    for index in 0..RUN_LENGTH {
        let (style, label) = match answers.get(index) {
            Some(true) => ("right", msg::ANSWER_RIGHT),
            Some(false) => ("wrong", msg::ANSWER_WRONG),
            None => ("open", msg::ANSWER_OPEN),
        };
        let mut row = Bindings::default();
        row.attribute(ElementRef::Root, "data-answer", style);
        row.attribute(ElementRef::Root, "aria-label", &words.get(label));
        rows.push(row);
    }
    rows
}

fn draw_position(exercise: &Exercise, chosen: Option<Cell>, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    let intel = &exercise.position.intel;
    let bindings = &mut screen.bindings;
    let mut board = BoardBuilder::from_intel(words, intel, cx.shaded(intel));
    board.fill(exercise.position.aimed, CellState::Aimed);
    bindings.show_if(Id::PracticeKeyAimed, !exercise.position.aimed.is_empty());
    if let Some(cell) = chosen
        && let Some(judgement) = exercise.judgement(cell)
    {
        let is_right = exercise.grade(cell) != Some(Grade::Wrong);
        for good in exercise.examples().iter() {
            board.add_class(good, CellClass::Good, Some(msg::CELL_GOOD));
        }
        if leaves_hit(exercise, cell) {
            board.highlight_reason(intel.live_hits());
        } else if !is_right || exercise.position.strike(cell).is_some() {
            board.highlight_reason(cells_to_highlight(&judgement.why, intel));
        }
        if is_right {
            board.add_class(cell, CellClass::Right, Some(msg::ANSWER_RIGHT));
        } else {
            board.add_class(cell, CellClass::Wrong, Some(msg::ANSWER_WRONG));
        }
        bindings.show(Id::PracticeKeyGood);
    }
    bindings.rows(Id::PracticeFleet, target_fleet_list(words, intel));
    screen.boards.push(board.finish(BoardName::Practice));
}
