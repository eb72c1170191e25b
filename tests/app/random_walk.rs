//! A seeded random walk over the controller: any control in view, reloads, a second tab, exports and imports.
//!
//! After each step nothing of the player's may have vanished unasked, no covered fleet may be on the screen, and a reload
//! must give the same screen. `BATTLESHIP_WALKS=5000 cargo test random_walk` sets the number of walks, and
//! `BATTLESHIP_FIRST_WALK` the first seed. A single walk that fails prints all its steps.

mod checks;

use std::env;

use battleship::app::game::Session;
use battleship::app::markup::{Action, Id};
use battleship::app::saved::Document;
use battleship::app::screen::{CellState, Property, Screen};
use battleship::app::{BoardName, ChosenFile, Effect, Event, Gesture, Input};
use battleship::model::{Cell, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::checks::{check_no_secret_shows, check_nothing_vanished, check_reload};
use crate::page::{Page, SITE};

const STEPS: usize = 150;
const RULES: [&str; 5] = [
    "5x5-2.1-touch-single-sunk",
    "5x5-2.1-apart-again-hit",
    "5x5-2.2-touch-salvo-sunk",
    "5x5-2-touch-single-sunk-islands.22-weapons.1.1.1",
    "5x5-2-touch-single-sunk-limit.9",
];
const OPPONENTS: [&str; 9] = [
    "none",
    "none&seed=1",
    "easy",
    "hard",
    "friend",
    "friend",
    "online",
    "message",
    "message",
];
const FRAGMENTS: [&str; 13] = [
    "#practice",
    "#practice=weapons",
    "#puzzle",
    "#puzzle=6-hard-1",
    "#puzzle=20100-11100-21",
    "#puzzles",
    "#daily",
    "#daily=2026-12-01",
    "#campaign=1",
    "#games",
    "#record",
    "#advisor",
    "",
];
const TEXTS: [&str; 7] = ["", "a1", "b2 c3", "5", "2 1", "bomb c3", "Zoé"];

#[derive(Debug)]
enum Step {
    Input(Input),
    Open(String),
    Reload,
    Hide,
    SwitchTab,
    /// Imports the file with this position among those exported.
    Import(usize),
    /// Goes on in another browser, which shares nothing with this one but exported files.
    SwitchDevice,
    /// Pastes this into Open a link.
    Paste(String),
    /// Opens the link that is in view in the other browser, and goes on there.
    SendToFriend(String),
    /// Sinks a ship, to bring games to their end within a walk.
    LuckyShot,
}

struct Tab {
    page: Page,
    /// The game and the side that last said "I am …", for as long as that holds.
    holder: Option<(String, Side)>,
}

struct Walk {
    random: Xoshiro256PlusPlus,
    /// The tab in use comes first. The first two share a browser, and so do the last two.
    tabs: [Tab; 4],
    files: Vec<String>,
    links: Vec<String>,
    steps: Vec<String>,
}

impl Walk {
    fn new(seed: u64) -> Walk {
        let browsers = [0, 1].map(crate::pair::browser);
        let tab = |index: usize| {
            let browser = &browsers[index / 2];
            browser.0.borrow_mut().has_quick_engine = true;
            Tab {
                page: browser.open(""),
                holder: None,
            }
        };
        let tabs = [0, 1, 2, 3].map(tab);
        Walk {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            tabs,
            files: Vec::new(),
            links: Vec::new(),
            steps: Vec::new(),
        }
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.random_range(0..items.len())].clone()
    }

    fn choose_step(&mut self) -> Step {
        let controls = self.tabs[0].page.controls();
        let screen = self.tabs[0].page.app.screen();
        let has_boards = !screen.boards.is_empty() && !has_dialog(&screen);
        match self.random.random_range(0..100) {
            0..3 => Step::Reload,
            3..6 => Step::SwitchTab,
            6..8 => Step::SwitchDevice,
            8 => Step::Hide,
            9..13 if !self.files.is_empty() => {
                Step::Import(self.random.random_range(0..self.files.len()))
            }
            13..17 => Step::Open(format!(
                "?rules={}&opponent={}",
                self.pick(&RULES),
                self.pick(&OPPONENTS)
            )),
            17..20 => Step::Open(self.pick(&FRAGMENTS).into()),
            20..22 if !self.links.is_empty() => Step::Open(self.pick(&self.links.clone())),
            22..60 if controls.has_button(Action::OpenPasted) && !self.links.is_empty() => {
                Step::Paste(format!("Look: {SITE}{}!", self.pick(&self.links.clone())))
            }
            22..60 if controls.has_field(Id::LinkToSend) => {
                Step::SendToFriend(self.tabs[0].page.link_to_send())
            }
            22..48 if controls.has_button(Action::Fire) => Step::LuckyShot,
            48..58 if has_boards => {
                let board = self.pick(&screen.boards);
                let cell = Cell::new(
                    self.random.random_range(0..5),
                    self.random.random_range(0..5),
                );
                let click = Gesture::Click {
                    cell,
                    small: self.random.random_ratio(1, 4),
                };
                let gesture = self.pick(&[
                    click,
                    click,
                    click,
                    Gesture::Mark(cell),
                    Gesture::Grab(cell),
                    Gesture::Drop(Some(cell)),
                    Gesture::Hover(Some(cell)),
                ]);
                Step::Input(Input::Board(board.name, gesture))
            }
            58..64 if !controls.fields.is_empty() => {
                let (id, values) = self.pick(&controls.fields);
                let value = if values.is_empty() {
                    self.pick(&TEXTS).into()
                } else {
                    self.pick(&values)
                };
                Step::Input(Input::Set(id, value))
            }
            roll => {
                // The buttons that move a game on are pressed most often, or few walks would get far.
                let onward = [
                    Action::Start,
                    Action::Continue,
                    Action::Pass,
                    Action::Confirm,
                    Action::Export,
                    Action::Rematch,
                    Action::Hint,
                ];
                let preferred = controls
                    .buttons
                    .iter()
                    .find(|(action, _)| roll % 3 == 0 && onward.contains(action));
                let (action, mut value) = preferred
                    .cloned()
                    .unwrap_or_else(|| self.pick(&controls.buttons));
                if matches!(action, Action::Fire | Action::AdvisorCell) {
                    value = self.pick(&TEXTS).into();
                }
                Step::Input(Input::Press(action, value))
            }
        }
    }

    fn take(&mut self, step: &Step) {
        let tab = &mut self.tabs[0];
        match step {
            Step::Input(input) => {
                let was_hidden = !shows_own_ships(&tab.page.app.screen());
                tab.page.input(input.clone());
                // After a link, the first player shows that they hold the device by acting.
                let is_first_act =
                    was_hidden && tab.page.phase_if_any() == "placing" && acts_on_placing(input);
                if matches!(input, Input::Press(Action::Continue, _)) || is_first_act {
                    tab.holder =
                        side_in_view(&tab.page).map(|side| (tab.page.app.game_id().into(), side));
                }
            }
            Step::Open(link) if link.starts_with('#') => {
                tab.page.dispatch(Event::Open(format!("{SITE}{link}")))
            }
            Step::Open(link) => {
                *tab = Tab {
                    page: tab.page.browser.open(link),
                    holder: None,
                }
            }
            Step::Reload => {
                tab.page.reload();
                tab.holder = None;
            }
            Step::Hide => {
                tab.page.dispatch(Event::Hidden);
                tab.holder = None;
            }
            Step::SwitchTab => self.tabs.swap(0, 1),
            Step::SwitchDevice => self.tabs.rotate_left(2),
            Step::Import(file) => {
                tab.page.dispatch(Event::Open(format!("{SITE}#record")));
                tab.page.input(Input::File(ChosenFile::Bytes(
                    self.files[*file].clone().into(),
                )));
            }
            Step::Paste(text) => tab.page.paste(text),
            Step::SendToFriend(link) => {
                tab.page.follow(link);
                self.links.push(link.clone());
            }
            Step::LuckyShot => fire_at_a_ship(&mut tab.page),
        }

        let tab = &mut self.tabs[0];
        // A tab is told of the other's changes only after it has acted on a board that they had made stale.
        if !matches!(step, Step::SwitchTab) {
            tab.page.dispatch(Event::StorageChanged(None));
            tab.page.elapse_all();
        }
        for effect in std::mem::take(&mut tab.page.effects) {
            match effect {
                Effect::Download { text, .. } => self.files.push(text),
                Effect::Share(text) => self.links.extend(text.strip_prefix(SITE).map(String::from)),
                wait @ Effect::Wait { .. } => tab.page.effects.push(wait),
                _ => {}
            }
        }
        if !tab.page.shows("game") {
            tab.holder = None;
        }
    }

    fn run(&mut self) -> Result<(), String> {
        for _ in 0..STEPS {
            let step = self.choose_step();
            self.steps.push(format!("{step:?}"));
            if matches!(step, Step::SendToFriend(_)) {
                self.tabs.rotate_left(2);
            }
            let browser = self.tabs[0].page.browser.clone();
            let before = browser.items();
            self.take(&step);
            check_nothing_vanished(&before, &browser.items(), &step)?;
            check_no_secret_shows(&self.tabs[0])?;
            if !matches!(step, Step::SwitchTab) {
                check_reload(&self.tabs[0].page)?;
            }
        }
        Ok(())
    }
}

