//! Converts the errors of the model and the engine into the errors that the API throws.

use std::fmt::Display;

use wasm_bindgen::JsValue;

use super::to_js;
use crate::engine::{EngineError, ReviewError};
use crate::model::{FireError, FitError, IntelError, Notation, ParseError, RulesError};

pub type Result<T> = std::result::Result<T, ApiError>;

/// An error that JavaScript receives as an `Error` with a `code` property.
pub struct ApiError {
    /// One of the values of `ErrorCode` in types.d.ts. Programs depend on these.
    code: &'static str,
    message: String,
}

impl ApiError {
    pub fn new(code: &'static str, message: impl Display) -> ApiError {
        ApiError {
            code,
            message: message.to_string(),
        }
    }

    pub fn with_code(self, code: &'static str) -> ApiError {
        ApiError { code, ..self }
    }

    /// Starts the message with the path of the argument that caused the error.
    pub fn with_path(self, path: impl Display) -> ApiError {
        ApiError::new(self.code, format_args!("{path}: {}", self.message))
    }

    /// Returns the error for a cell name that cannot be parsed. Its message gives the board's range.
    pub fn from_parse_error(error: ParseError, notation: Notation) -> ApiError {
        let code = match error {
            ParseError::Empty => "empty",
            ParseError::Format => "format",
            ParseError::OffBoard => "off-board",
            ParseError::Alphabet => "alphabet",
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
        to_js::set_field(&js_error, "code", error.code.into());
        js_error
    }
}

impl From<RulesError> for ApiError {
    fn from(error: RulesError) -> ApiError {
        ApiError::new("rules", error)
    }
}

impl From<FitError> for ApiError {
    fn from(error: FitError) -> ApiError {
        let code = match error {
            FitError::CannotFit => "rules",
            FitError::NotFound => "no-layout",
        };
        ApiError::new(code, error)
    }
}

impl From<EngineError> for ApiError {
    fn from(error: EngineError) -> ApiError {
        match error {
            EngineError::Contradiction => ApiError::new("contradiction", error),
            EngineError::Fit(error) => error.into(),
        }
    }
}

impl From<IntelError> for ApiError {
    fn from(error: IntelError) -> ApiError {
        let code = match error {
            IntelError::OffBoard { .. } => "off-board",
            IntelError::Island { .. } => "island",
            IntelError::UnknownShip { .. } | IntelError::Naming { .. } => "argument",
            IntelError::Sounding { .. }
            | IntelError::Repeated { .. }
            | IntelError::AlreadySunk { .. }
            | IntelError::NoWreck { .. } => "contradiction",
        };
        ApiError::new(code, error)
    }
}

impl From<ReviewError> for ApiError {
    fn from(error: ReviewError) -> ApiError {
        match error {
            ReviewError::ShotCount { .. } => ApiError::new("shot-count", error),
            ReviewError::Over { .. } => ApiError::new("over", error),
            ReviewError::Shots(error) => error.into(),
            ReviewError::Engine(error) => error.into(),
        }
    }
}

impl From<FireError> for ApiError {
    fn from(error: FireError) -> ApiError {
        let code = match error {
            FireError::Over => "over",
            FireError::ShotCount { .. } => "shot-count",
            FireError::OffBoard(_) => "off-board",
            FireError::Repeated(_) => "repeated",
            FireError::Island(_) => "island",
            FireError::NoneLeft(_) => "none-left",
            FireError::NothingInReach => "nothing-in-reach",
        };
        ApiError::new(code, error)
    }
}
