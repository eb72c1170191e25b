//! Works out which cell and ship the next answer is for. Drawing and editing both ask here, so they always agree.

use super::{Advisor, SpokenAnswer};
use crate::app::language::Words;
use crate::model::{Cell, ParseError, Strike};

/// What the player has chosen since the last answer.
#[derive(Clone, Default, PartialEq)]
pub struct Form {
    pub selected_cell: Option<Cell>,
    /// The text in the box under "Another cell".
    pub typed_cell: String,
    /// This is `None` until the player uses the ship menu, and `Some(None)` if they then choose no ship.
    pub ship_choice: Option<Option<usize>>,
}

impl Advisor {
    /// Returns the cells to fire at. During a salvo or a strike, they are its cells that have no answer yet.
    pub(super) fn advised_cells(&self) -> Vec<Cell> {
        let state = self.state();
        if state.strike.is_some() {
            return state.unanswered_strike_cells(self.rules());
        }
        if let Some(salvo) = &state.salvo {
            let mut cells = salvo.advised_cells.clone();
            cells.retain(|&cell| state.entry(cell).is_none());
            return cells;
        }
        let Some(chances) = self.analysis.chances() else {
            return Vec::new();
        };
        chances.best(self.game.shots_per_turn())
    }

    /// Returns the cell that the player has typed, or else selected.
    pub(super) fn chosen_cell(&self, words: &Words) -> Result<Option<Cell>, ParseError> {
        let typed = &self.form.typed_cell;
        if typed.trim().is_empty() {
            return Ok(self.form.selected_cell);
        }
        words.notation(self.rules()).parse(typed).map(Some)
    }

    /// Returns the cell that the next answer is for: the one chosen, or else the one advised.
    pub(super) fn current_cell(&self, words: &Words) -> Result<Option<Cell>, ParseError> {
        if let Some(cell) = self.chosen_cell(words)? {
            return Ok(Some(cell));
        }
        Ok(match self.advised_strike() {
            Some(Strike::Sonar(centre)) => Some(centre),
            // An answer must not be taken for a plain shot's when the player has forgotten to enter the weapon.
            Some(_) => None,
            None => self.advised_cells().first().copied(),
        })
    }

    /// Returns whether the menu lists this ship for this cell. A ship that is only guessed to have sunk is listed.
    pub(super) fn is_ship_in_menu(&self, ship: usize, cell: Option<Cell>) -> bool {
        if ship >= self.rules().ships().len() {
            return false;
        }
        if self.ship_named_at(cell) == Some(ship) {
            return true;
        }
        let mut entries = self.state().entries.iter();
        !entries.any(|entry| entry.answer == SpokenAnswer::Sunk && entry.ship == Some(ship))
    }

    /// Returns the ship that is selected in the menu for this cell.
    pub(super) fn current_ship(&self, cell: Option<Cell>) -> Option<usize> {
        let ship = match self.form.ship_choice {
            Some(choice) => choice,
            None => self.ship_named_at(cell),
        };
        ship.filter(|&ship| self.is_ship_in_menu(ship, cell))
    }

    fn ship_named_at(&self, cell: Option<Cell>) -> Option<usize> {
        self.state().entry(cell?)?.ship
    }
}
