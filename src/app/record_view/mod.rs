//! The Record: the trend of the fair score and every finished game, with export and import.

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
use crate::app::record::{FinishedGame, Record, Replay};
use crate::app::screen::Screen;

const FILTER: Id = Id::RecordFilter;
const GAMES_A_PAGE: usize = 20;
/// Long enough for the Record to be drawn before the scoring starts.
const PAUSE_MILLISECONDS: u32 = 30;

#[derive(Default)]
pub struct RecordView {
    /// Which totals it is narrowed to.
    filter: Option<usize>,
    extra_pages: usize,
    scorer: Scorer,
    pause: Option<Timer>,
}

impl RecordView {
    /// The games that pass the filter, oldest first.
    fn games<'a>(&self, record: &'a Record) -> Vec<&'a FinishedGame> {
        let totals = self
            .filter
            .and_then(|position| record.totals().into_iter().nth(position));
        record
            .0
            .iter()
            .filter(|game| totals.as_ref().is_none_or(|totals| totals.counts(game)))
            .collect()
    }

    fn listed(&self) -> usize {
        GAMES_A_PAGE * (1 + self.extra_pages)
    }

    /// Only what is in view is scored, so a long record costs no more than a short one. The trend goes first.
    fn next_to_score(&self, record: &Record) -> Option<String> {
        let games = self.games(record);
        let listed = games.iter().rev().take(self.listed()).copied();
        let next = trend::games(&games)
            .into_iter()
            .rev()
            .chain(listed)
            .find(|game| self.scorer.awaits(game))?;
        Some(next.id.clone())
    }
}

pub enum Command {
    Filter(Option<usize>),
    More,
    Review { id: String },
    Export,
    Import(ChosenFile),
}

impl Update for RecordView {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input {
            Input::File(file) => Some(Command::Import(file.clone())),
            Input::Set(FILTER, position) => Some(Command::Filter(position.parse().ok())),
            Input::Press(Action::MoreResults, _) => Some(Command::More),
            Input::Press(Action::OpenResult, id) => Some(Command::Review { id: id.clone() }),
            Input::Press(Action::Export, _) => Some(Command::Export),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Filter(filter) => (self.filter, self.extra_pages) = (filter, 0),
            Command::More => self.extra_pages += 1,
            Command::Review { id } => return review(id, cx),
            Command::Export => return backup::export(cx),
            Command::Import(file) => {
                *self = RecordView::default();
                return backup::import(file, cx);
            }
        }
        Outcome::default()
    }
}

fn review(id: String, cx: &mut Context) -> Outcome {
    match cx
        .store
        .result(&id)
        .as_ref()
        .and_then(FinishedGame::session)
        .as_ref()
        .and_then(Replay::of)
    {
        Some(replay) => Outcome::go(Route::Review(
            Box::new(replay),
            ReviewPosition {
                from_record: true,
                ..Default::default()
            },
        )),
        None => Outcome::refuse(cx.words().get(msg::REPLAY_LOST)),
    }
}

impl Mode for RecordView {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        cx.store.record();
        let pause = *self
            .pause
            .get_or_insert_with(|| cx.start_timer(PAUSE_MILLISECONDS));
        while !cx.is_running(pause)
            && self
                .next_to_score(cx.store.record())
                .is_some_and(|id| self.scorer.score(&id, cx))
        {}
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        screen::status(cx)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen.address = cx.link("#record");
        screen::draw(self, cx, screen);
    }
}
