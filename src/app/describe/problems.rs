//! Explains errors to the player.

use crate::app::job::Failure;
use crate::app::language::{Words, msg};
use crate::encoding::RulesProblem;
use crate::engine::EngineError;
use crate::model::{FitError, ParseError, Rules, RulesError};

impl Words {
    /// Says why a typed text is not a cell of this board.
    pub fn typing_problem(&self, rules: &Rules, error: ParseError) -> String {
        let [first_cell, last_cell] = self.notation(rules).range();
        let message = match error {
            ParseError::Empty => msg::TYPED_EMPTY,
            ParseError::Format => msg::TYPED_FORMAT,
            ParseError::OffBoard => msg::TYPED_OFF_BOARD,
            ParseError::Alphabet => msg::TYPED_ALPHABET,
        };
        self.say(message, [&first_cell, &last_cell])
    }

    /// Says why a job has no reply.
    pub fn engine_problem(&self, failure: Failure) -> String {
        self.get(match failure {
            Failure::Engine(EngineError::Contradiction) => msg::ENGINE_CONTRADICTION,
            Failure::Engine(EngineError::Fit(FitError::CannotFit)) => msg::CANNOT_FIT,
            Failure::Engine(EngineError::Fit(FitError::NotFound)) => msg::ENGINE_GAVE_UP,
            Failure::NotLoaded => msg::PART_NOT_LOADED,
            Failure::Crashed => msg::ENGINE_FAULT,
        })
    }

    /// Says why a set of rules cannot be played.
    pub fn rules_problem(&self, problem: RulesProblem) -> String {
        match problem {
            RulesProblem::Unreadable => self.get(msg::RULES_UNREADABLE),
            RulesProblem::Limit(error) => match error {
                RulesError::FirstNumber | RulesError::IslandOffBoard => {
                    self.get(msg::RULES_UNREADABLE)
                }
                RulesError::WeaponCount => self.get(msg::LIMIT_WEAPONS),
                RulesError::BoardSize => self.get(msg::LIMIT_BOARD),
                RulesError::ShipCount => self.get(msg::LIMIT_SHIPS),
                RulesError::ShipLength => self.get(msg::LIMIT_LENGTH),
                RulesError::LongerThanBoard(length) => self.say(msg::TOO_LONG, [&length]),
            },
            RulesProblem::Fit(error) => self.fit_problem(error),
        }
    }

    /// Says why a fleet could not be put on the board.
    pub fn fit_problem(&self, error: FitError) -> String {
        self.get(match error {
            FitError::CannotFit => msg::CANNOT_FIT,
            FitError::NotFound => msg::NO_LAYOUT,
        })
    }
}
