//! The controller. An [`Event`] goes in, [`Effect`]s come out, and [`App::screen`] says what to show.
//!
//! It knows no browser, clock or source of randomness: the page hands those in. This file routes an input to the open
//! modes, lets them advance and save, and has them draw.
//!
//! The modules are declared from the bottom layer up. A module imports only from the groups above its own in this
//! file, and tests/app/layers.rs checks that.

// What needs nothing else.
pub mod job;
pub mod language;
pub mod markup;
pub mod transport;

// A game at the table.
pub mod game;

// What outlives a game, and words for the game's things.
mod describe;
pub mod preferences;
pub mod record;

// What is stored, and what is shown.
mod language_loader;
pub mod saved;
pub mod screen;

// What the page is asked to do.
mod effect;

// What comes in.
mod input;
pub mod link;

// What every mode is lent.
mod context;

// What a mode is, and work that several modes share.
mod coaching;
mod mode;
mod second_try;

// The table.
mod table;

// The player's own game, which other features fall back on.
mod own_game;

// The logic puzzle, whose games the calendar, the Record and the export also show.
pub mod puzzle;

// The features. None of them imports another.
mod admiral_memory;
pub mod advisor;
mod by_message;
mod calendar;
pub mod campaign;
mod challenge;
mod daily;
mod fair_play;
mod frame;
mod my_games;
mod new_game;
mod online;
mod open_link;
mod practice;
mod review;
mod settings;

// Export, import and migration, which must know every kind of document.
pub mod backup;

// The screens that show several features: home, and the Record with its export and import.
mod home;
mod record_view;

// Where each button and link leads.
mod routes;

pub use context::Environment;
pub use effect::{Effect, Impact, Sound, Timer};
pub use input::{ChosenFile, Event, Gesture, Input};
pub use screen::BoardName;

use context::Context;
use game::{Moment, Phase};
use language::{Language, Words, msg};
use link::Link;
use mode::{Destination, Feedback, Mode, Next, Notice, Outcome, Route};
use saved::{Storage, Store};
use screen::Screen;
use table::Table;

/// The whole game, as the page sees it.
pub struct App {
    cx: Context,
    modes: Modes,
    notice: Option<Notice>,
    /// The message that was last read out.
    announced: String,
    /// Whether the outcome of the player's last input was [committed](Outcome::committed).
    ignores_second_click: bool,
}

/// The modes that are open, from the bottom up.
struct Modes {
    frame: frame::Frame,
    home: home::Home,
    online_sync: online::OnlineSync,
    /// A game is always at the table, and goes on under whatever covers it.
    table: Table,
    view: Option<Box<dyn Mode>>,
    dialog: Option<Box<dyn Mode>>,
    prompt: Option<Box<dyn Mode>>,
}

impl Modes {
    fn top_down(&mut self) -> Vec<&mut dyn Mode> {
        let mut modes: Vec<&mut dyn Mode> = Vec::new();
        for mode in [&mut self.prompt, &mut self.dialog, &mut self.view]
            .into_iter()
            .flatten()
        {
            modes.push(mode.as_mut());
        }
        modes.push(&mut self.table);
        modes.push(&mut self.online_sync);
        modes.push(&mut self.frame);
        modes
    }

    fn is_at_home(&self) -> bool {
        self.view.is_none() && self.table.is_home()
    }

    /// Returns the mode that fills the page.
    fn front(&self) -> &dyn Mode {
        self.view.as_deref().unwrap_or(&self.table)
    }
}

impl App {
    /// Resumes what was saved, and follows the link in the address.
    pub fn launch(environment: Environment, storage: Box<dyn Storage>) -> (App, Vec<Effect>) {
        let link = Link::read(&environment.address);
        let mut store = Store::open(storage);
        backup::migrate_release_1(&mut store);
        backup::recover_set_aside(&mut store);
        let mut cx = Context::new(environment, store, &link);
        let modes = Modes {
            frame: frame::Frame::default(),
            home: home::Home::default(),
            online_sync: online::OnlineSync::default(),
            table: routes::table_for(own_game::load_or_start(&mut cx), &mut cx),
            view: None,
            dialog: None,
            prompt: None,
        };
        let mut app = App {
            cx,
            modes,
            notice: None,
            announced: String::new(),
            ignores_second_click: false,
        };
        let outcome = routes::follow(link, Route::StartOfVisit, &mut app.cx);
        let mut effects = app.finish_event(outcome);
        // A page that has just opened takes the focus only to let the player type a shot, and never from its host.
        if app.modes.table.phase() != Phase::Playing || app.cx.framed {
            effects.retain(|effect| *effect != Effect::FocusDefault);
        }
        (app, effects)
    }

