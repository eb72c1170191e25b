//! Puts the game's things into the player's language. Each file adds methods to `Words`.

mod board;
mod numbers;
mod players;
mod problems;
mod rules;
mod weapons;
