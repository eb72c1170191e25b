//! The Record's card of solved puzzles.

use strum::VariantArray;

use super::names::{clock, kind_name};
use super::{Kind, PuzzleGame, SavedPuzzles};
use crate::app::language::{Words, join, msg};
use crate::app::markup::{Class, Id};
use crate::app::screen::Bindings;
use crate::engine::puzzle::{Grade, Size};

/// Draws the best time of each size and grade, and the latest `limit` times.
pub fn draw_times(saved: &SavedPuzzles, limit: usize, words: &Words, bindings: &mut Bindings) {
    let games = saved.timed();
    let mut totals = Vec::new();
    for &size in Size::VARIANTS {
        for &grade in Grade::VARIANTS {
            totals.extend(totals_row(Kind { size, grade }, &games, words));
        }
    }
    let latest = games.iter().take(limit).map(|game| time_row(game, words));
    bindings.show_if(Id::PuzzleRecord, !games.is_empty());
    bindings.rows(Id::PuzzleTotals, totals);
    bindings.rows(Id::PuzzleTimes, latest.collect());
    bindings.show_if(Id::MoreTimes, games.len() > limit);
}

fn totals_row(kind: Kind, games: &[&PuzzleGame], words: &Words) -> Option<Bindings> {
    let of_kind = || games.iter().filter(|game| game.source.kind() == Some(kind));
    let count = of_kind().count();
    if count == 0 {
        return None;
    }
    let mut details = vec![words.say(msg::TIMES_SOLVED, [&count])];
    if let Some(best) = of_kind()
        .filter(|game| !game.hinted)
        .map(|game| game.milliseconds)
        .min()
    {
        details.push(words.say(msg::BEST_TIME, [&clock(best)]));
    }
    let mut row = Bindings::default();
    row.text(Class::Matchup, &kind_name(kind, words));
    row.text(Class::Details, &join(&details, " · "));
    Some(row)
}

fn time_row(game: &PuzzleGame, words: &Words) -> Bindings {
    let mut details = vec![clock(game.milliseconds)];
    if game.hinted {
        details.push(words.get(msg::WITH_HINTS));
    }
    let mut row = Bindings::default();
    if let Some(date) = game.solved {
        row.text(Class::Date, &words.date(date));
    }
    row.text(Class::Matchup, &game.source.title(words));
    row.text(Class::Details, &join(&details, " · "));
    row
}