    /// Handles one event: it syncs with other tabs, routes the event, advances the modes, saves and announces.
    pub fn update(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.cx.now = now;
        if let Event::StorageChanged(key) = &event {
            self.cx.store.notice_change(key.as_deref());
        }
        let changed_elsewhere = self.sync_with_store();
        if changed_elsewhere {
            self.notice = None;
            self.modes.prompt = None;
        }
        if event.is_deliberate() {
            self.notice = None;
            self.ignores_second_click = false;
            self.cx.retry_failures();
        }

        let is_silent = event == Event::Tick;
        let mut outcome = Outcome::default();
        match event {
            Event::Input(input) => {
                self.cx.player_has_acted |= input.is_deliberate();
                // The player acted on a board that another tab had already changed.
                let is_stale =
                    changed_elsewhere && input.is_deliberate() && self.modes.dialog.is_none();
                outcome = if is_stale {
                    Outcome::refuse(self.cx.words().get(msg::OTHER_TAB))
                } else {
                    self.route_input(&input)
                };
            }
            Event::Open(address) => {
                outcome = routes::follow(Link::read(&address), Route::OwnGame, &mut self.cx)
            }
            Event::Catalogue(language, text) => outcome = self.receive_catalogue(language, text),
            Event::Hidden => self.modes.table.cover(),
            Event::PublicAddress(address) => self.cx.public_page = Some(Link::read(&address).page),
            Event::Elapsed(timer) => self.cx.end_timer(timer),
            Event::JobDone(queue, result) => self.cx.finish_job(queue, result),
            Event::StorageChanged(_) | Event::Woken | Event::Tick => {}
        }
        let mut effects = self.finish_event(outcome);
        if is_silent {
            effects.retain(|effect| !matches!(effect, Effect::Announce(_)));
        }
        effects
    }

