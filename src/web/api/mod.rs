//! The JavaScript API, as docs/api.md describes it. It touches no DOM, so it also runs in a worker and in Node.

mod argument;
mod failure;
mod functions;
mod game;
mod read;
mod saved;
mod weapons;
mod write;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Runs wherever the module starts. A panic then reaches the console before it traps.
#[wasm_bindgen::prelude::wasm_bindgen(start, js_name = _reportPanics, skip_typescript)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

/// For the page's own scripts only.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = _runJob, skip_typescript)]
pub fn run_job(job: &str) -> String {
    crate::app::job::run_json(job)
}
