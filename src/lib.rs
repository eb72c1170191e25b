//! Battleship: the rules of the game, a computer opponent, and the browser page built on them.
//!
//! [`model`] and the entry points of [`engine`] are the lasting API.

#![deny(missing_docs)]

#[cfg(all(target_arch = "wasm32", feature = "api"))]
#[path = "web/api/mod.rs"]
mod api;
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod encoding;
pub mod engine;
pub mod model;
#[doc(hidden)]
pub mod players;
#[doc(hidden)]
pub mod protocol;
mod random;
mod sorting;
