//! Ridge regression: a least-squares fit of `N` terms.

/// The normal equations, each with its right-hand side.
#[derive(Clone, Copy)]
pub struct Regression<const N: usize>([([f64; N], f64); N]);

impl<const N: usize> Regression<N> {
    pub const EMPTY: Regression<N> = Regression([([0.0; N], 0.0); N]);

    /// Adds one observation.
    pub fn add(&mut self, terms: [f64; N], outcome: f64) {
        for ((sums, right), term) in self.0.iter_mut().zip(terms) {
            for (sum, other) in sums.iter_mut().zip(terms) {
                *sum += term * other;
            }
            *right += term * outcome;
        }
    }

    /// Returns the weight of each term, by Gauss-Jordan elimination. The ridge holds a term at 0 if it hardly varied.
    pub fn solve(self) -> [f64; N] {
        const RIDGE: f64 = 2.0;
        let mut equations = self.0;
        for (term, (factors, _)) in equations.iter_mut().enumerate() {
            factors[term] += RIDGE;
        }
        for term in 0..N {
            let (factors, right) = equations[term];
            let pivot = (
                factors.map(|factor| factor / factors[term]),
                right / factors[term],
            );
            for (factors, right) in &mut equations {
                let share = factors[term];
                for (factor, pivot) in factors.iter_mut().zip(pivot.0) {
                    *factor -= share * pivot;
                }
                *right -= share * pivot.1;
            }
            equations[term] = pivot;
        }
        equations.map(|(_, right)| right)
    }
}
