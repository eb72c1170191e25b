//! Area and colouring bounds, which prove without a search that a fleet cannot fit.

use crate::model::Rules;

/// The board as a rectangle-packing problem. If ships may not touch, each ship and the board are padded by one cell in
/// length and width, so that the ships become blocks that only must not overlap.
#[derive(Clone, Copy)]
pub struct PaddedBoard {
    /// The padding: 0 if ships may touch, and otherwise 1.
    pub margin: usize,
    pub width: usize,
    pub height: usize,
}

impl PaddedBoard {
    /// Returns the padded board, turned so that it is no wider than it is high.
    pub fn new(rules: &Rules) -> PaddedBoard {
        let margin = usize::from(!rules.touching());
        let rows = rules.rows();
        let cols = rules.cols();
        PaddedBoard {
            margin,
            width: usize::from(rows.min(cols)) + margin,
            height: usize::from(rows.max(cols)) + margin,
        }
    }

    /// Returns the number of cells that the fleet leaves empty, or `None` if it is proved not to fit.
    pub fn spare_cells(self, ships: &[u8]) -> Option<usize> {
        let thickness = 1 + self.margin;
        let total = |share: &dyn Fn(usize) -> usize| -> usize {
            ships
                .iter()
                .map(|&length| share(usize::from(length) + self.margin))
                .sum()
        };
        // Cut into squares of their own thickness, blocks fill no more than the whole squares that the board has.
        let squares_fit = total(&|length| length / thickness)
            <= (self.width / thickness) * (self.height / thickness);
        let pieces_fit = (2..=9).all(|piece| {
            // Blocks too long to lie across stand in columns, each of which holds so many pieces.
            let vertical = total(&|length| {
                if length > self.width {
                    length / piece
                } else {
                    0
                }
            });
            vertical <= (self.width / thickness) * (self.height / piece)
                && total(&|length| length / piece * thickness) <= self.rarest_colour(piece)
        });
        if !squares_fit || !pieces_fit {
            return None;
        }
        (self.width * self.height).checked_sub(total(&|length| length * thickness))
    }

    /// Colours the diagonals in turn with this many colours, and returns the number of cells of the rarest. A line of
    /// that many cells covers each colour once.
    fn rarest_colour(self, colours: usize) -> usize {
        let across = self.width % colours;
        let down = self.height % colours;
        (self.width * self.height - across * down) / colours
            + (across + down).saturating_sub(colours)
    }
}
