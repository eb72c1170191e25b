//! The JavaScript API, which docs/api.md describes. It touches no DOM, so it also runs in a worker and
//! in Node.
//!
//! The exports are in `functions`, `game` and `puzzle`. Each converts its arguments with `from_js`, calls the
//! model or the engine, and converts the result with `to_js`.

mod argument;
mod error;
mod from_js;
mod functions;
mod game;
mod puzzle;
mod saved_game;
mod to_js;
mod weapons;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Runs when the module starts, and makes any panic print its message to the console.
#[wasm_bindgen(start, js_name = _reportPanics, skip_typescript)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Runs one engine job, given as JSON, and returns its encoded result. Only the page's workers call it.
#[wasm_bindgen(js_name = _runJob, skip_typescript)]
pub fn run_job(job: &str) -> Vec<u8> {
    crate::app::job::run_json(job)
}
