//! Two-dimensional prefix sums (summed-area tables) over weighted placements.

use super::all_placements::{Corners, Placement};
use crate::model::Rules;
use crate::model::limits::{CELL_TABLE_SIZE, ROW_STRIDE};

/// Gives the total weight of the placements that intersect any rectangle, in four look-ups.
///
/// For each grid point it holds the weight of the placements whose top left, bottom left, top right and bottom right
/// cell lies above and left of that point.
pub struct PrefixSums(Box<[[f64; 4]; CELL_TABLE_SIZE]>);

impl PrefixSums {
    pub fn new(
        rules: &Rules,
        placements: &mut dyn Iterator<Item = (&Placement, f64)>,
    ) -> PrefixSums {
        let mut sums = Box::new([[0.0; 4]; CELL_TABLE_SIZE]);
        for (placement, weight) in placements {
            let [bottom_right, top_right, bottom_left, top_left] = placement.corners[0];
            sums[usize::from(top_left + ROW_STRIDE + 1)][0] += weight;
            sums[usize::from(bottom_left + 1)][1] += weight;
            sums[usize::from(top_right + ROW_STRIDE)][2] += weight;
            sums[usize::from(bottom_right)][3] += weight;
        }
        let plus = |a: [f64; 4], b: [f64; 4]| [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]];
        for row in 1..rules.rows() + 1 {
            let mut so_far = [0.0; 4];
            for col in 1..rules.cols() + 1 {
                let point = row * ROW_STRIDE + col;
                so_far = plus(so_far, sums[usize::from(point)]);
                sums[usize::from(point)] = plus(so_far, sums[usize::from(point - ROW_STRIDE)]);
            }
        }
        PrefixSums(sums)
    }

    /// Returns the weight that overlaps the placement, and the weight that only touches it.
    #[inline(always)]
    pub fn overlapping_and_touching(&self, placement: &Placement) -> (f64, f64) {
        let overlapping = self.intersecting(placement.corners[0]);
        (
            overlapping,
            self.intersecting(placement.corners[1]) - overlapping,
        )
    }

    /// Returns the mean factor by which one ship, distributed as these sums say, weighs another ship at this placement.
    /// An overlap counts 0, a touch counts `touch_factor`, and anything else counts 1.
    #[inline(always)]
    pub fn compatibility(&self, placement: &Placement, touch_factor: f64) -> f64 {
        let (overlapping, touching) = self.overlapping_and_touching(placement);
        let compatibility = 1.0 - overlapping + (touch_factor - 1.0) * touching;
        // The sums are only an approximation, so they never rule a placement out.
        if compatibility > 1e-4 {
            compatibility
        } else {
            1e-4
        }
    }

    /// Returns the weight of the placements that intersect the rectangle.
    #[inline(always)]
    fn intersecting(&self, [a, b, c, d]: Corners) -> f64 {
        self.0[usize::from(a)][0] - self.0[usize::from(b)][1] - self.0[usize::from(c)][2]
            + self.0[usize::from(d)][3]
    }
}
