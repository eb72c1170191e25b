//! The view of the Record: the totals, the trend of the skill score and every finished game, with export and import.

mod habits;
mod screen;
mod trend;

use crate::app::backup;
use crate::app::coaching::Scorer;
use crate::app::context::Context;
use crate::app::effect::Timer;
use crate::app::input::{ChosenFile, Input};
use crate::app::language::msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, ReviewPosition, Route, Update};
use crate::app::puzzle::{self, SavedPuzzles};
use crate::app::record::{FinishedGame, Record};
use crate::app::screen::Screen;

const GAMES_PER_PAGE: usize = 20;
/// Scoring waits this long, so that the Record is drawn first.
const SCORING_DELAY_MILLISECONDS: u32 = 30;

/// The view of the Record.
#[derive(Default)]
pub struct RecordView {
    /// The index in [`Record::totals`] of the rule set and opponent to show. With `None`, every game is shown.
    filter: Option<usize>,
    /// The number of times that the player has asked for more games.
    extra_pages: usize,
    /// Whether the player came for a backup, whose buttons are otherwise at the foot of a long page.
    shows_backups_first: bool,
    puzzles: SavedPuzzles,
    scorer: Scorer,
    scoring_delay: Option<Timer>,
}

/// What the player can ask of the Record.
pub enum Command {
    Filter(Option<usize>),
    ShowMore,
    Review { id: String },
    Import(ChosenFile),
}

impl RecordView {
    pub fn for_backups() -> RecordView {
        RecordView {
            shows_backups_first: true,
            ..RecordView::default()
        }
    }

    /// Returns the games that pass the filter, oldest first.
    fn filtered_games<'a>(&self, record: &'a Record) -> Vec<&'a FinishedGame> {
        let mut games: Vec<&FinishedGame> = record.0.iter().collect();
        if let Some(index) = self.filter
            && let Some(totals) = record.totals().get(index)
        {
            games.retain(|game| totals.includes(game));
        }
        games
    }

    /// Returns how many games the list may show.
    fn list_limit(&self) -> usize {
        GAMES_PER_PAGE * (1 + self.extra_pages)
    }

    /// Returns the id of the next game to score: first those in the trend, then those in the list. No other game is
    /// scored, so a long Record costs no more than a short one.
    fn next_to_score(&self, record: &Record) -> Option<String> {
        let games = self.filtered_games(record);
        let charted = trend::charted_games(&games).into_iter().rev();
        let listed = games.iter().rev().take(self.list_limit()).copied();
        let next = charted
            .chain(listed)
            .find(|game| self.scorer.needs_scoring(game))?;
        Some(next.id.clone())
    }

    /// Scores games until one has to wait for the engine, or none is left.
    fn score_games(&mut self, cx: &mut Context) {
        while let Some(id) = self.next_to_score(cx.store.record()) {
            let is_done = self.scorer.score(&id, cx);
            if !is_done {
                return;
            }
        }
    }
}

impl Update for RecordView {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::File(file) => Some(Command::Import(file.clone())),
            Input::Set(Id::RecordFilter, index) => Some(Command::Filter(index.parse().ok())),
            Input::Press(Action::MoreResults, _) => Some(Command::ShowMore),
            Input::Press(Action::OpenResult, id) => Some(Command::Review { id: id.clone() }),

            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Filter(filter) => {
                self.filter = filter;
                self.extra_pages = 0;
                Outcome::default()
            }
            Command::ShowMore => {
                self.extra_pages += 1;
                Outcome::default()
            }
            Command::Review { id } => open_review(&id, cx),

            Command::Import(file) => {
                *self = RecordView {
                    shows_backups_first: self.shows_backups_first,
                    ..RecordView::default()
                };
                backup::import(file, cx)
            }
        }
    }
}

/// Keeps only the games under the rules that most of them have. In a tie the rules of the older game win, so that one
/// game under other rules changes nothing.
fn keep_most_played_rules(games: &mut Vec<&FinishedGame>) {
    let count_like = |game: &&FinishedGame| {
        games
            .iter()
            .filter(|other| other.rules == game.rules)
            .count()
    };
    if let Some(most_played) = games.iter().copied().rev().max_by_key(count_like) {
        games.retain(|game| game.rules == most_played.rules);
    }
}

fn open_review(id: &str, cx: &mut Context) -> Outcome {
    let Some(replay) = cx.store.result(id).and_then(|game| game.to_replay()) else {
        return Outcome::refuse(cx.words().get(msg::REPLAY_LOST));
    };
    let position = ReviewPosition {
        from_record: true,
        ..ReviewPosition::default()
    };
    Outcome::go(Route::Review(Box::new(replay), position))
}

impl Mode for RecordView {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // Drawing cannot read the Record from storage, so it is read here.
        cx.store.load_record();
        self.puzzles.refresh(&mut cx.store);
        let delay = *self
            .scoring_delay
            .get_or_insert_with(|| cx.start_timer(SCORING_DELAY_MILLISECONDS));
        if !cx.is_running(delay) {
            self.score_games(cx);
        }
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        screen::status(self, cx)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(self, cx, screen);
        puzzle::draw_times(
            &self.puzzles,
            self.list_limit(),
            cx.words(),
            &mut screen.bindings,
        );
    }
}
