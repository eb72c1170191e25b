//! A stand-in for one tab: its worker, timers and clock, and all that a test does on the page or reads from it.

mod browser;

use std::collections::BTreeMap;
use std::sync::Mutex;

use battleship::app::game::{Moment, Session};
use battleship::app::job::{self, Failure, Job, Reply};
use battleship::app::language::Language;
use battleship::app::markup::{self, Class, Id};
use battleship::app::saved::{Document, game_name};
use battleship::app::screen::{Bindings, Board, ElementRef, Property};
use battleship::app::transport::{LoadState, Transport};
use battleship::app::{App, BoardName, ChosenFile, Effect, Event, Gesture, Input};
use battleship::engine::EngineError;
use battleship::model::{Cell, FitError, Fleet, Side};

use strum::VariantArray;

pub use self::browser::Browser;
use crate::markup::{Controls, is_in_menu};
use crate::transport::FakeTransport;

pub const SITE: &str = "https://example.org/games/index.html";

pub struct Page {
    pub app: App,
    pub transport: FakeTransport,
    pub browser: Browser,
    pub now: Moment,
    /// Every effect so far, bar the jobs.
    pub effects: Vec<Effect>,
    /// Every job that was answered.
    pub jobs: Vec<Job>,
    /// While set, jobs that need a worker go unanswered.
    pub worker_busy: bool,
    /// The jobs that wait for an answer.
    asked: Vec<Job>,
}

/// The engine gives equal results for equal jobs, so the tests share them.
fn run_in_worker(job: String) -> Vec<u8> {
    static RESULTS: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());
    if let Some(result) = RESULTS.lock().unwrap().get(&job) {
        return result.clone();
    }
    let result = job::run_json(&job);
    RESULTS.lock().unwrap().insert(job, result.clone());
    result
}

/// A first visit by this link.
pub fn open(link: &str) -> Page {
    Browser::default().open(link)
}

/// A seeded game with no pauses, past placing.
pub fn playing(parameters: &str) -> Page {
    let mut page = open(&format!("?seed=7&pace=instant&first=you&{parameters}"));
    page.press_if_offered(&["start"]);
    page
}

impl Page {
    pub fn dispatch(&mut self, event: Event) {
        self.now.milliseconds += 1;
        let effects = self.app.update(event, self.now);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut wanted = None;
        for effect in effects {
            match effect {
                Effect::FetchCatalogue(language) => wanted = Some(language),

                Effect::RunJob(job) => {
                    assert!(
                        self.asked.iter().all(|other| other.queue() != job.queue()),
                        "a queue was given two jobs"
                    );
                    self.asked.push(job);
                }
                other => self.effects.push(other),
            }
        }

        if let Some(language) = wanted {
            let online = !self.browser.0.borrow().offline;
            self.dispatch(Event::Catalogue(
                language,
                online.then(|| language.catalogue().into()),
            ));
        }
        if self.transport.load_state() == LoadState::Loading {
            let offline = self.browser.0.borrow().offline;
            self.transport.0.borrow_mut().load_state = Some(if offline {
                LoadState::Failed
            } else {
                LoadState::Ready
            });
            self.dispatch(Event::Woken);
        }
        while let Some(at) = self
            .asked
            .iter()
            .position(|job| !self.worker_busy || job.run_if_quick().is_some())
        {
            let job = self.asked.remove(at);
            self.jobs.push(job.clone());
            let is_quick = self.browser.0.borrow().has_quick_engine;
            let in_worker = || match job {
                Job::CountShots { .. } if is_quick => Ok(Reply::Shots(45)),
                Job::Review { .. } | Job::ReviewHunt { .. } | Job::PlayerProfile { .. }
                    if is_quick =>
                {
                    Err(Failure::Engine(FitError::NotFound.into()))
                }
                _ => job::read_result(&run_in_worker(job::to_json(&job))),
            };
            self.dispatch(Event::JobDone(
                job.queue(),
                job.run_if_quick().unwrap_or_else(in_worker),
            ));
        }
    }

    /// Has the worker answer the oldest job in hand with an error.
    pub fn fail_job(&mut self, error: EngineError) {
        self.end_job(Failure::Engine(error));
    }

    pub fn end_job(&mut self, failure: Failure) {
        let queue = self.asked.remove(0).queue();
        self.dispatch(Event::JobDone(queue, Err(failure)));
    }

    pub fn free_worker(&mut self) {
        self.worker_busy = false;
        self.perform(Vec::new());
    }

    /// Lets the timers started so far elapse.
    pub fn elapse(&mut self) {
        for effect in self
            .effects
            .extract_if(.., |effect| matches!(effect, Effect::Wait { .. }))
            .collect::<Vec<_>>()
        {
            if let Effect::Wait { timer, .. } = effect {
                self.dispatch(Event::Elapsed(timer));
            }
        }
    }

