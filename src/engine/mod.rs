//! The computer: where it hides, where it fires, and the odds.
//!
//! It is given only [`Intel`](crate::model::Intel), so it cannot cheat. Equal arguments give equal results, and all
//! budgets count work, not time. docs/engine.md explains the method.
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
mod arithmetic;
mod atlas;
mod belief;
mod bias;
mod casual;
#[doc(hidden)]
pub mod coach;
mod crowd;
mod density;
mod dossier;
mod error;
mod fitted;
mod glance;
mod habits;
mod hiding;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod layouts;
mod level;
mod memo;
mod mirror;
mod odds;
mod position;
mod recall;
mod review;
mod scores;
mod style;
mod weapons;

pub(crate) use aiming::choose_plain_shots;
pub use aiming::{Aiming, choose_shots};
#[doc(hidden)]
pub use bias::{Bias, coast};
pub use error::EngineError;
#[doc(hidden)]
pub use glance::PerShipCells;
pub use hiding::{Hiding, place_fleet};
pub use level::Level;
pub use odds::{Odds, odds};
pub use review::{Explanation, Reason, Review, ReviewError, ReviewedShot, review};
pub(crate) use weapons::choose_plain_strike;
pub use weapons::choose_strike;
