//! All the puzzles in the store, for the calendar, the Record and the export.

use super::source::DOCUMENT_PREFIX;
use super::{PuzzleGame, Source};
use crate::app::game::{Date, streak};
use crate::app::saved::Store;
use crate::sorting::sort_by_number;

/// The stored puzzles, from the one that was played last to the one that was played first.
#[derive(Default)]
pub struct SavedPuzzles {
    pub games: Vec<PuzzleGame>,
    /// The texts from which they were read.
    texts: Vec<Option<String>>,
}

impl SavedPuzzles {
    pub fn read(store: &mut Store) -> SavedPuzzles {
        let mut saved = SavedPuzzles::default();
        saved.refresh(store);
        saved
    }

    /// Reads the puzzles again, if any has changed.
    pub fn refresh(&mut self, store: &mut Store) {
        let names = store.names(DOCUMENT_PREFIX);
        let texts: Vec<Option<String>> = names.iter().map(|name| store.text(name)).collect();
        if texts == self.texts {
            return;
        }
        self.texts = texts;
        self.games.clear();
        for name in names {
            self.games.extend(store.load::<PuzzleGame>(&name));
        }
        sort_by_number(&mut self.games, |game| game.played_at);
        self.games.reverse();
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn unfinished(&self) -> Vec<&PuzzleGame> {
        self.games
            .iter()
            .filter(|game| game.solved.is_none())
            .collect()
    }

    /// Returns the solved puzzles that have a time in the Record. The lesson has none.
    pub fn timed(&self) -> Vec<&PuzzleGame> {
        let is_timed = |game: &&PuzzleGame| game.solved.is_some() && game.source != Source::Lesson;
        self.games.iter().filter(is_timed).collect()
    }

    pub fn daily(&self, date: Date) -> Option<&PuzzleGame> {
        self.games
            .iter()
            .find(|game| game.source == Source::Daily(date))
    }

    /// Returns how many daily puzzles in a row were solved on time.
    pub fn streak(&self, today: Date) -> u32 {
        streak(today, &|date| {
            self.daily(date).is_some_and(PuzzleGame::is_on_time)
        })
    }
}
