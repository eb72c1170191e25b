use crate::model::Cell;

/// The cells that the player has chosen and that have no answer yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A salvo being put together, or a shot that waits for its second tap.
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

    /// Takes a cell out, which also calls off an order.
    pub fn take_back(&mut self, cell: Cell) {
        if self.cells().contains(&cell) {
            *self = Aim::Choosing(
                self.cells()
                    .iter()
                    .copied()
                    .filter(|&aimed| aimed != cell)
                    .collect(),
            );
        }
    }
}