    /// Lets timers elapse until none is running.
    pub fn elapse_all(&mut self) {
        while self
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Wait { .. }))
        {
            self.elapse();
        }
    }

    /// Returns the page's phase, or an empty text while it is loading another game.
    pub fn phase_if_any(&self) -> String {
        let screen = self.app.screen();
        let phase = screen
            .bindings
            .find(ElementRef::Root, Property::Attribute("data-phase"));
        phase
            .map(|binding| binding.text.clone())
            .unwrap_or_default()
    }

    /// Lets this many days pass with the page open.
    pub fn wait_days(&mut self, days: u64) {
        self.now.milliseconds += days * 24 * 3_600_000;
        self.dispatch(Event::Woken);
    }

    /// Returns the details of each finished game in the Record, newest first.
    pub fn record_lines(&mut self) -> Vec<String> {
        self.press("record");
        let lines = self
            .rows("results")
            .iter()
            .map(|row| text(row, "details"))
            .collect();
        self.press("back");
        lines
    }

    /// Returns the link that was last shared, without the site's address.
    pub fn shared_link(&self) -> String {
        self.copied()[SITE.len()..].into()
    }

    /// Goes to a link in the page that is open.
    pub fn follow(&mut self, link: &str) {
        self.dispatch(Event::Open(format!("{SITE}{link}")));
    }

    /// Gives a text to Open a link.
    pub fn paste(&mut self, text: &str) {
        if !self.shows("open-link") {
            self.press_all(&["games", "open-link"]);
        }
        self.set("pasted-link", text);
        self.press("open-pasted");
    }

    /// Returns the link that the page shows for sending, without the site's address.
    pub fn link_to_send(&self) -> String {
        self.value("link-to-send")[SITE.len()..].into()
    }

    pub fn reload(&mut self) {
        let address = self.app.screen().address;
        *self = self
            .browser
            .open_on(&address[SITE.len()..], &self.now.date.to_string(), "en");
    }

    #[track_caller]
    pub fn press(&mut self, action: &str) {
        self.press_with(action, "");
    }

    /// Presses a button that has this value. One that is only in the menu is reached through the menu, and one that is
    /// hidden fails the test.
    #[track_caller]
    pub fn press_with(&mut self, name: &str, value: &str) {
        let action = markup_name(name);
        if !self.offers(name) && is_in_menu(action) {
            self.press("menu");
        }
        assert!(
            self.offers(name),
            "{name} is not in view: {}",
            self.message()
        );
        self.input(Input::Press(action, value.into()));
    }

    /// Presses those of these buttons that are in view when their turn comes.
    pub fn press_if_offered(&mut self, names: &[&str]) {
        for name in names {
            if self.offers(name) {
                self.press(name);
            }
        }
    }

    #[track_caller]
    pub fn press_all(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    pub fn offers(&self, action: &str) -> bool {
        self.controls().has_button(markup_name(action))
    }

    pub fn controls(&self) -> Controls {
        Controls::of(&self.app.screen())
    }

    pub fn input(&mut self, input: Input) {
        self.dispatch(Event::Input(input));
    }

    #[track_caller]
    pub fn set(&mut self, control: &str, value: &str) {
        assert!(
            self.controls().has_field(markup_name(control)),
            "{control} is not in view"
        );
        self.dispatch(Event::Input(Input::Set(markup_name(control), value.into())));
    }

    pub fn open_fair_play(&mut self) {
        self.press_all(&["help", "seal"]);
    }

    pub fn open_daily_hunt(&mut self) {
        self.press_all(&["puzzles", "daily"]);
    }

    pub fn open_advisor(&mut self) {
        self.press("new-game");
        self.set("new-opponent", "advisor");
        self.press("begin");
        // A new game on paper asks for its rules.
        self.press_if_offered(&["begin"]);
    }

    /// Shares the game that has just ended, from its review.
    pub fn share_review(&mut self) {
        self.press_all(&["review", "review-more", "copy-review"]);
    }

    pub fn change_setting(&mut self, name: &str, value: &str) {
        self.press("settings");
        self.set(&format!("set-{name}"), value);
        self.press("close");
    }

    pub fn click(&mut self, board: BoardName, cell: Cell) {
        self.gesture(board, Gesture::Click { cell, small: false });
    }

    pub fn gesture(&mut self, board: BoardName, gesture: Gesture) {
        self.dispatch(Event::Input(Input::Board(board, gesture)));
    }

    pub fn mark(&mut self, cell: Cell) {
        self.gesture(BoardName::Target, Gesture::Mark(cell));
    }

    pub fn import(&mut self, file: &str) {
        self.press("record");
        self.dispatch(Event::Input(Input::File(ChosenFile::Bytes(file.into()))));
    }

    pub fn export(&mut self) -> String {
        self.press("record");
        self.press("export");
        let file = |effect: &Effect| {
            if let Effect::Download { text, .. } = effect {
                Some(text.clone())
            } else {
                None
            }
        };
        self.effects.iter().rev().find_map(file).unwrap()
    }

    /// Shows this shot of the review, from its outcome or from another shot.
    pub fn go_to_shot(&mut self, number: usize) {
        let button = if self.offers("review-jump") {
            "review-jump"
        } else {
            "review-shot"
        };
        self.press_with(button, &number.to_string());
    }

    pub fn shoot(&mut self, cell: Cell) {
        self.click(BoardName::Target, cell);
    }

    pub fn message(&self) -> String {
        self.app.message()
    }

    pub fn text(&self, part: &str) -> String {
        let bindings = self.app.screen().bindings;
        bound_text(&bindings, markup_name::<Id>(part).into())
    }

    pub fn shows(&self, part: &str) -> bool {
        let bindings = self.app.screen().bindings;
        let part: Id = markup_name(part);
        bindings
            .find(part, Property::Shown)
            .or(bindings.find(part, Property::Open))
            .is_some()
    }

    pub fn rows(&self, list: &str) -> Vec<Bindings> {
        self.app
            .screen()
            .bindings
            .find(markup_name::<Id>(list), Property::Rows)
            .map(|binding| binding.rows.clone())
            .unwrap_or_default()
    }

    pub fn body(&self, attribute: &'static str) -> String {
        self.app
            .screen()
            .bindings
            .find(ElementRef::Root, Property::Attribute(attribute))
            .unwrap()
            .text
            .clone()
    }

    pub fn phase(&self) -> String {
        self.body("data-phase")
    }

    pub fn board(&self, name: BoardName) -> Board {
        self.app
            .screen()
            .boards
            .into_iter()
            .find(|board| board.name == name)
            .expect("the board is in view")
    }

    /// The cells that have this state or this look.
    pub fn cells(&self, name: BoardName, kind: &str) -> Vec<Cell> {
        let board = self.board(name);
        let cols = board.col_labels.len();
        let all = board.cells.iter().enumerate();
        let matching = all.filter(|(_, cell)| {
            cell.state.as_ref() == kind || cell.classes.iter().any(|look| look.as_ref() == kind)
        });
        matching
            .map(|(at, _)| Cell::new((at / cols) as u8, (at % cols) as u8))
            .collect()
    }

    pub fn copied(&self) -> String {
        let text = |effect: &Effect| {
            if let Effect::Copy(text) | Effect::Share(text) = effect {
                Some(text.clone())
            } else {
                None
            }
        };
        self.effects
            .iter()
            .rev()
            .find_map(text)
            .expect("something was shared")
    }

    pub fn value(&self, control: &str) -> String {
        self.app
            .screen()
            .bindings
            .find(markup_name::<Id>(control), Property::Value)
            .expect("the control is in view")
            .text
            .clone()
    }

    /// The saved game in view, which a test may read though a player may not.
    pub fn saved(&self) -> Session {
        Session::from_json(&self.saved_text()).unwrap()
    }

    pub fn saved_name(&self) -> String {
        game_name(self.app.game_id())
    }

    pub fn saved_text(&self) -> String {
        self.browser.item(&self.saved_name()).unwrap()
    }

    pub fn fleet(&self, side: Side) -> Fleet {
        self.saved()
            .state
            .game()
            .unwrap()
            .fleet(side)
            .unwrap()
            .clone()
    }

    /// An open cell where the second side has no ship.
    pub fn empty_water(&self) -> Cell {
        let ships = self.fleet(Side::Second).cells();
        self.cells(BoardName::Target, "unknown")
            .into_iter()
            .find(|&cell| !ships.contains(cell))
            .unwrap()
    }

    /// Sinks the second side's fleet without a miss.
    pub fn win(&mut self) {
        self.press_if_offered(&["start"]);
        for cell in self.fleet(Side::Second).cells().iter() {
            self.shoot(cell);
        }
        assert_eq!(self.phase(), "over");
        self.elapse();
    }
}

