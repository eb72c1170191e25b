//! What the page shows, as plain data. A hidden ship is never put into it.

mod advisor;
mod board;
mod chart;
mod dialogs;
mod fleets;
mod game;
mod parts;
mod placing;
mod record;
mod review;
mod status;

pub use board::{Board, BoardCell, BoardShip};
pub use parts::{Aspect, Binding, Parts};

use super::language::{Language, msg};
use super::saved::{StorageError, Trouble, Unreadable};
use super::ui::View;
use super::{App, Named};

/// More characters than this are set smaller, since the status line keeps its height.
const LONG_MESSAGE: usize = 90;

#[derive(Debug, Default, PartialEq)]
pub struct Screen {
    pub language: Option<Language>,
    /// For the address bar.
    pub address: String,
    pub parts: Parts,
    pub boards: Vec<Board>,
    /// The id of the part that takes the focus when the view changes, or when the focused part goes away.
    pub home: &'static str,
}

impl App {
    pub fn screen(&self) -> Screen {
        let mut screen = Screen { language: Some(self.words.language), address: self.address(), ..Screen::default() };
        self.draw_frame(&mut screen.parts);
        match &self.ui.view {
            View::Game => self.draw_game(&mut screen),
            View::Record => self.draw_record(&mut screen),
            View::Review(review) => self.draw_review(&mut screen, review),
            View::Advisor => self.draw_advisor(&mut screen),
        }
        self.draw_dialogs(&mut screen);
        screen
    }

    /// The status line.
    pub fn message(&self) -> String {
        match (&self.ui.notice, &self.ui.view) {
            (Some(notice), _) => notice.text.clone(),
            (None, View::Game) => self.status(),
            (None, View::Record) => self.record_status(),
            (None, View::Review(review)) => self.review_status(review),
            (None, View::Advisor) => self.advisor_status(),
        }
    }

    /// What every view has around it.
    fn draw_frame(&self, parts: &mut Parts) {
        let language = self.words.language;
        parts.attribute("page", "lang", if language == Language::Chinese { "zh-Hans" } else { language.name() });
        parts.attribute("page", "data-theme", self.settings.theme.name());
        parts.attribute(Parts::ROOT, "data-phase", self.session.phase().name());
        parts.attribute(
            Parts::ROOT,
            "data-turn",
            if self.session.game_to_fire_in().is_some() { "you" } else { "opponent" },
        );
        parts.pressed("mute", !self.settings.sound);
        parts.text("matchup", &self.title());
        let message = self.message();
        parts.text("message", &message);
        parts.flag("message", "data-long", message.chars().count() > LONG_MESSAGE);
        parts.flag("message", "data-refusal", self.ui.notice.as_ref().is_some_and(|notice| notice.refusal));

        let troubles = self.store.troubles.iter().filter(|trouble| !self.ui.troubles_dismissed.contains(trouble));
        let warning = self.words.sentences(&troubles.map(|&trouble| self.trouble(trouble)).collect::<Vec<_>>());
        parts.show_if("warning", !warning.is_empty());
        parts.text("warning-text", &warning);
    }

    fn trouble(&self, trouble: Trouble) -> String {
        self.words.get(match trouble {
            Trouble::SetAside(Unreadable::Damaged) => msg::STORAGE_DAMAGED,
            Trouble::SetAside(Unreadable::Newer) => msg::STORAGE_NEWER,
            Trouble::Crowded => msg::STORAGE_CROWDED,
            Trouble::NotSaved(StorageError::Full) => msg::STORAGE_FULL,
            Trouble::NotSaved(StorageError::Blocked) => msg::STORAGE_BLOCKED,
        })
    }
}
