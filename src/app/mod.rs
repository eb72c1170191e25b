//! The controller. An [`Action`] goes in, [`Effect`]s come out, and [`App::screen`] says what to show.
//!
//! It knows no browser, clock or source of chance: the page hands those in.

#[macro_use]
mod named;

mod action;
mod control;
mod effect;
pub mod job;
pub mod language;
pub mod link;
pub mod saved;
pub mod screen;
pub mod state;
mod ui;

pub use action::{Action, BoardName, Command, Field};
pub use effect::{Effect, Sound};
pub use named::Named;

use crate::model::Side;
use job::Thinker;
use language::{Language, Words};
use link::Link;
use saved::{Storage, Store};
use state::{Advisor, Entropy, Moment, Phase, Session, Settings, Slot};
use ui::Ui;

const SETTINGS: &str = "settings";
const ADVISOR: &str = "advisor";

/// What the page knows when it opens.
pub struct Launch {
    pub storage: Box<dyn Storage>,
    /// The whole address, with any link in it.
    pub address: String,
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// In the language that the player is expected to want. If that is wrong, the right one is asked for.
    pub words: Words,
    /// Fresh random bits.
    pub secret: [u32; 4],
    pub now: Moment,
}

pub struct App {
    settings: Settings,
    session: Session,
    advisor: Option<Advisor>,
    ui: Ui,
    words: Words,
    store: Store,
    thinker: Thinker,
    entropy: Entropy,
    browser_language: Language,
    /// The page's address without a link.
    page: String,
    now: Moment,
    effects: Vec<Effect>,
}

impl App {
    pub fn launch(launch: Launch) -> (App, Vec<Effect>) {
        let link = Link::read(&launch.address);
        let (mut store, mut entropy) = (Store::new(launch.storage), Entropy::new(launch.secret));
        let settings: Settings = store.load(SETTINGS).unwrap_or_default();
        let browser_language = Language::preferred(&launch.languages);
        let language = link.language.or(settings.language).unwrap_or(browser_language);
        let saved = store.load(Slot::Own.name());
        let session = saved.unwrap_or_else(|| control::opening_game(&settings, language, &mut store, &mut entropy));
        let mut app = App {
            settings,
            session,
            advisor: store.load(ADVISOR),
            ui: Ui::default(),
            words: launch.words,
            store,
            thinker: Thinker::default(),
            entropy,
            browser_language,
            page: link.page.clone(),
            now: launch.now,
            effects: Vec::new(),
        };
        app.follow(link);
        let mut effects = app.settle();
        // A page that has just opened takes the focus only to let the player type a shot.
        effects.retain(|effect| *effect != Effect::FocusHome || app.session.phase() == Phase::Playing);
        (app, effects)
    }

    pub fn update(&mut self, action: Action, now: Moment) -> Vec<Effect> {
        // A preview follows every move of the pointer, and changes nothing that is saved or said.
        if let Action::Hover(cell) = action {
            self.ui.hover = cell;
            return Vec::new();
        }
        self.now = now;
        let reader = self.reader();
        let overtaken = self.catch_up_with_other_tabs();
        if action.is_deliberate() {
            self.ui.attend();
        }
        if overtaken && action.is_deliberate() {
            // The player acted on a board that another tab had already changed.
            self.refuse(self.words.get(language::msg::OTHER_TAB));
        } else {
            self.apply(action);
        }
        if self.reader() != reader {
            self.effects.insert(0, Effect::ClearAnnouncements);
        }
        self.settle()
    }

    /// Whether the second click of a double click would now do something that the player never meant.
    pub fn ignores_second_click(&self) -> bool {
        self.ui.committed
    }

    pub fn plays_sound(&self) -> bool {
        self.settings.sound
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Who may read the page, and in which part of the game. Face up, placing is the only secret.
    fn reader(&self) -> (Side, bool) {
        (self.session.viewer, self.session.two_people() && self.session.phase() == Phase::Placing)
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Command(command, value) => self.command(command, &value),
            Action::Set(field, value) => self.set(field, &value),
            Action::SetForm(field, value) => self.set_form(field, value),
            Action::Click { board: BoardName::Target, cell, small } => self.aim_at(cell, small),
            Action::Click { board: BoardName::Own, cell, .. } => self.click_own_board(cell),
            Action::Click { board: BoardName::Advisor, cell, .. } => self.select_for_advisor(cell),
            Action::Click { .. } | Action::Hover(_) => {}
            Action::Mark(cell) => self.toggle_mark(cell),
            Action::Grab(cell) => self.grab(cell),
            Action::Drop(cell) => self.drop_ship(cell),
            Action::Open(address) => self.follow(Link::read(&address)),
            Action::Import(file) => self.import(file),
            Action::Catalogue(language, text) => self.receive_catalogue(language, text),
            Action::Copied => self.confirm_copy(),
            Action::Elapsed(timer) => self.elapse(timer),
            Action::Thought(reply) => self.thinker.receive(&reply),
            Action::StorageChanged(key) => self.store.notice_change(key.as_deref()),
        }
    }

    /// The one path after every action: move on what waited, save, and say what happened.
    fn settle(&mut self) -> Vec<Effect> {
        self.ask_for_catalogue();
        self.advance();
        self.save();
        self.announce_message();
        std::mem::take(&mut self.effects)
    }

    fn save(&mut self) {
        self.store.save(self.session.slot().name(), &self.session);
        self.store.save(SETTINGS, &self.settings);
        if let Some(advisor) = &self.advisor {
            self.store.save(ADVISOR, advisor);
        }
    }

    /// Takes in what other tabs have saved, so as never to overwrite it. Says whether the board in view changed.
    fn catch_up_with_other_tabs(&mut self) -> bool {
        let mut overtaken = false;
        if self.store.changed(SETTINGS)
            && let Some(settings) = self.store.load(SETTINGS)
        {
            self.settings = settings;
        }
        if self.store.changed(ADVISOR)
            && let Some(advisor) = self.store.load(ADVISOR)
        {
            self.advisor = Some(advisor);
            overtaken |= matches!(self.ui.view, ui::View::Advisor);
        }
        let slot = self.session.slot().name();
        if self.store.changed(slot)
            && let Some(session) = self.store.load(slot)
        {
            self.session = session;
            self.ui.follow_other_tab();
            overtaken |= matches!(self.ui.view, ui::View::Game) && self.ui.dialog.is_none();
        }
        overtaken
    }
}
