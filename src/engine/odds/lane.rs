//! Counts the ways to lay ships in one row, from left to right, so that its hits are covered.

use super::split::Split;

/// Passes from one column to a later one, over a ship or over one cell that needs none.
struct Stride {
    from: usize,
    to: usize,
    /// The ship's bit and spot, or 0 and no spot.
    ship: usize,
    spot: usize,
}

pub struct Lane {
    sets: usize,
    strides: Vec<Stride>,
    /// For each column and each subset of the ships, the ways to lay it before that column.
    before: Box<[f64]>,
}

impl Lane {
    pub fn new(split: &Split, row: usize, taken: u16) -> Lane {
        let sets = split.all + 1;
        let mut strides = Vec::with_capacity(split.width + split.lying[row].len());
        let mut bars = &split.lying[row][..];
        for col in 0..split.width {
            if (split.hits[row] & !taken) >> col & 1 == 0 {
                strides.push(Stride {
                    from: col * sets,
                    to: (col + 1) * sets,
                    ship: 0,
                    spot: usize::MAX,
                });
            }
            while let &[(ship, bar), ref later @ ..] = bars
                && bar.left() == col
            {
                bars = later;
                if bar.bits & taken == 0 {
                    let to = (col + bar.bits.count_ones() as usize) * sets;
                    strides.push(Stride {
                        from: col * sets,
                        to,
                        ship,
                        spot: bar.spot,
                    });
                }
            }
        }
        let mut before = vec![0.0; (split.width + 1) * sets].into_boxed_slice();
        before[0] = 1.0;
        for stride in &strides {
            each_without(stride.ship, sets, |set| {
                before[stride.to + set + stride.ship] += before[stride.from + set]
            });
        }
        Lane {
            sets,
            strides,
            before,
        }
    }

    /// The ways to lay each subset in the whole row.
    pub fn ways(&self) -> &[f64] {
        &self.before[self.before.len() - self.sets..]
    }

    /// Adds to each spot the `worth` of every way that uses it. A way's worth depends on its subset alone.
    pub fn credit(&self, worth: &mut dyn FnMut(usize) -> f64, by_spot: &mut [f64]) {
        let mut onward = vec![0.0; self.before.len()].into_boxed_slice();
        for set in 0..self.sets {
            onward[self.before.len() - self.sets + set] = worth(set);
        }
        for stride in self.strides.iter().rev() {
            let mut through = 0.0;
            each_without(stride.ship, self.sets, |set| {
                let after = onward[stride.to + set + stride.ship];
                onward[stride.from + set] += after;
                through += self.before[stride.from + set] * after;
            });
            if let Some(sum) = by_spot.get_mut(stride.spot) {
                *sum += through;
            }
        }
    }
}

#[inline(always)]
fn each_without(ship: usize, sets: usize, mut visit: impl FnMut(usize)) {
    let mut set = 0;
    while set < sets {
        visit(set);
        set = ((set | ship) + 1) & !ship;
    }
}
