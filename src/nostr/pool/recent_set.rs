//! A set of bounded size, so that a hostile relay cannot fill the page's memory.

use std::collections::VecDeque;

/// A set that holds `CAPACITY` items at most. When it is full, a new item pushes out the oldest.
pub struct RecentSet<T, const CAPACITY: usize>(VecDeque<T>);

impl<T, const CAPACITY: usize> Default for RecentSet<T, CAPACITY> {
    fn default() -> Self {
        RecentSet(VecDeque::new())
    }
}

impl<T: PartialEq, const CAPACITY: usize> RecentSet<T, CAPACITY> {
    pub fn contains(&self, item: &T) -> bool {
        self.0.contains(item)
    }

    /// Adds an item, and returns whether it was new.
    pub fn insert(&mut self, item: T) -> bool {
        if self.contains(&item) {
            return false;
        }
        self.0.truncate(CAPACITY - 1);
        self.0.push_front(item);
        true
    }
}
