//! The computer: where it hides, where it fires, and the odds.
