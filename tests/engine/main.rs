//! The engine through its public API. Every test is seeded.

mod aiming;
mod dossier;
mod estimates;
mod learning;
mod odds;
mod reasons;
mod review;
mod support;
mod weapons;
