//! The DOM view. It holds no rule of the game and no sentence: events become inputs, and screens become patches.

#![cfg(target_arch = "wasm32")]

mod address;
mod board;
mod clock;
mod controls;
mod dom;
mod files;
mod focus;
mod host;
mod keyboard;
mod pointer;
mod puzzle_keys;
mod render;
mod sound;
mod storage;
mod transport;

use std::cell::RefCell;

use battleship::app::game::{Date, Moment};
use battleship::app::language::{Language, Words};
use battleship::app::markup::Action;
use battleship::app::{App, Effect, Environment, Event, Input};
use wasm_bindgen::prelude::*;

use address::{AddressBar, Navigation};
use host::Host;
use render::Renderer;

struct Page {
    app: App,
    renderer: Renderer,
    address_bar: AddressBar,
    host: Host,
    /// Whether the player has acted since an address was last opened.
    player_has_acted: bool,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Makes a panic reach the console before it traps. It runs when the module is instantiated.
#[wasm_bindgen(start, js_name = _reportPanics, skip_typescript)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Starts the game and draws its first screen. Only www/boot.js calls this.
#[wasm_bindgen(js_name = _startPage, skip_typescript)]
pub fn start_page(language_code: &str, catalogue: &str, host: Host) {
    let language = Language::from_code(language_code).unwrap_or(Language::ENGLISH);
    let environment = Environment {
        transport: Box::new(transport::NostrTransport::new(host.clone())),
        address: address::current(),
        framed: dom::is_framed(),
        can_notify: host.can_notify(),
        languages: browser_languages(),
        words: Words::new(language, catalogue),
        secret: random_secret(),
        now: now(),
    };
    host.fetch_public_address();
    let (app, effects) = App::launch(environment, Box::new(storage::LocalStorage));
    let mut page = Page {
        app,
        renderer: Renderer::default(),
        address_bar: AddressBar::default(),
        host,
        player_has_acted: false,
    };
    page.present(effects);
    PAGE.set(Some(page));

    controls::listen();
    pointer::listen();
    keyboard::listen();
    storage::listen();
    dom::listen("visibilitychange", |_| {
        if dom::document().hidden() {
            dispatch(Event::Hidden);
        } else {
            dispatch(Event::Woken);
        }
    });
    dom::listen("pagehide", |_| dispatch(Event::Hidden));
    // Browsers raise this for Back and Forward, and also for a link or a typed address that changes only the fragment.
    dom::listen("popstate", |_| with_page(Page::follow_navigation));
}

fn send(input: Input) {
    dispatch(Event::Input(input));
}

fn dispatch(event: Event) {
    with_page(|page| page.handle(event));
}

fn with_page(work: impl FnOnce(&mut Page)) {
    PAGE.with(|page| {
        // Drawing can itself raise an event, such as a change of focus. Those are ignored.
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            work(page);
        }
    });
}

/// Returns whether the screen is one on which ships are being placed.
fn is_arranging() -> bool {
    page_is(|page| page.renderer.drawn.arranging)
}

/// Returns whether the screen is one on which a weapon is being aimed.
fn is_aiming() -> bool {
    page_is(|page| page.renderer.drawn.aiming)
}

fn ignores_second_click() -> bool {
    page_is(|page| page.app.ignores_second_click())
}

fn plays_sound() -> bool {
    page_is(|page| page.app.plays_sound())
}

/// Returns whether a condition holds of the page. While the page is being drawn, none does.
fn page_is(condition: fn(&Page) -> bool) -> bool {
    PAGE.with(|page| match page.try_borrow().as_deref() {
        Ok(Some(page)) => condition(page),
        _ => false,
    })
}

impl Page {
    fn handle(&mut self, event: Event) {
        if event.is_deliberate() {
            self.player_has_acted = matches!(event, Event::Input(_));
        }
        let effects = self.app.update(event, now());
        self.present(effects);
    }

    fn follow_navigation(&mut self) {
        let open_dialogs = self.renderer.open_dialogs();
        match self.address_bar.read_navigation(open_dialogs) {
            Navigation::Open(address) => self.handle(Event::Open(address)),
            Navigation::CloseDialogs(count) => {
                // All of them close before the page is drawn, or those that remain would get new entries.
                let mut effects = Vec::new();
                for _ in 0..count {
                    let close = Input::Press(Action::Close, String::new());
                    effects.extend(self.app.update(Event::Input(close), now()));
                }
                self.present(effects);
            }
        }
    }

    /// Draws the controller's screen, and then carries out its effects.
    fn present(&mut self, effects: Vec<Effect>) {
        let focused_before = dom::document().active_element();
        self.renderer.draw(self.app.screen(), self.app.words());
        self.address_bar.show(
            &self.renderer.drawn.address,
            self.renderer.open_dialogs(),
            self.player_has_acted,
        );
        for effect in effects {
            self.perform(effect);
        }
        if let Some(milliseconds) = self.renderer.drawn.tick_after {
            clock::tick_after(milliseconds);
        }
        focus::restore_if_lost(focused_before, self.renderer.drawn.default_focus);
    }

    fn perform(&self, effect: Effect) {
        match effect {
            Effect::RunJob(job) => self.host.run_job(job),
            Effect::Wait {
                timer,
                milliseconds,
            } => dom::after(milliseconds, move || dispatch(Event::Elapsed(timer))),
            Effect::FetchCatalogue(language) => self.host.fetch_catalogue(language),
            Effect::Sound(sound) => sound::play(sound),
            Effect::Animate(impact) => self
                .host
                .animate(self.renderer.struck_by(&impact), impact.pace.as_ref()),
            Effect::Vibrate { milliseconds } => self.host.vibrate(milliseconds),
            Effect::Announce(text) => render::announce(&text),
            Effect::ClearAnnouncements => render::clear_announcements(),
            Effect::FocusDefault => focus::focus_default(self.renderer.drawn.default_focus),
            Effect::ClearTextBox => focus::clear_boxes(),
            Effect::SelectTextBox => focus::select_box(),
            Effect::Copy(text) => self.host.share(text, false),
            Effect::Share(text) => self.host.share(text, true),
            // Printing blocks, and the page cannot take events while it is being drawn.
            Effect::Print => dom::after(0, || drop(dom::window().print())),
            Effect::PostToParent(json) => self.host.post_to_parent(&json),
            Effect::AskToNotify => self.host.ask_to_notify(),
            Effect::Notify { text, fragment } => self.host.notify(&text, &fragment),
            Effect::PersistStorage => storage::ask_to_persist(),
            Effect::Download { name, text } => files::download(&name, &text),
        }
    }
}

fn browser_languages() -> Vec<String> {
    let tags = dom::window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

fn random_secret() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the browser has a source of randomness");
    bytes
}

fn now() -> Moment {
    let clock = js_sys::Date::new_0();
    let year = clock.get_full_year() as i32;
    let date = Date::from_ymd_opt(year, clock.get_month() + 1, clock.get_date());
    Moment {
        milliseconds: clock.get_time() as u64,
        date: date.expect("the browser gives a real date"),
    }
}
