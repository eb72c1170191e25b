//! The advisor's game as it is stored: its rules, its current state and the earlier states that Undo restores.

use super::AdvisorState;
use crate::model::{Rules, Stock, Turn};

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

    /// Returns the number of shots in the player's turn.
    pub fn shots_per_turn(&self) -> usize {
        if self.rules.turn() == Turn::Salvo {
            self.ships_afloat()
        } else {
            1
        }
    }

    pub fn is_empty(&self) -> bool {
        let state = &self.state;
        state.entries.is_empty() && state.soundings.is_empty() && state.spent == Stock::NONE
    }

    /// Returns whether some answers have been entered, and some ship is still afloat.
    pub fn is_under_way(&self) -> bool {
        !self.is_empty() && !self.state.is_fleet_sunk(&self.rules)
    }

    /// Replaces the state, as one step for Undo. A salvo or a strike ends with its last answer, or when the last ship
    /// sinks.
    pub fn set_state(&mut self, mut state: AdvisorState) {
        if !state.salvo_awaits_answers() || state.is_fleet_sunk(&self.rules) {
            state.salvo = None;
        }
        if state.unanswered_strike_cells(&self.rules).is_empty() || state.is_fleet_sunk(&self.rules)
        {
            state.strike = None;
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

    /// Restores the previous state or, if none is remembered, drops the last sounding or entry, and after them
    /// gives the weapons back. Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        if let Some(previous) = self.undo_stack.pop() {
            self.state = previous;
            return true;
        }
        let state = &mut self.state;
        state.salvo = None;
        state.strike = None;
        let entry_count = state.entries.len();
        let final_sounding = state.soundings.pop_if(|last| last.after == entry_count);
        if final_sounding.is_some() {
            return true;
        }
        if state.entries.pop().is_some() {
            return true;
        }
        std::mem::take(&mut state.spent) != Stock::NONE
    }
}