/// Returns the id, class or action with this name. A name that index.html does not have fails the test.
pub fn markup_name<T: VariantArray + AsRef<str> + Copy>(name: &str) -> T {
    markup::parse(name).unwrap_or_else(|| panic!("index.html has no {name}"))
}

/// Returns the text of the element with this class in a row or, for an empty name, of the row itself.
pub fn text(row: &Bindings, class: &str) -> String {
    bound_text(
        row,
        if class.is_empty() {
            ElementRef::Root
        } else {
            markup_name::<Class>(class).into()
        },
    )
}

/// Returns an attribute of the element with this id or, in a row, this class. It is empty if it is not set.
pub fn attribute(bindings: &Bindings, name: &str, attribute: &'static str) -> String {
    let id = markup::parse::<Id>(name).map(ElementRef::from);
    let class = markup::parse::<Class>(name).map(ElementRef::from);
    assert!(id.or(class).is_some(), "index.html has no {name}");
    let binding = id
        .into_iter()
        .chain(class)
        .find_map(|part| bindings.find(part, Property::Attribute(attribute)));
    binding
        .map(|binding| binding.text.clone())
        .unwrap_or_default()
}

pub fn language(code: &str) -> Language {
    Language::from_code(code).unwrap()
}

pub fn bound_text(bindings: &Bindings, part: ElementRef) -> String {
    bindings
        .find(part, Property::Text)
        .map(|binding| binding.text.clone())
        .unwrap_or_default()
}
