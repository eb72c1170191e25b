//! Draws the view in which a puzzle is solved, and gives its status line.

use super::board::{PuzzleBoard, draw_frame};
use super::help::Help;
use super::highlight::Highlight;
use super::names::clock;
use super::play::Play;
use super::sentences::Narrator;
use super::{Kind, Source, lesson, step_details};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Id};
use crate::app::screen::{Bindings, ElementRef, Screen};
use crate::engine::puzzle::{Hint, PuzzleError, Verdict};

pub fn status(play: &Play, cx: &Context) -> String {
    let words = cx.words();
    if play.game.solved.is_some() {
        return words.get(msg::PUZZLE_SOLVED);
    }
    let message = match &play.help {
        Help::None => return guidance(play, words),
        Help::Checking | Help::Asking { .. } if cx.failure().is_some() => return String::new(),
        Help::Checking | Help::Asking { .. } => msg::PUZZLE_THINKING,
        Help::Checked(mistakes) if mistakes.is_empty() => msg::NO_MISTAKES,
        Help::Checked(_) => msg::SOME_MISTAKE,
        Help::Showing { hint, .. } => {
            return Narrator::new(&play.game.puzzle, words).hint(hint, play.game.marks(), true);
        }
        Help::Applied(reason) => return reason.clone(),
        Help::Failed(PuzzleError::Contradiction) => msg::NO_SOLUTION,
        Help::Failed(PuzzleError::TooHard) => msg::PUZZLE_TOO_OPEN,
    };
    words.get(message)
}

/// Says what to do while no help has been asked for.
fn guidance(play: &Play, words: &Words) -> String {
    let game = &play.game;
    let marks = game.marks();
    if game.source == Source::Lesson
        && let Some(stage) = lesson::next_stage(marks)
    {
        return words.get(stage.instruction(marks));
    }
    let message = match play.verdict {
        Some(Err(PuzzleError::Contradiction)) => return words.get(msg::NO_SOLUTION),
        Some(Err(PuzzleError::TooHard)) => msg::SOLUTIONS_UNKNOWN,
        Some(Ok(Verdict::Unique)) => msg::ONE_SOLUTION,
        Some(Ok(Verdict::Several)) => msg::SEVERAL_SOLUTIONS,
        None if game.source == Source::Lesson => msg::TEACH_ALONE,
        None => msg::PUZZLE_PROMPT,
    };
    if marks.cells() == game.puzzle.board() {
        return words.get(msg::FULL_BUT_WRONG);
    }
    words.get(message)
}

pub fn draw(play: &Play, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    let game = &play.game;
    let is_solved = game.solved.is_some();
    screen.address = cx.link(&game.source.fragment());
    draw_frame(&game.source.title(words), screen);

    let mut board = PuzzleBoard::new(&game.puzzle, game.marks(), words);
    if let Help::Showing { hint, choice } = &play.help {
        board.highlight = Highlight::of_hint(hint, *choice, &game.puzzle, game.marks());
        if let Hint::Step(step) = &**hint {
            step_details::draw(&game.puzzle, step, *choice, words, &mut screen.bindings);
        }
    } else if game.source == Source::Lesson
        && matches!(play.help, Help::None)
        && let Some(stage) = lesson::next_stage(game.marks())
    {
        board.highlight = stage.highlight(game.marks());
    }
    board.draw(!is_solved, screen);

    let bindings = &mut screen.bindings;
    bindings.show(Id::PuzzleLinks);
    bindings.show(Id::PuzzleBrief);
    draw_timer(play, words, bindings);
    if is_solved {
        draw_ending(play, words, bindings);
        screen.default_focus = Id::PuzzleOutcome;
    } else {
        draw_tools(play, words, bindings);
        screen.default_focus = Id::PuzzleBoard;
        screen.tick_after = Some(1_000 - (game.milliseconds % 1_000) as u32);
    }
}

