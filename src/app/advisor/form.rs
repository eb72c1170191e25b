//! The cell and the ship that the next answer is for. The screen and the answer both ask here, so they cannot differ.

use super::Advisor;
use super::SpokenAnswer;
use crate::app::language::Words;
use crate::model::{Cell, ParseError, Turn};

/// What the player has chosen since the last answer.
#[derive(Clone, Default, PartialEq)]
pub struct Form {
    pub selected: Option<Cell>,
    /// The text under Another cell.
    pub typed: String,
    /// Once the player has used the menu, whose first option is no ship.
    pub ship: Option<Option<usize>>,
}

impl Advisor {
    /// The cells to fire at or, in mid-salvo, those of its advice that have no answer yet.
    pub(super) fn advised(&self) -> Vec<Cell> {
        let (rules, sheet) = (&self.notebook.rules, &self.notebook.sheet);
        if let Some(salvo) = &sheet.salvo {
            return salvo
                .advised
                .iter()
                .copied()
                .filter(|&cell| sheet.entry(cell).is_none())
                .collect();
        }
        let shots = if rules.turn() == Turn::Salvo {
            rules.ships().len()
        } else {
            1
        };
        self.analysis
            .chances()
            .map(|chances| chances.best(shots))
            .unwrap_or_default()
    }

    /// The cell that is typed, or else selected, or else advised.
    pub(super) fn cell(&self, words: &Words) -> Result<Option<Cell>, ParseError> {
        if self.form.typed.trim().is_empty() {
            return Ok(self
                .form
                .selected
                .or_else(|| self.advised().first().copied()));
        }
        words
            .notation(&self.notebook.rules)
            .parse(&self.form.typed)
            .map(Some)
    }

    /// Whether the menu has this ship for this cell. One that is only guessed to have sunk can still be named.
    pub(super) fn offers(&self, ship: usize, cell: Option<Cell>) -> bool {
        let entries = &self.notebook.sheet.entries;
        ship < self.notebook.rules.ships().len()
            && (self.named_at(cell) == Some(ship)
                || !entries
                    .iter()
                    .any(|entry| entry.word == SpokenAnswer::Sunk && entry.ship == Some(ship)))
    }

    /// The ship that the menu shows for this cell.
    pub(super) fn ship(&self, cell: Option<Cell>) -> Option<usize> {
        self.form
            .ship
            .unwrap_or(self.named_at(cell))
            .filter(|&ship| self.offers(ship, cell))
    }

    fn named_at(&self, cell: Option<Cell>) -> Option<usize> {
        self.notebook.sheet.entry(cell?)?.ship
    }
}