fn acts_on_placing(input: &Input) -> bool {
    match input {
        Input::Board(board, gesture) => {
            *board == BoardName::Own && !matches!(gesture, Gesture::Hover(_))
        }
        Input::Press(action, _) => [
            Action::TakeOffer,
            Action::Shuffle,
            Action::Rotate,
            Action::Clear,
        ]
        .contains(action),
        _ => false,
    }
}

fn fire_at_a_ship(page: &mut Page) {
    let Some(session) = stored_game(page) else {
        return;
    };
    let hunted = side_in_view(page).unwrap_or(Side::First).other();
    let open = page.cells(BoardName::Target, "unknown");
    let ships = session
        .state
        .fleet(hunted)
        .map(|fleet| fleet.cells())
        .unwrap_or_default();
    if let Some(cell) = ships.iter().find(|cell| open.contains(cell)) {
        page.press_with("fire", &page.app.words().cell(session.rules(), cell));
    }
}

fn stored_game(page: &Page) -> Option<Session> {
    Session::from_json(&page.browser.item(&page.saved_name())?).ok()
}

fn side_in_view(page: &Page) -> Option<Side> {
    page.app
        .screen()
        .bindings
        .find(Id::Game, Property::Attribute("data-viewer"))?
        .text
        .parse()
        .ok()
}

