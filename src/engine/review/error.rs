use crate::engine::EngineError;
use crate::model::IntelError;

/// Why a hunt cannot be reviewed. Volleys are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// It is empty, or larger than the rules allow.
    #[error("volley {volley} must have at least 1 shot and at most {most}")]
    ShotCount {
        /// The volley at fault.
        volley: usize,
        /// One, or in a salvo the number of ships.
        most: usize,
    },
    /// Every ship had sunk before it.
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
