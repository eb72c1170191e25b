//! Everything that needs a browser or JavaScript.

mod api;
mod page;

/// Runs wherever the module starts: in the page, in the worker and in another's program. A panic then traps.
#[wasm_bindgen::prelude::wasm_bindgen(start, js_name = _reportPanics, skip_typescript)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
