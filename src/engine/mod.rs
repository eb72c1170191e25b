//! The computer player: it hides fleets, chooses shots, counts the odds and reviews games.
//!
//! It is given only [`Intel`](crate::model::Intel), so it cannot cheat. Equal arguments give equal results, and all
//! budgets count work, not time. docs/engine.md explains the method.
//!
//! The serde form of these types exists so that a job and its result can cross to a worker of the same build. It is
//! not a stable format, and reading it does not validate it. Do not store it, or read it from an untrusted source.
//!
//! ```
//! use battleship::engine::{Aiming, Hiding, Level, choose_shots, place_fleet};
//! use battleship::model::{Game, Preset, Side};
//!
//! let rules = Preset::Mini.rules();
//! let hidden = place_fleet(&rules, &Hiding::new(Level::Admiral, 1))?;
//! let mut game = Game::solo(rules, hidden)?;
//! while game.winner().is_none() {
//!     game.fire(&choose_shots(&game.intel(Side::First), &Aiming::new(Level::Hard, 2))?)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod admiral;
mod aiming;
mod all_placements;
mod arithmetic;
mod belief;
mod bias;
#[doc(hidden)]
pub mod coach;
mod density;
mod distribution;
mod error;
mod fitted;
mod habits;
mod heuristics;
mod hiding;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod internals;
mod known_fleet;
mod layouts;
mod level;
mod memo;
mod mistake;
mod odds;
mod per_ship_cells;
mod player_profile;
mod position;
mod prefix_sums;
pub mod puzzle;
mod review;
mod scores;
mod symmetry;
mod weapons;

pub(crate) use aiming::choose_shots_below_admiral;
pub use aiming::{Aiming, choose_shots};
#[doc(hidden)]
pub use bias::{Bias, edge_cells};
pub use error::EngineError;
pub use hiding::{Hiding, place_fleet};
pub use level::Level;
pub use odds::{Odds, odds};
#[doc(hidden)]
pub use per_ship_cells::PerShipCells;
pub use review::{Explanation, Reason, Review, ReviewError, ReviewedShot, review, review_game};
pub use weapons::choose_strike;
pub(crate) use weapons::choose_strike_below_admiral;
