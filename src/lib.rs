//! Battleship: the rules of the game, a computer opponent, and the browser page built on them.
//!
//! [`model`] and the entry points of [`engine`] are the lasting API.

#![deny(missing_docs)]

#[doc(hidden)]
pub mod app;
pub mod engine;
pub mod model;
mod random;
#[cfg(target_arch = "wasm32")]
mod web;
