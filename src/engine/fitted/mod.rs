//! The figures that `cargo xtask fit` writes.

mod admiral;
mod coach;
mod levels;

pub use admiral::TASTES;
pub use coach::{COST, VALUE};
pub use levels::{FUTURE_WASTE, LEVELS};
