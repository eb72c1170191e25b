//! The engine through its public API. Every test is seeded.

mod odds;
mod support;
