//! Forward-backward dynamic programming along one row: counts the ways to lay ships in it so that its hits are covered.

use super::partition::Partition;

/// A step from one column to a later one, over a ship or over one cell that needs no ship.
struct Segment {
    /// The offset of the first column in [`RowWays::before`].
    from: usize,
    /// The offset of the column after the segment.
    to: usize,
    /// The ship's bit in a subset, or 0 for an empty cell.
    ship: usize,
    /// The ship's candidate, or `usize::MAX` for an empty cell.
    candidate: usize,
}

/// The ways to lay each subset of the horizontal ships in one row.
pub struct RowWays {
    /// The number of subsets.
    subset_count: usize,
    segments: Vec<Segment>,
    /// For each column and each subset of the ships, the ways to lay that subset before that column.
    before: Box<[f64]>,
}

impl RowWays {
    /// Runs the forward pass along a row, in which the listed ships have `taken` some cells.
    pub fn new(partition: &Partition, row: usize, taken: u16) -> RowWays {
        let subset_count = partition.all_horizontal + 1;
        let mut segments = Vec::with_capacity(partition.width + partition.horizontal[row].len());
        let mut masks = &partition.horizontal[row][..];
        for col in 0..partition.width {
            if (partition.hits[row] & !taken) >> col & 1 == 0 {
                segments.push(Segment {
                    from: col * subset_count,
                    to: (col + 1) * subset_count,
                    ship: 0,
                    candidate: usize::MAX,
                });
            }
            while let &[(ship, mask), ref later @ ..] = masks
                && mask.left() == col
            {
                masks = later;
                if mask.bits & taken == 0 {
                    let to = (col + mask.bits.count_ones() as usize) * subset_count;
                    segments.push(Segment {
                        from: col * subset_count,
                        to,
                        ship,
                        candidate: mask.candidate,
                    });
                }
            }
        }
        let mut before = vec![0.0; (partition.width + 1) * subset_count].into_boxed_slice();
        before[0] = 1.0;
        for segment in &segments {
            each_subset_without(segment.ship, subset_count, |subset| {
                before[segment.to + subset + segment.ship] += before[segment.from + subset]
            });
        }
        RowWays {
            subset_count,
            segments,
            before,
        }
    }

    /// Returns the ways to lay each subset in the whole row.
    pub fn ways(&self) -> &[f64] {
        &self.before[self.before.len() - self.subset_count..]
    }

    /// Runs the backward pass, which adds to each candidate the `worth` of every way that uses it. The worth of a way
    /// depends only on its subset.
    pub fn credit(&self, worth: &mut dyn FnMut(usize) -> f64, by_candidate: &mut [f64]) {
        let mut onward = vec![0.0; self.before.len()].into_boxed_slice();
        for subset in 0..self.subset_count {
            onward[self.before.len() - self.subset_count + subset] = worth(subset);
        }
        for segment in self.segments.iter().rev() {
            let mut through = 0.0;
            each_subset_without(segment.ship, self.subset_count, |subset| {
                let after = onward[segment.to + subset + segment.ship];
                onward[segment.from + subset] += after;
                through += self.before[segment.from + subset] * after;
            });
            if let Some(sum) = by_candidate.get_mut(segment.candidate) {
                *sum += through;
            }
        }
    }
}

/// Calls `visit` with each subset that does not contain `ship`.
#[inline(always)]
fn each_subset_without(ship: usize, subset_count: usize, mut visit: impl FnMut(usize)) {
    let mut subset = 0;
    while subset < subset_count {
        visit(subset);
        subset = ((subset | ship) + 1) & !ship;
    }
}
