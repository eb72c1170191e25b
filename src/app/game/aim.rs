//! The shots that the player is about to fire.

use crate::model::Cell;

/// The cells that the player has chosen and that have no answer yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The player is putting a salvo together, or a shot waits for its second tap.
    Choosing(Vec<Cell>),
    /// The player has said "fire". It is carried out as soon as it is their turn.
    Ordered(Vec<Cell>),
}

impl Default for Aim {
    fn default() -> Aim {
        Aim::Choosing(Vec::new())
    }
}

impl Aim {
    pub fn cells(&self) -> &[Cell] {
        let (Aim::Choosing(cells) | Aim::Ordered(cells)) = self;
        cells
    }

    pub fn is_ordered(&self) -> bool {
        matches!(self, Aim::Ordered(_))
    }

    /// Takes a cell out of the aim. If it was there, that also cancels an order to fire.
    pub fn remove(&mut self, cell: Cell) {
        if !self.cells().contains(&cell) {
            return;
        }
        let mut cells = self.cells().to_vec();
        cells.retain(|&aimed| aimed != cell);
        *self = Aim::Choosing(cells);
    }
}
