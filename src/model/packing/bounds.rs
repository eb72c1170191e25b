//! Counting arguments that rule a fleet out without a search.

use crate::model::Rules;

/// The rules as blocks in a tray. A ship that may not touch others is a block one cell longer and wider, in a tray one
/// cell larger than the board.
#[derive(Clone, Copy)]
pub struct Tray {
    pub margin: usize,
    pub width: usize,
    pub height: usize,
}

impl Tray {
    /// No wider than it is high.
    pub fn new(rules: &Rules) -> Tray {
        let (margin, rows, cols) = (usize::from(!rules.touching()), rules.rows(), rules.cols());
        Tray {
            margin,
            width: usize::from(rows.min(cols)) + margin,
            height: usize::from(rows.max(cols)) + margin,
        }
    }

    /// How many cells the fleet leaves empty, unless it is sure not to fit.
    pub fn spare_cells(self, ships: &[u8]) -> Option<usize> {
        let thickness = 1 + self.margin;
        let total = |share: &dyn Fn(usize) -> usize| -> usize {
            ships
                .iter()
                .map(|&length| share(usize::from(length) + self.margin))
                .sum()
        };
        // Cut into squares of their own thickness, blocks fill no more than the whole squares that the tray has.
        let squares = total(&|length| length / thickness)
            <= (self.width / thickness) * (self.height / thickness);
        let pieces = (2..=9).all(|piece| {
            // Blocks too long to lie across stand in lanes, each of which holds so many pieces.
            let standing = total(&|length| {
                if length > self.width {
                    length / piece
                } else {
                    0
                }
            });
            standing <= (self.width / thickness) * (self.height / piece)
                && total(&|length| length / piece * thickness) <= self.rarest_colour(piece)
        });
        (self.width * self.height)
            .checked_sub(total(&|length| length * thickness))
            .filter(|_| squares && pieces)
    }

    /// With the diagonals in so many colours, a line of that many cells covers each colour once.
    fn rarest_colour(self, colours: usize) -> usize {
        let (across, down) = (self.width % colours, self.height % colours);
        (self.width * self.height - across * down) / colours
            + (across + down).saturating_sub(colours)
    }
}
