//! Seeded randomness that gives the same numbers natively and in WebAssembly.
//!
//! Only the generator comes from `rand`. Its sampling may change between versions, and the daily hunt may not.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded random number generator.
#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns a number in `0..bound`. The bias is below `bound / 2³²`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// Returns true or false, with equal chances.
    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// Returns a number that is at least 0 and less than 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}
