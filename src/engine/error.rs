//! The errors of the engine's entry points.

use serde::{Deserialize, Serialize};

use crate::model::{FitError, Rules};

/// The reason why the engine has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EngineError {
    /// No layout explains the shots. This is reported only when it is proved.
    #[error("no layout of the fleet explains these shots")]
    Contradiction,
    /// The fleet cannot fit whatever the shots, or the search for a layout gave up.
    #[error(transparent)]
    Fit(#[from] FitError),
}

impl EngineError {
    /// Returns the error for a position with no layout. The shots are not to blame if the fleet never fitted.
    pub(super) fn ruled_out(rules: &Rules) -> EngineError {
        match rules.check_fit() {
            Err(FitError::CannotFit) => FitError::CannotFit.into(),
            _ => EngineError::Contradiction,
        }
    }
}