fn has_dialog(screen: &Screen) -> bool {
    screen
        .bindings
        .0
        .iter()
        .any(|binding| binding.property == Property::Open)
}

fn shows_own_ships(screen: &Screen) -> bool {
    let own = screen
        .boards
        .iter()
        .filter(|board| board.name == BoardName::Own);
    own.flat_map(|board| &board.cells)
        .any(|cell| cell.state == CellState::Ship)
}

#[test]
fn no_walk_loses_or_leaks_anything_and_every_screen_survives_a_reload() {
    let usual = if env::var_os("BATTLESHIP_FULL").is_some() {
        1_000
    } else {
        30
    };
    let walks = env::var("BATTLESHIP_WALKS").map_or(usual, |count| count.parse().unwrap());
    let mut failures = Vec::new();
    let mut results = 0;
    let first_seed = env::var("BATTLESHIP_FIRST_WALK").map_or(0, |seed| seed.parse().unwrap());
    for seed in first_seed..first_seed + walks {
        let mut walk = Walk::new(seed);
        if let Err(problem) = walk.run() {
            let shown = if walks == 1 { STEPS } else { 8 };
            let last_steps = walk.steps[walk.steps.len().saturating_sub(shown)..].join("\n  ");
            failures.push(format!(
                "seed {seed}, step {}: {problem}\n  {last_steps}",
                walk.steps.len()
            ));
        }
        results += walk.tabs[0].page.browser.results() + walk.tabs[2].page.browser.results();
    }
    println!("{walks} walks of {STEPS} steps finished {results} games");
    assert!(
        failures.is_empty(),
        "{} walks failed:\n{}",
        failures.len(),
        failures.join("\n\n")
    );
    assert!(
        results as u64 >= walks / 2,
        "the walks finished only {results} games"
    );
}
