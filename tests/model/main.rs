//! The rules of the game, tested through the public API.
#![cfg(not(target_arch = "wasm32"))]

mod dense_fleets;
mod fleets;
mod games;
mod islands;
mod notation;
mod shuffles;
mod support;
mod weapons;
mod wrecks;
