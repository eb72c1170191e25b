//! The advisor's status line: its advice, or what it is waiting for.

use super::Advisor;
use super::analysis::AnalysisResult;
use crate::app::language::{Words, msg};
use crate::engine::coach::Chances;
use crate::model::{Stock, Weapon};

pub fn status(advisor: &Advisor, words: &Words) -> String {
    let chances = match &advisor.analysis.result {
        Some(AnalysisResult::Contradiction) => return words.get(msg::ADVISOR_CONTRADICTION),
        Some(AnalysisResult::TooManyInterpretations) => {
            return words.get(msg::ADVISOR_TOO_MANY_READINGS);
        }
        Some(AnalysisResult::Failed(failure)) => return words.engine_problem(*failure),
        Some(AnalysisResult::Odds(chances)) => Some(chances),
        None => None,
    };
    if let Some(status) = strike_status(advisor, words) {
        return status;
    }
    let state = advisor.state();
    if let Some(salvo) = &state.salvo {
        let answered = state.entries.len() - salvo.first_entry;
        let unanswered = words.cells(advisor.rules(), &advisor.advised_cells());
        return words.say(
            msg::ADVISOR_MID_SALVO,
            [&answered, &salvo.advised_cells.len(), &unanswered],
        );
    }
    let Some(chances) = chances else {
        return words.get(msg::WORKING);
    };
    let advice = advice(advisor, chances, words);
    if advisor.game.is_empty() {
        return words.sentences(&[words.get(msg::ADVISOR_OPENING), advice]);
    }
    advice
}

/// Says where to fire next, or that the whole fleet is sunk.
fn advice(advisor: &Advisor, chances: &Chances, words: &Words) -> String {
    let rules = advisor.rules();
    let state = advisor.state();
    if !state.is_fleet_sunk(rules) {
        return words.advice(rules, chances, &advisor.advised_cells());
    }
    // The entries do not say which cells a weapon struck, so the shots cannot be counted.
    if rules.weapons() != Stock::NONE {
        return words.get(msg::ADVISOR_ALL_SUNK);
    }
    words.say(msg::SOLO_DONE, [&state.entries.len()])
}

/// Says which weapon to use and how to enter it, or which cells of a weapon still need an answer.
fn strike_status(advisor: &Advisor, words: &Words) -> Option<String> {
    let rules = advisor.rules();
    if let Some(strike) = advisor.state().strike {
        return Some(words.say(msg::ADVISOR_MID_STRIKE, [&words.strike(rules, strike)]));
    }
    let strike = advisor.advised_strike()?;
    let how = match strike.weapon() {
        Weapon::Sonar => words.get(msg::ADVISOR_ENTER_SONAR),
        weapon => words.say(msg::ADVISOR_ENTER_STRIKE, [&words.weapon(weapon)]),
    };
    let advice = words.say(msg::BEST_MOVE_IS, [&words.strike(rules, strike)]);
    Some(words.sentences(&[advice, how]))
}
