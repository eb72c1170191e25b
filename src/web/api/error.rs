//! Converts the errors of the model and the engine into the errors that the API throws.

use std::fmt::Display;

use wasm_bindgen::JsValue;

use super::to_js;
use crate::engine::puzzle::PuzzleError;
use crate::engine::{EngineError, ReviewError};
use crate::model::{FireError, FitError, IntelError, Notation, ParseError, RulesError};

pub type Result<T> = std::result::Result<T, ApiError>;

/// What went wrong. The names are those of `ErrorCode` in types.d.ts, and programs depend on them.
#[derive(Clone, Copy, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ErrorCode {
    Argument,
    Empty,
    Format,
    OffBoard,
    Alphabet,
    Rules,
    NoLayout,
    TooHard,
    Fleet,
    Contradiction,
    Repeated,
    ShotCount,
    Over,
    Island,
    NoneLeft,
    NothingInReach,
}

/// An error that JavaScript receives as an `Error` with a `code` property.
pub struct ApiError {
    code: ErrorCode,
    message: String,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl Display) -> ApiError {
        ApiError {
            code,
            message: message.to_string(),
        }
    }

    pub fn with_code(self, code: ErrorCode) -> ApiError {
        ApiError { code, ..self }
    }

    /// Starts the message with the path of the argument that caused the error.
    pub fn with_path(self, path: impl Display) -> ApiError {
        ApiError::new(self.code, format_args!("{path}: {}", self.message))
    }

    /// Returns the error for a cell name that cannot be parsed. Its message gives the board's range.
    pub fn from_parse_error(error: ParseError, notation: Notation) -> ApiError {
        let code = match error {
            ParseError::Empty => ErrorCode::Empty,
            ParseError::Format => ErrorCode::Format,
            ParseError::OffBoard => ErrorCode::OffBoard,
            ParseError::Alphabet => ErrorCode::Alphabet,
        };
        let [first, last] = notation.range();
        ApiError::new(
            code,
            format_args!("{error}: the board runs from {first} to {last}"),
        )
    }
}

impl From<ApiError> for JsValue {
    fn from(error: ApiError) -> JsValue {
        let js_error = js_sys::Error::new(&error.message).into();
        to_js::set_field(&js_error, "code", error.code.as_ref().into());
        js_error
    }
}

impl From<RulesError> for ApiError {
    fn from(error: RulesError) -> ApiError {
        ApiError::new(ErrorCode::Rules, error)
    }
}

impl From<FitError> for ApiError {
    fn from(error: FitError) -> ApiError {
        let code = match error {
            FitError::CannotFit => ErrorCode::Rules,
            FitError::NotFound => ErrorCode::NoLayout,
        };
        ApiError::new(code, error)
    }
}

impl From<EngineError> for ApiError {
    fn from(error: EngineError) -> ApiError {
        match error {
            EngineError::Contradiction => ApiError::new(ErrorCode::Contradiction, error),
            EngineError::Fit(error) => error.into(),
        }
    }
}

impl From<IntelError> for ApiError {
    fn from(error: IntelError) -> ApiError {
        let code = match error {
            IntelError::OffBoard { .. } => ErrorCode::OffBoard,
            IntelError::Island { .. } => ErrorCode::Island,
            IntelError::UnknownShip { .. } | IntelError::Naming { .. } => ErrorCode::Argument,
            IntelError::Sounding { .. }
            | IntelError::Repeated { .. }
            | IntelError::AlreadySunk { .. }
            | IntelError::NoWreck { .. } => ErrorCode::Contradiction,
        };
        ApiError::new(code, error)
    }
}

impl From<ReviewError> for ApiError {
    fn from(error: ReviewError) -> ApiError {
        match error {
            ReviewError::ShotCount { .. } => ApiError::new(ErrorCode::ShotCount, error),
            ReviewError::Over { .. } => ApiError::new(ErrorCode::Over, error),
            ReviewError::Shots(error) => error.into(),
            ReviewError::Engine(error) => error.into(),
        }
    }
}

impl From<FireError> for ApiError {
    fn from(error: FireError) -> ApiError {
        let code = match error {
            FireError::Over => ErrorCode::Over,
            FireError::ShotCount { .. } => ErrorCode::ShotCount,
            FireError::OffBoard(_) => ErrorCode::OffBoard,
            FireError::Repeated(_) => ErrorCode::Repeated,
            FireError::Island(_) => ErrorCode::Island,
            FireError::NoneLeft(_) => ErrorCode::NoneLeft,
            FireError::NothingInReach => ErrorCode::NothingInReach,
        };
        ApiError::new(code, error)
    }
}

impl From<PuzzleError> for ApiError {
    fn from(error: PuzzleError) -> ApiError {
        let code = match error {
            PuzzleError::Contradiction => ErrorCode::Contradiction,
            PuzzleError::TooHard => ErrorCode::TooHard,
        };
        ApiError::new(code, error)
    }
}
