//! The state of the page itself. None of it is saved, and none of it changes a game.

use super::language::Language;
use super::state::{Form, Review, Session};
use crate::model::{Cell, Rules};

#[derive(Default)]
pub enum View {
    #[default]
    Game,
    Record,
    Review(Box<Review>),
    Advisor,
}

pub enum Dialog {
    NewGame(Box<Form>),
    Menu,
    Settings,
    Help,
    Seal,
}

/// A small dialog, which may lie over another.
pub enum Prompt {
    /// Replace a game in progress with this one, then give this notice.
    Replace(Box<Session>, String),
    ShortSalvo,
    Forget,
    RestartAdvisor(Rules),
    Copy {
        text: String,
        copied: bool,
    },
}

/// A message that stands in for the usual status until the next move.
pub struct Notice {
    pub text: String,
    pub refusal: bool,
}

/// The computer's pause before one volley.
pub struct Pause {
    pub volleys_before: usize,
    /// Gone once it has elapsed.
    pub timer: Option<u32>,
}

#[derive(Default)]
pub struct Ui {
    pub view: View,
    pub dialog: Option<Dialog>,
    pub prompt: Option<Prompt>,
    pub notice: Option<Notice>,
    /// The message that was last read out.
    pub spoken: String,
    /// The last action fired, or changed what lies under the pointer.
    pub committed: bool,
    pub hover: Option<Cell>,
    /// Start was pressed before the admiral had hidden its fleet.
    pub start_wanted: bool,
    pub marking: bool,
    pub hint_wanted: bool,
    /// A refused cell, and the timer that ends its flash.
    pub flash: Option<(Cell, u32)>,
    pub pause: Option<Pause>,
    /// Another tab made the last move, and will most likely make the computer's too.
    pub following: bool,
    pub record_timer: Option<u32>,
    pub timers_started: u32,
    /// Which totals the Record is narrowed to.
    pub record_filter: Option<usize>,
    pub extra_record_pages: usize,
    pub review_from_record: bool,
    pub advisor_ship: Option<usize>,
    /// Its catalogue is on its way.
    pub language_awaited: Option<Language>,
    /// Its catalogue could not be fetched. It stays the player's choice, and is tried again when chosen again.
    pub language_missing: Option<Language>,
    pub troubles_dismissed: Vec<super::saved::Trouble>,
}

impl Ui {
    /// The player has done something here.
    pub fn attend(&mut self) {
        (self.notice, self.committed, self.following, self.start_wanted) = (None, false, false, false);
    }

    /// Forgets what belonged to the game that was in view.
    pub fn leave_game(&mut self) {
        (self.hover, self.flash, self.pause, self.notice) = (None, None, None, None);
        (self.marking, self.hint_wanted, self.start_wanted) = (false, false, false);
    }

    pub fn follow_other_tab(&mut self) {
        self.leave_game();
        self.following = true;
        self.prompt.take_if(|prompt| matches!(prompt, Prompt::ShortSalvo));
    }
}
