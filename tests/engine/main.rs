//! The engine through its public API. Every test is seeded.

mod aiming;
mod estimates;
mod learning;
mod odds;
mod player_profile;
mod puzzles;
mod reasons;
mod review;
mod styles;
mod support;
mod weapons;
