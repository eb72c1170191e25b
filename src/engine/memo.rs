//! Memoisation with room for one result.

use std::cell::RefCell;
use std::rc::Rc;

/// Keeps the latest result of a pure function. One is enough, because the moves of a game ask for the same.
pub struct Memo<T>(RefCell<Option<Rc<T>>>);

impl<T> Memo<T> {
    pub const fn new() -> Memo<T> {
        Memo(RefCell::new(None))
    }

    /// Returns the cached value if `fits` accepts it. Otherwise it makes a new value and caches that.
    pub fn get(&self, fits: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> Rc<T> {
        let value = match self.0.take().filter(|cached| fits(cached)) {
            Some(cached) => cached,
            None => Rc::new(make()),
        };
        self.0.replace(Some(value.clone()));
        value
    }
}
