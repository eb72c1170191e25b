//! The errors of a review.

use crate::engine::EngineError;
use crate::model::IntelError;

/// The reason why a hunt cannot be reviewed. Volleys are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// A volley is empty, or larger than the rules allow.
    #[error("volley {volley} must have at least 1 shot and at most {most}")]
    ShotCount {
        /// The volley at fault.
        volley: usize,
        /// The most shots allowed: one, or in a salvo the number of ships.
        most: usize,
    },
    /// Every ship had sunk before a volley.
    #[error("volley {volley} comes after the last ship sank")]
    Over {
        /// The volley at fault.
        volley: usize,
    },
    /// The shots, counted through all the volleys, are not well formed.
    #[error(transparent)]
    Shots(#[from] IntelError),
    /// No layout explains the answers.
    #[error(transparent)]
    Engine(#[from] EngineError),
}
