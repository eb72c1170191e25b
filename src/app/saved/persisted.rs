use std::ops::{Deref, DerefMut};

use super::{Document, Store};

/// A live value that stays in step with its document, whoever else writes that.
pub struct Persisted<T> {
    value: T,
    name: String,
    /// The store's text, as last seen.
    seen: Option<String>,
    /// The value's own text at that time. Only a change from it is written, so tabs never rewrite each other in turn.
    unchanged: Option<String>,
}

impl<T: Document> Persisted<T> {
    /// For a value that was just read from this name, or is new.
    pub fn new(store: &Store, name: &str, value: T) -> Persisted<T> {
        let seen = store.text(name);
        Persisted {
            unchanged: seen.as_ref().map(|_| value.to_json()),
            value,
            name: name.into(),
            seen,
        }
    }

    /// The stored value, or else a new one.
    pub fn load(store: &mut Store, name: &str, otherwise: impl FnOnce() -> T) -> Persisted<T> {
        let value = store.load(name).unwrap_or_else(otherwise);
        Persisted::new(store, name, value)
    }

    /// Takes the stored value if somebody else has changed it, and says so.
    pub fn sync_with_store(&mut self, store: &mut Store) -> bool {
        if store.text(&self.name) == self.seen {
            return false;
        }
        let stored = store.load(&self.name);
        self.seen = store.text(&self.name);
        stored
            .map(|value| *self = Persisted::new(store, &self.name, value))
            .is_some()
    }

    /// Whether somebody has removed the document since it was last seen.
    pub fn is_removed(&self, store: &Store) -> bool {
        self.seen.is_some() && store.text(&self.name).is_none()
    }

    /// Writes the value, if it has changed.
    pub fn save(&mut self, store: &mut Store) {
        let text = self.value.to_json();
        if self.unchanged.as_ref() != Some(&text) {
            store.write(&self.name, text.clone());
            (self.seen, self.unchanged) = (Some(text.clone()), Some(text));
        }
    }
}

impl<T> Deref for Persisted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Persisted<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
