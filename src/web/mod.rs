//! Everything that needs a browser or JavaScript.

mod api;
mod page;

/// Smaller and faster than the standard library's allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
