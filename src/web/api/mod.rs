//! The JavaScript API, as docs/api.md describes it. It touches no DOM, so it also runs in a worker and in Node.

mod argument;
mod failure;
mod functions;
mod game;
mod read;
mod write;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
