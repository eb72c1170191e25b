//! A live value that stays in step with its document in the store.

use std::ops::{Deref, DerefMut};

use super::{Document, Store};

/// Another tab, or another mode, may write the same document. Syncing then takes in what they wrote.
pub struct Persisted<T> {
    value: T,
    name: String,
    /// The store's text when it was last read or written.
    stored_text: Option<String>,
    /// The value's own text at that time. Only a change from it is written, so tabs never rewrite each other in turn.
    value_text: Option<String>,
}

impl<T: Document> Persisted<T> {
    /// Wraps a value that has just been read from this name, or that is new.
    pub fn new(store: &Store, name: &str, value: T) -> Persisted<T> {
        let stored_text = store.text(name);
        let value_text = if stored_text.is_some() {
            Some(value.to_json())
        } else {
            None
        };
        Persisted {
            value,
            name: name.into(),
            stored_text,
            value_text,
        }
    }

    /// Loads the stored value, or else makes a new one.
    pub fn load(store: &mut Store, name: &str, otherwise: impl FnOnce() -> T) -> Persisted<T> {
        let value = store.load(name).unwrap_or_else(otherwise);
        Persisted::new(store, name, value)
    }

    /// Takes the stored value if somebody else has changed it, and returns whether it did.
    pub fn sync_with_store(&mut self, store: &mut Store) -> bool {
        if store.text(&self.name) == self.stored_text {
            return false;
        }
        let Some(value) = store.load(&self.name) else {
            self.stored_text = store.text(&self.name);
            return false;
        };
        *self = Persisted::new(store, &self.name, value);
        true
    }

    /// Returns whether somebody has removed the document since it was last seen.
    pub fn is_removed(&self, store: &Store) -> bool {
        self.stored_text.is_some() && store.text(&self.name).is_none()
    }

    /// Writes the value, if it has changed.
    pub fn save(&mut self, store: &mut Store) {
        let text = self.value.to_json();
        if self.value_text.as_ref() != Some(&text) {
            store.write(&self.name, text.clone());
            self.stored_text = Some(text.clone());
            self.value_text = Some(text);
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
