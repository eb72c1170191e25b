//! A memory that cannot be made to grow.

use std::collections::VecDeque;

/// The last `MOST` different items.
pub struct Recent<T, const MOST: usize>(VecDeque<T>);

impl<T, const MOST: usize> Default for Recent<T, MOST> {
    fn default() -> Self {
        Recent(VecDeque::new())
    }
}

impl<T: PartialEq, const MOST: usize> Recent<T, MOST> {
    pub fn contains(&self, item: &T) -> bool {
        self.0.contains(item)
    }

    /// Says whether the item is new.
    pub fn insert(&mut self, item: T) -> bool {
        let new = !self.contains(&item);
        if new {
            self.0.truncate(MOST - 1);
            self.0.push_front(item);
        }
        new
    }
}
