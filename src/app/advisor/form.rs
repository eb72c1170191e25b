//! Works out which cell and ship the next answer is for. Drawing and editing both ask here, so they always agree.

use super::{Advisor, SpokenAnswer};
use crate::app::language::Words;
use crate::model::{Cell, ParseError, Turn};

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
    /// Returns the cells to fire at. During a salvo, they are its advised cells that have no answer yet.
    pub(super) fn advised_cells(&self) -> Vec<Cell> {
        let state = self.state();
        if let Some(salvo) = &state.salvo {
            let mut cells = salvo.advised_cells.clone();
            cells.retain(|&cell| state.entry(cell).is_none());
            return cells;
        }
        let Some(chances) = self.analysis.chances() else {
            return Vec::new();
        };
        if self.rules().turn() == Turn::Salvo {
            chances.best(self.game.ships_afloat())
        } else {
            chances.best(1)
        }
    }

    /// Returns the cell that the next answer is for: the one typed, or else selected, or else advised.
    pub(super) fn current_cell(&self, words: &Words) -> Result<Option<Cell>, ParseError> {
        let typed = &self.form.typed_cell;
        if !typed.trim().is_empty() {
            let cell = words.notation(self.rules()).parse(typed)?;
            return Ok(Some(cell));
        }
        if let Some(cell) = self.form.selected_cell {
            return Ok(Some(cell));
        }
        Ok(self.advised_cells().first().copied())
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
