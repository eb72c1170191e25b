//! The DOM view. It holds no rule of the game and no sentence: events become inputs, and screens become patches.

#![cfg(target_arch = "wasm32")]

mod board;
mod controls;

mod dom;
mod engine;
mod files;
mod focus;
mod keyboard;
mod pointer;
mod render;
mod sound;
mod storage;
mod transport;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::HashChangeEvent;

use battleship::app::game::{Date, Moment};
use battleship::app::language::{Language, Words};
use battleship::app::{App, Effect, Environment, Event, Input};
use dom::window;
use files::Host;
use render::Renderer;

struct Page {
    app: App,
    renderer: Renderer,
    host: Host,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Runs wherever the module starts. A panic then reaches the console before it traps.
#[wasm_bindgen(start, js_name = _reportPanics, skip_typescript)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

/// For www/boot.js only.
#[wasm_bindgen(js_name = _startPage, skip_typescript)]
pub fn start_page(language: &str, catalogue: &str, host: Host) {
    let languages = window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect();
    let words = Words::new(
        Language::from_code(language).unwrap_or(Language::ENGLISH),
        catalogue,
    );
    let environment = Environment {
        transport: Box::new(transport::NostrTransport(host.clone())),
        address: address(),

        framed: is_framed(),
        languages,
        words,
        secret: secret(),
        now: now(),
    };
    files::fetch_public_address(&host);
    let (app, effects) = App::launch(environment, Box::new(storage::Local));
    PAGE.with_borrow_mut(|page| {
        page.insert(Page {
            app,
            renderer: Renderer::default(),
            host,
        })
        .present(effects)
    });
    controls::listen();
    pointer::listen();
    keyboard::listen();
    storage::listen();
    dom::listen("visibilitychange", |_| dispatch(Event::Woken));
    // A redraw may already have put the old address back.
    dom::listen("hashchange", |event| {
        dispatch(Event::Open(
            event.unchecked_ref::<HashChangeEvent>().new_url(),
        ))
    });
}

fn send(input: Input) {
    dispatch(Event::Input(input));
}

fn dispatch(event: Event) {
    PAGE.with(|page| {
        // Drawing can itself raise an event, such as a change of focus. Nothing comes of those.
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            if event.is_deliberate() {
                page.renderer.follows_player = matches!(event, Event::Input(_));
            }
            let effects = page.app.update(event, now());
            page.present(effects);
        }
    });
}

fn ask_app(question: fn(&App) -> bool) -> bool {
    ask(|page| question(&page.app)).unwrap_or(false)
}

fn is_arranging() -> bool {
    ask(|page| page.renderer.drawn.arranging).unwrap_or(false)
}

fn is_aiming() -> bool {
    ask(|page| page.renderer.drawn.aiming).unwrap_or(false)
}

/// There is no answer while the page is being drawn.
fn ask<T>(question: impl FnOnce(&Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow().ok()?.as_ref().map(question))
}

impl Page {
    fn present(&mut self, effects: Vec<Effect>) {
        let (screen, focused) = (self.app.screen(), dom::document().active_element());
        let home = screen.home;
        self.renderer.draw(screen, self.app.words());
        for effect in effects {
            match effect {
                Effect::RunJob(job) => engine::run_job(&self.host, job),
                Effect::Wait {
                    timer,
                    milliseconds,
                } => dom::after(milliseconds, move || dispatch(Event::Elapsed(timer))),
                Effect::FetchCatalogue(language) => files::fetch_catalogue(&self.host, language),

                Effect::Sound(sound) => sound::play(sound),
                Effect::Announce(text) => render::announce(&text),
                Effect::ClearAnnouncements => render::clear_announcements(),
                Effect::FocusHome => focus::go_home(home),
                Effect::ClearBox => focus::clear_boxes(),
                Effect::SelectBox => focus::select_box(),
                Effect::Copy(text) => files::share(&self.host, text, false),
                Effect::Share(text) => files::share(&self.host, text, true),
                Effect::TellHost(json) => self.host.tell_host(&json),
                Effect::AskToNotify => files::ask_to_notify(&self.host),
                Effect::Notify(text) => self.host.notify(&text),
                Effect::KeepStorage => storage::ask_to_keep(),
                Effect::Download { name, text } => files::download(&name, &text),
            }
        }
        focus::rescue(focused, home);
    }
}

fn address() -> String {
    window().location().href().unwrap_or_default()
}

fn is_framed() -> bool {
    window()
        .parent()
        .is_ok_and(|parent| parent != Some(window()))
}

fn secret() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the browser has a source of randomness");
    bytes
}

fn now() -> Moment {
    let clock = js_sys::Date::new_0();
    let date = Date::from_ymd_opt(
        clock.get_full_year() as i32,
        clock.get_month() + 1,
        clock.get_date(),
    );
    let date = date.expect("the browser gives a real date");
    Moment {
        milliseconds: clock.get_time() as u64,
        date,
    }
}
