//! The Record: every finished game, with export and import.

mod screen;
mod settings;
mod transfer;

use super::bookmark::Bookmark;
use super::game::{Finished, Replay};
use super::language::msg;
use super::mode::{Mode, Outcome, Update};
use super::saved::export::ImportError;
use super::{Context, Input, Route, Screen};

const FILTER: &str = "record-filter";

#[derive(Default)]
pub struct RecordView {
    /// Which totals it is narrowed to.
    filter: Option<usize>,
    extra_pages: usize,
}

pub enum Action {
    Filter(Option<usize>),
    More,
    Review { id: String },
    Export,
    Import(Result<String, ImportError>),
}

impl Update for RecordView {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        if let Input::File(file) = input {
            return Some(Action::Import(file.clone()));
        }
        match input.control()? {
            (FILTER, position) => Some(Action::Filter(position.parse().ok())),
            ("more-results", _) => Some(Action::More),
            ("open-result", id) => Some(Action::Review { id: id.into() }),
            ("export", _) => Some(Action::Export),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Filter(filter) => *self = RecordView { filter, extra_pages: 0 },
            Action::More => self.extra_pages += 1,
            Action::Review { id } => return review(id, cx),
            Action::Export => return transfer::export(cx),
            Action::Import(file) => {
                self.filter = None;
                return transfer::import(file, cx);
            }
        }
        Outcome::default()
    }
}

fn review(id: String, cx: &mut Context) -> Outcome {
    match cx.store.result(&id).as_ref().and_then(Finished::session).as_ref().and_then(Replay::of) {
        Some(replay) => {
            Outcome::go(Route::Review(Box::new(replay), Bookmark { from_record: true, ..Default::default() }))
        }
        None => Outcome::refuse(cx.words().get(msg::REPLAY_LOST)),
    }
}

impl Mode for RecordView {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        cx.store.record();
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