fn draw_timer(play: &Play, words: &Words, bindings: &mut Bindings) {
    bindings.show_if(Id::PuzzleTimer, play.game.source != Source::Lesson);
    let action = if play.options.hides_timer {
        words.get(msg::SHOW_TIMER)
    } else {
        words.get(msg::HIDE_TIMER)
    };
    bindings.attribute(Id::PuzzleTimer, "title", &action);
    bindings.text(Id::PuzzleTimerAction, &action);
    if !play.options.hides_timer {
        bindings.text(Id::PuzzleTime, &clock(play.game.milliseconds));
    }
}

fn draw_tools(play: &Play, words: &Words, bindings: &mut Bindings) {
    let game = &play.game;
    bindings.attribute(ElementRef::Root, "data-phase", "playing");
    bindings.show(Id::PuzzleTools);
    bindings.flag(Id::PuzzleUndo, "aria-disabled", !game.can_undo());
    bindings.flag(Id::PuzzleRedo, "aria-disabled", !game.can_redo());
    bindings.flag(Id::PuzzleRestart, "aria-disabled", !game.has_marks());
    draw_hint_button(&play.help, words, bindings);
}

/// Draws Hint. While a hint is shown, the button applies it.
fn draw_hint_button(help: &Help, words: &Words, bindings: &mut Bindings) {
    let (label, icon) = match help {
        Help::Showing { hint, .. } => match **hint {
            Hint::Mistakes(_) => (msg::ERASE_MISTAKES, "#icon-eraser"),
            Hint::Step(_) | Hint::Searched(_) | Hint::Choice(_) => {
                (msg::APPLY_HINT, "#icon-pencil")
            }
        },
        _ => (msg::HINT, "#icon-hint"),
    };
    bindings.text(Id::PuzzleHintLabel, &words.get(label));
    bindings.attribute(Id::PuzzleHintIcon, "href", icon);
    bindings.flag(
        Id::PuzzleHint,
        "data-ready",
        matches!(help, Help::Showing { .. }),
    );
    // The game has a button for this action too. A program that takes the first of the two then gets the one in view.
    bindings.attribute(Id::PuzzleHint, "data-action", Action::Hint.as_ref());
}

fn draw_ending(play: &Play, words: &Words, bindings: &mut Bindings) {
    let source = &play.game.source;
    bindings.attribute(ElementRef::Root, "data-phase", "over");
    bindings.attribute(ElementRef::Root, "data-result", "won");
    if play.celebrates {
        bindings.flag(Id::PuzzleBoard, "data-celebrate", true);
    }
    bindings.show(Id::PuzzleEnding);
    let next = match source {
        Source::Lesson => Kind::EASIEST,
        _ => source.kind().unwrap_or(play.options.kind),
    };
    bindings.attribute(Id::NextPuzzle, "value", &next.to_string());
    bindings.show_if(Id::CopyPuzzleResult, *source != Source::Lesson);
    bindings.text(
        Id::PuzzleStanding,
        &standing(play, !play.options.hides_timer, words),
    );
}

fn standing(play: &Play, with_time: bool, words: &Words) -> String {
    let game = &play.game;
    if game.source == Source::Lesson {
        return words.get(msg::TEACH_DONE);
    }
    let mut sentences = Vec::new();
    if with_time {
        sentences.push(words.say(msg::PUZZLE_TIME, [&clock(game.milliseconds)]));
    }
    sentences.push(words.get(if game.hinted {
        msg::USED_HINTS
    } else {
        msg::NO_HINTS
    }));
    if let Some(streak) = play.streak {
        sentences.push(words.streak(streak));
    } else if matches!(game.source, Source::Daily(_)) {
        sentences.push(words.get(msg::DAILY_LATE));
    }
    words.sentences(&sentences)
}

/// Gives the puzzle's name, how it went and its link. It spoils nothing.
pub fn result_to_share(play: &Play, cx: &Context) -> String {
    let words = cx.words();
    let source = &play.game.source;
    let title = words.say(msg::PUZZLE_RESULT, [&source.title(words)]);
    let link = cx.shared_link(&source.fragment());
    format!("{title}\n{}\n{link}", standing(play, true, words))
}