    /// Returns all that the page should now show.
    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        self.modes.frame.draw(&self.cx, &mut screen);
        self.modes.online_sync.draw(&self.cx, &mut screen);
        if !self.modes.front().hides_table() {
            self.modes.table.draw_public_attributes(&mut screen);
        }
        self.modes.front().draw(&self.cx, &mut screen);
        if self.modes.is_at_home() {
            self.modes.home.draw(&self.cx, &mut screen);
        }
        let is_away = self.modes.view.is_some() || !self.modes.table.has_own_game();
        frame::draw_way_home(&mut screen, is_away);
        for mode in [&self.modes.dialog, &self.modes.prompt]
            .into_iter()
            .flatten()
        {
            mode.draw(&self.cx, &mut screen);
        }
        let is_refusal = self.notice.as_ref().is_some_and(|notice| notice.refusal);
        frame::draw_message(&mut screen, &self.message(), is_refusal);
        if let Some(notice) = &self.notice
            && self.modes.dialog.is_some()
        {
            frame::draw_notice_in_dialog(&mut screen, notice);
        }
        screen
    }

    /// Returns the status line.
    pub fn message(&self) -> String {
        if let Some(notice) = &self.notice {
            return notice.text.clone();
        }
        let status = self.modes.front().status(&self.cx);
        let Some(failure) = self.cx.failure() else {
            return status;
        };
        // No failure may go unsaid, even that of a job which runs in the background.
        let words = self.cx.words();
        let problem = words.engine_problem(failure);
        if status.contains(&problem) {
            status
        } else {
            words.sentences(&[status, problem])
        }
    }

    /// Returns whether the second click of a double click would now do something that the player never meant.
    pub fn ignores_second_click(&self) -> bool {
        self.ignores_second_click
    }

    /// Returns the id of the game at the table.
    pub fn game_id(&self) -> &str {
        self.modes.table.id()
    }

    pub fn plays_sound(&self) -> bool {
        self.cx.settings.sound
    }

    pub fn words(&self) -> &Words {
        self.cx.words()
    }

    /// Takes the messages of another language. Whatever was worded in the old one is worded again, or closed.
    fn receive_catalogue(&mut self, language: Language, text: Option<String>) -> Outcome {
        let old_language = self.cx.words().language;
        if self.cx.receive_catalogue(language, text).is_err() {
            return Outcome::refuse(self.cx.words().get(msg::LANGUAGE_MISSING));
        }
        if self.cx.words().language != old_language {
            self.notice = self
                .notice
                .take()
                .and_then(|notice| notice.translated(self.cx.words()));
            self.modes.prompt = None;
        }
        Outcome::default()
    }

    /// Gives an input to the topmost mode that knows it. A button that none of them knows may be a way to a route.
    fn route_input(&mut self, input: &Input) -> Outcome {
        for mode in self.modes.top_down() {
            if let Some(outcome) = mode.handle(input, &mut self.cx) {
                return outcome;
            }
        }
        match input
            .button()
            .and_then(|(action, value)| routes::route_for_button(action, value))
        {
            Some(route) => Outcome::go(route),
            None => Outcome::default(),
        }
    }

    /// Takes in what other tabs and other modes have saved. Returns whether the mode in front has changed.
    fn sync_with_store(&mut self) -> bool {
        let cx = &mut self.cx;
        cx.sync_with_store();
        self.modes.online_sync.sync_with_store(cx);
        self.modes
            .prompt
            .take_if(|prompt| prompt.sync_with_store(cx));
        let table_changed = match self.modes.table.replacement(cx) {
            Some(session) => {
                self.modes.table = routes::table_for(session, cx).played_in_other_tab();
                true
            }
            None => self.modes.table.sync_with_store(cx),
        };
        match &mut self.modes.view {
            Some(view) => view.sync_with_store(cx),
            None => table_changed,
        }
    }

    fn finish_event(&mut self, outcome: Outcome) -> Vec<Effect> {
        self.apply(outcome);
        while self.advance() {}
        self.announce();
        self.cx.finish()
    }

    /// Advances every mode. Returns whether that opened another mode, which must then be advanced too.
    fn advance(&mut self) -> bool {
        self.sync_with_store();
        // The online games advance on both sides of the table: they may change its game, and must send its shots.
        let mut outcomes = vec![self.modes.online_sync.advance(&mut self.cx)];
        self.sync_with_store();
        // The table goes before the view, so that the computer's move is the first job to be requested.
        let mut in_front = self.modes.table.advance(&mut self.cx);
        outcomes.push(self.modes.online_sync.advance(&mut self.cx));
        if let Some(view) = &mut self.modes.view {
            in_front = view.advance(&mut self.cx);
        }
        outcomes.push(in_front);
        if self.modes.is_at_home() {
            self.modes.home.advance(&mut self.cx);
        }
        if let Some(dialog) = &mut self.modes.dialog {
            outcomes.push(dialog.advance(&mut self.cx));
        }
        let opens_mode = outcomes.iter().any(|outcome| outcome.next.is_some());
        for outcome in outcomes {
            self.apply(outcome);
        }
        opens_mode
    }

    fn apply(&mut self, outcome: Outcome) {
        self.ignores_second_click |= outcome.ignores_second_click;
        if outcome.closes && self.modes.prompt.take().is_none() {
            self.modes.dialog = None;
        }
        if let Some(next) = outcome.next {
            let following = match next {
                Next::Open(route) => self.open(route),
                Next::Forward(input) => self.route_input(&input),
            };
            self.apply(following);
        }
        if let Some(feedback) = outcome.feedback {
            self.show_feedback(feedback);
        }
    }

    fn show_feedback(&mut self, feedback: Feedback) {
        match feedback {
            Feedback::Notice(notice) => {
                self.notice = Some(notice);
                self.announced.clear();
            }
            Feedback::Append(text) => {
                let notice = self.notice.get_or_insert_default();
                if !notice.text.contains(&text) {
                    notice.text = self.cx.words().sentences(&[notice.text.clone(), text]);
                }
            }
            Feedback::AnnounceStatus => {
                self.notice = None;
                self.announced.clear();
            }
            Feedback::ShowStatusSilently => {
                self.notice = None;
                self.announced = self.modes.front().status(&self.cx);
            }
        }
    }

    /// Opens a route's mode, and closes all that would lie over it.
    fn open(&mut self, route: Route) -> Outcome {
        let layer = routes::open(route, &mut self.cx);
        self.modes.prompt = None;
        match layer {
            Destination::Redirect(outcome) => return outcome,
            Destination::Prompt(prompt) => self.modes.prompt = Some(prompt),
            Destination::Dialog(dialog) => self.modes.dialog = Some(dialog),
            Destination::View(view) => self.fill_page(Some(view)),
            Destination::Table(session) => {
                if let Some(session) = session
                    && session.id != self.modes.table.id()
                {
                    self.modes.table = routes::table_for(*session, &mut self.cx);
                    self.cx.effect(Effect::ClearTextBox);
                }
                self.fill_page(None);
            }
        }
        Outcome::default()
    }

    /// Shows this view or, with `None`, the table.
    fn fill_page(&mut self, view: Option<Box<dyn Mode>>) {
        if view.is_some() {
            self.modes.table.cover();
        }
        self.modes.view = view;
        self.modes.dialog = None;
        self.cx.effect(Effect::FocusDefault);
    }

    fn announce(&mut self) {
        let message = self.message();
        let is_worth_saying = !message.is_empty() && message != self.cx.words().get(msg::WORKING);
        if is_worth_saying && message != self.announced {
            self.cx.effect(Effect::Announce(message.clone()));
        }
        self.announced = message;
    }
}
