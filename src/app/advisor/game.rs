//! The advisor's game as it is stored: its rules, its current state and the earlier states that Undo restores.

use super::AdvisorState;
use crate::model::Rules;

/// A game that the advisor follows, with its undo history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdvisorGame {
    pub rules: Rules,
    /// The current state.
    pub state: AdvisorState,
    /// The earlier states, oldest first.
    pub undo_stack: Vec<AdvisorState>,
    /// The number of ships that the player has lost. Each takes one shot from their salvo.
    pub ships_lost: usize,
}

impl AdvisorGame {
    /// The number of changes that Undo remembers.
    pub const MAX_UNDO_STEPS: usize = 40;

    pub fn new(rules: &Rules) -> AdvisorGame {
        AdvisorGame {
            rules: rules.clone(),
            state: AdvisorState::default(),
            undo_stack: Vec::new(),
            ships_lost: 0,
        }
    }

    /// Returns the number of ships that the player has left, which is the number of shots in their salvo.
    pub fn ships_afloat(&self) -> usize {
        self.rules.ships().len() - self.ships_lost
    }

    pub fn is_empty(&self) -> bool {
        self.state.entries.is_empty() && self.state.soundings.is_empty()
    }

    /// Replaces the state, as one step for Undo. A salvo ends with its last answer, or when the last ship sinks.
    pub fn set_state(&mut self, mut state: AdvisorState) {
        if !state.salvo_awaits_answers() || state.is_fleet_sunk(&self.rules) {
            state.salvo = None;
        }
        if state == self.state {
            return;
        }
        if self.undo_stack.len() == AdvisorGame::MAX_UNDO_STEPS {
            self.undo_stack.remove(0);
        }
        let previous = std::mem::replace(&mut self.state, state);
        self.undo_stack.push(previous);
    }

    /// Restores the previous state or, if none is remembered, drops the last sounding or entry. Returns whether there
    /// was anything to undo.
    pub fn undo(&mut self) -> bool {
        if let Some(previous) = self.undo_stack.pop() {
            self.state = previous;
            return true;
        }
        let state = &mut self.state;
        state.salvo = None;
        let entry_count = state.entries.len();
        let final_sounding = state.soundings.pop_if(|last| last.after == entry_count);
        if final_sounding.is_some() {
            return true;
        }
        state.entries.pop().is_some()
    }
}
