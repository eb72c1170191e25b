//! The figures that `cargo xtask fit` writes.

mod levels;

pub use levels::{FUTURE_WASTE, LEVELS};
