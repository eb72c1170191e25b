//! The figures that `cargo xtask fit` writes.

mod admiral;
mod coach;
mod levels;

pub use admiral::POLICY_WEIGHTS;
pub use coach::{COST_NETWORK, VALUE_NETWORK};
pub use levels::{FUTURE_WASTE, LEVELS};
