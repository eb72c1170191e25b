//! The DOM view. It holds no rule of the game and no sentence: events become actions, and screens become patches.

mod board;
mod controls;
mod dom;
mod files;
mod focus;
mod keyboard;
mod pointer;
mod render;
mod sound;
mod storage;
mod worker;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::app::language::{Language, Words};
use crate::app::state::{Date, Moment};
use crate::app::{Action, App, Effect, Launch, Named, job};
use dom::window;
use files::Fetcher;
use render::Renderer;

struct Page {
    app: App,
    renderer: Renderer,
    fetcher: Fetcher,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// For www/boot.js only.
#[wasm_bindgen(js_name = _startPage, skip_typescript)]
pub fn start_page(module: &JsValue, worker_url: &str, language: &str, catalogue: &str, fetcher: Fetcher) {
    worker::start(module, worker_url);
    let languages = window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    let words = Words::new(Language::from_name(language).unwrap_or(Language::English), catalogue);
    let launch = Launch {
        storage: Box::new(storage::Local),
        address: address(),
        languages,
        words,
        secret: secret(),
        now: now(),
    };
    let (app, effects) = App::launch(launch);
    PAGE.with_borrow_mut(|page| page.insert(Page { app, renderer: Renderer::default(), fetcher }).present(effects));
    controls::listen();
    pointer::listen();
    keyboard::listen();
    storage::listen();
    dom::listen("hashchange", |_| dispatch(Action::Open(address())));
}

/// For www/worker.js only.
#[wasm_bindgen(js_name = _think, skip_typescript)]
pub fn think(text: &str) -> String {
    job::think(text)
}

fn dispatch(action: Action) {
    PAGE.with(|page| {
        // Drawing can itself raise an event, such as a change of focus. No action comes of those.
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            let effects = page.app.update(action, now());
            page.present(effects);
        }
    });
}

fn ask_app(question: fn(&App) -> bool) -> bool {
    PAGE.with(|page| page.try_borrow().is_ok_and(|page| page.as_ref().is_some_and(|page| question(&page.app))))
}

impl Page {
    fn present(&mut self, effects: Vec<Effect>) {
        let (screen, focused) = (self.app.screen(), dom::document().active_element());
        let home = screen.home;
        self.renderer.draw(screen, self.app.words());
        for effect in effects {
            match effect {
                Effect::Think(job) => worker::think(job),
                Effect::Wait { timer, milliseconds } => {
                    dom::after(milliseconds, move || dispatch(Action::Elapsed(timer)))
                }
                Effect::FetchCatalogue(language) => files::fetch_catalogue(&self.fetcher, language),
                Effect::Sound(sound) => sound::play(sound),
                Effect::Announce(text) => render::announce(&text),
                Effect::ClearAnnouncements => render::clear_announcements(),
                Effect::FocusHome => focus::go_home(home),
                Effect::ClearBox => focus::clear_boxes(),
                Effect::SelectBox => focus::select_box(),
                Effect::Copy(text) => files::copy(&text),
                Effect::Download { name, text } => files::download(&name, &text),
            }
        }
        focus::rescue(focused, home);
    }
}

fn address() -> String {
    window().location().href().unwrap_or_default()
}

fn secret() -> [u32; 4] {
    let mut bytes = [0; 16];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    assert!(filled.is_ok(), "the browser has no source of randomness");
    std::array::from_fn(|word| u32::from_le_bytes(bytes.as_chunks().0[word]))
}

fn now() -> Moment {
    let clock = js_sys::Date::new_0();
    let date = Date { year: clock.get_full_year(), month: clock.get_month() + 1, day: clock.get_date() };
    Moment { milliseconds: clock.get_time() as u64, date }
}
