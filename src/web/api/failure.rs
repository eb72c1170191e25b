//! Turns each refusal into a JavaScript `Error` with a `code`.

use std::fmt::Display;

use wasm_bindgen::JsValue;

use super::write;
use crate::engine::{EngineError, ReviewError};
use crate::model::{FireError, FitError, IntelError, Notation, ParseError, RulesError};

pub type Outcome<T> = Result<T, Failure>;

pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: impl Display) -> Failure {
        Failure {
            code,
            message: message.to_string(),
        }
    }

    pub fn with_code(self, code: &'static str) -> Failure {
        Failure { code, ..self }
    }

    /// Says which part of an argument was refused.
    pub fn at(self, part: impl Display) -> Failure {
        Failure::new(self.code, format_args!("{part}: {}", self.message))
    }

    pub fn unreadable_cell(error: ParseError, notation: Notation) -> Failure {
        let code = match error {
            ParseError::Empty => "empty",
            ParseError::Format => "format",
            ParseError::OffBoard => "off-board",
            ParseError::Alphabet => "alphabet",
        };
        let [first, last] = notation.range();
        Failure::new(
            code,
            format_args!("{error}: the board runs from {first} to {last}"),
        )
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> JsValue {
        let error = js_sys::Error::new(&failure.message).into();
        write::set(&error, "code", failure.code.into());
        error
    }
}

impl From<RulesError> for Failure {
    fn from(error: RulesError) -> Failure {
        Failure::new("rules", error)
    }
}

impl From<FitError> for Failure {
    fn from(error: FitError) -> Failure {
        let code = match error {
            FitError::CannotFit => "rules",
            FitError::NotFound => "no-layout",
        };
        Failure::new(code, error)
    }
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Failure {
        match error {
            EngineError::Contradiction => Failure::new("contradiction", error),
            EngineError::Fit(error) => error.into(),
        }
    }
}

impl From<IntelError> for Failure {
    fn from(error: IntelError) -> Failure {
        let code = match error {
            IntelError::OffBoard { .. } => "off-board",
            IntelError::Island { .. } => "island",
            IntelError::UnknownShip { .. } | IntelError::Naming { .. } => "argument",
            IntelError::Sounding { .. } => "contradiction",
            IntelError::Repeated { .. }
            | IntelError::AlreadySunk { .. }
            | IntelError::NoWreck { .. } => "contradiction",
        };
        Failure::new(code, error)
    }
}

impl From<ReviewError> for Failure {
    fn from(error: ReviewError) -> Failure {
        match error {
            ReviewError::ShotCount { .. } => Failure::new("shot-count", error),
            ReviewError::Over { .. } => Failure::new("over", error),
            ReviewError::Shots(error) => error.into(),
            ReviewError::Engine(error) => error.into(),
        }
    }
}

impl From<FireError> for Failure {
    fn from(error: FireError) -> Failure {
        let code = match error {
            FireError::Over => "over",
            FireError::ShotCount { .. } => "shot-count",
            FireError::OffBoard(_) => "off-board",
            FireError::Repeated(_) => "repeated",
            FireError::Island(_) => "island",
            FireError::NoneLeft(_) => "none-left",
            FireError::NothingInReach => "nothing-in-reach",
        };
        Failure::new(code, error)
    }
}
