//! The logic puzzle: solving one, its lesson, the page of techniques, and entering a puzzle from elsewhere.
//!
//! All deduction is done by the engine in a worker. This folder knows only the rules.

mod board;
mod broken_rule;
mod document;
mod draft;
mod editor;
mod game;
mod help;
mod highlight;
mod lesson;
mod making;
mod names;
mod options;
mod play;
mod play_screen;
mod rules_dialog;
mod saved_puzzles;
mod sentences;
mod source;
mod step_details;
mod techniques;
mod times;
mod worker;

pub use draft::Draft;
pub(super) use editor::Editor;
pub use game::PuzzleGame;
pub(super) use names::{clock, kind_name};
pub use options::PuzzleOptions;
pub(super) use rules_dialog::RulesDialog;
pub(super) use saved_puzzles::SavedPuzzles;
pub use source::{Kind, Source};
pub(super) use techniques::Techniques;
pub(super) use times::draw_times;

use crate::app::context::Context;
use crate::app::game::day_before;
use crate::app::language::msg;
use crate::app::mode::{Destination, Outcome, Question, Route};
use crate::app::saved::Unreadable;

/// A new puzzle's seed is below this, so that its link is short.
const SEEDS: u32 = 1_000_000;

/// The value of the buttons that lead to the lesson. Unlike any other puzzle, it starts afresh once it is solved.
const LESSON_AGAIN: &str = "learn";

/// Returns the route for the value of `#puzzle=`.
pub(super) fn route_of_link(value: &str) -> Result<Route, Unreadable> {
    if value.is_empty() || value.parse::<Kind>().is_ok() || value.parse::<Source>().is_ok() {
        return Ok(Route::Puzzle(value.into()));
    }
    Err(Unreadable::damaged(""))
}

/// Opens the puzzle that a [`Source`] names, or a new one of a [`Kind`]. Any other text opens the puzzle in progress.
pub(super) fn open(name: &str, cx: &mut Context) -> Destination {
    let source = choose_source(name, cx);
    if let Some(game) = PuzzleGame::load(&source, &mut cx.store) {
        return Destination::view(play::Play::new(game, cx));
    }
    let puzzle = match &source {
        Source::Lesson => lesson::puzzle(),
        Source::Entered(puzzle) => puzzle.clone(),
        Source::Seeded(..) | Source::Daily(_) => match worker::request_puzzle(&source, cx) {
            Some(puzzle) => puzzle,
            None => return Destination::view(making::Making { source }),
        },
    };
    Destination::view(play::Play::new(PuzzleGame::new(source, puzzle), cx))
}

fn choose_source(name: &str, cx: &mut Context) -> Source {
    if name == LESSON_AGAIN {
        if PuzzleGame::load(&Source::Lesson, &mut cx.store)
            .is_some_and(|game| game.solved.is_some())
        {
            cx.store.delete(&Source::Lesson.document_name());
        }
        return Source::Lesson;
    }
    if let Ok(source) = name.parse() {
        // A link may come from a time zone that is a day ahead. Any later date gives today's puzzle.
        if matches!(source, Source::Daily(date) if day_before(date) > cx.now.date) {
            return Source::Daily(cx.now.date);
        }
        return source;
    }
    if let Ok(kind) = name.parse() {
        return Source::Seeded(kind, cx.randomness.seed() % SEEDS);
    }
    let saved = SavedPuzzles::read(&mut cx.store);
    if let Some(game) = saved.unfinished().first() {
        return game.source.clone();
    }
    if saved.is_empty() {
        return Source::Lesson;
    }
    let kind = PuzzleOptions::load(&mut cx.store).kind;
    Source::Seeded(kind, cx.randomness.seed() % SEEDS)
}

/// Asks whether to delete the unfinished puzzle with this name.
pub(super) fn ask_to_delete(name: &str, cx: &Context) -> Outcome {
    let Ok(source) = name.parse::<Source>() else {
        return Outcome::default();
    };
    let words = cx.words();
    let text = words.say(msg::ASK_DELETE_PUZZLE, [&source.title(words)]);
    let document = source.document_name();
    let question = Question::new(text, msg::DELETE, move |cx| {
        cx.store.delete(&document);
        Outcome::default()
    });
    let is_unfinished = move |cx: &mut Context| {
        PuzzleGame::load(&source, &mut cx.store).is_some_and(|game| game.solved.is_none())
    };
    Outcome::go(Route::Ask(question.only_while(is_unfinished)))
}
