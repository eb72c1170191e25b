use std::cell::RefCell;
use std::rc::Rc;

/// Keeps the latest result of a pure function. One is enough, because the moves of a game ask for the same.
pub struct Memo<T>(RefCell<Option<Rc<T>>>);

impl<T> Memo<T> {
    pub const fn new() -> Memo<T> {
        Memo(RefCell::new(None))
    }

    /// The kept value if it still `fits`, or else a new one.
    pub fn get(&self, fits: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> Rc<T> {
        let kept = self.0.take().filter(|kept| fits(kept));
        let value = kept.unwrap_or_else(|| Rc::new(make()));
        self.0.replace(Some(value.clone()));
        value
    }
}
