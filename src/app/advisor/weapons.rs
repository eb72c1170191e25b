//! The advisor's weapons: which one is advised, and the entry of a bomb or a torpedo that the player has used.

use super::Advisor;
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::model::{Cell, Edge, Strike, Weapon};

impl Advisor {
    /// Returns the weapon that is the best move, unless the player is still entering the answers of a turn.
    pub(super) fn advised_strike(&self) -> Option<Strike> {
        let state = self.state();
        if state.salvo.is_some() || state.strike.is_some() {
            return None;
        }
        self.analysis.best_strike
    }

    /// Notes that the player has used a bomb or a torpedo, so that the advisor asks about each cell that it struck.
    pub(super) fn use_weapon(&mut self, weapon: Weapon, cx: &mut Context) -> Outcome {
        if self.pending_change.is_some() {
            return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY));
        }
        let chosen_cell = match self.chosen_cell(cx.words()) {
            Ok(cell) => cell,
            Err(error) => return self.refuse_typed_cell(error, cx),
        };
        let strike = match self.strike_to_enter(weapon, chosen_cell, cx.words()) {
            Ok(strike) => strike,
            Err(refusal) => return Outcome::refuse(refusal),
        };
        let state = self.state().with_strike(strike);
        if state.unanswered_strike_cells(self.rules()).is_empty() {
            return Outcome::refuse(cx.words().get(msg::NOTHING_IN_REACH));
        }
        self.game.set_state(state);
        self.reset_to_state();
        Outcome::default().ignore_second_click()
    }

    /// Returns the strike at the chosen cell or, with none chosen, the advised one. It fails with the reason.
    fn strike_to_enter(
        &self,
        weapon: Weapon,
        cell: Option<Cell>,
        words: &Words,
    ) -> Result<Strike, String> {
        let rules = self.rules();
        if self.state().stock(rules).count(weapon) == 0 {
            return Err(words.say(msg::NONE_LEFT, [&words.weapon(weapon)]));
        }
        if let Some(advised) = self.advised_strike()
            && advised.weapon() == weapon
            && cell.is_none_or(|cell| cell == advised.cell(rules))
        {
            return Ok(advised);
        }
        if weapon == Weapon::Bomb {
            let centre = cell.ok_or_else(|| words.get(msg::ADVISOR_WHICH_CELL))?;
            return Ok(Strike::Bomb(centre));
        }
        if let Some(cell) = cell {
            // At a corner this takes the row. An answer for a cell of the column then ends the questions about it.
            for edge in Edge::ALL {
                let strike = Strike::Torpedo(edge, edge.line_through(cell));
                if strike.cell(rules) == cell {
                    return Ok(strike);
                }
            }
        }
        Err(words.get(msg::ADVISOR_WHICH_EDGE))
    }
}
