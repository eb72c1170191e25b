use super::atlas::{Berth, Corners};
use crate::model::Rules;
use crate::model::limits::{INDEXES, STRIDE};

/// Weighted berths, summed so that four look-ups give the weight that meets any rectangle.
///
/// For each grid point it holds the weight of the berths whose top left, bottom left, top right and bottom right cell
/// lies above and left of that point.
pub struct Crowd(Box<[[f64; 4]; INDEXES]>);

impl Crowd {
    pub fn new(rules: &Rules, berths: &mut dyn Iterator<Item = (&Berth, f64)>) -> Crowd {
        let mut sums = Box::new([[0.0; 4]; INDEXES]);
        for (berth, weight) in berths {
            let [bottom_right, top_right, bottom_left, top_left] = berth.corners[0];
            sums[usize::from(top_left + STRIDE + 1)][0] += weight;
            sums[usize::from(bottom_left + 1)][1] += weight;
            sums[usize::from(top_right + STRIDE)][2] += weight;
            sums[usize::from(bottom_right)][3] += weight;
        }
        let plus = |a: [f64; 4], b: [f64; 4]| [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]];
        for row in 1..rules.rows() + 1 {
            let mut so_far = [0.0; 4];
            for col in 1..rules.cols() + 1 {
                let point = row * STRIDE + col;
                so_far = plus(so_far, sums[usize::from(point)]);
                sums[usize::from(point)] = plus(so_far, sums[usize::from(point - STRIDE)]);
            }
        }
        Crowd(sums)
    }

    /// The weight that overlaps the berth, and the weight that only touches it.
    #[inline(always)]
    pub fn around(&self, berth: &Berth) -> (f64, f64) {
        let overlapping = self.meeting(berth.corners[0]);
        (overlapping, self.meeting(berth.corners[1]) - overlapping)
    }

    /// For a crowd of one ship: how welcome it makes another at the berth, if touching counts `touch` times.
    #[inline(always)]
    pub fn room(&self, berth: &Berth, touch: f64) -> f64 {
        let (overlapping, touching) = self.around(berth);
        let room = 1.0 - overlapping + (touch - 1.0) * touching;
        // Never zero: the crowd is only an approximation.
        if room > 1e-4 { room } else { 1e-4 }
    }

    #[inline(always)]
    fn meeting(&self, [a, b, c, d]: Corners) -> f64 {
        self.0[usize::from(a)][0] - self.0[usize::from(b)][1] - self.0[usize::from(c)][2]
            + self.0[usize::from(d)][3]
    }
}
