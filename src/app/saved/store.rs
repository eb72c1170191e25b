//! Keeps documents in the browser's storage, which may be blocked, full, damaged or shared with another tab.

use super::{Document, Unreadable};
use crate::app::game::Origin;
use crate::app::record::Record;
use crate::encoding::sha256;

/// OtherFleet sites may share the origin.
const PREFIX: &str = "battleship.";
const SET_ASIDE: &str = "aside.";
/// Room that is given up when storage fills, so that the game in progress and its result still fit.
const RESERVE: &str = "reserve";
const RESERVE_SIZE: usize = 8_000;

/// Why storage took no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Blocked,
}

/// What `localStorage` offers.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// What the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageWarning {
    /// A damaged document was set aside.
    Damaged,
    /// A later release wrote a document, which is left where it is.
    Newer,
    /// Saving goes on, at the cost of the reserve or of old replays.
    Crowded,
    NotSaved(StorageError),
}

/// A text that storage has not taken. It lives as long as the page does, unless another tab writes that name.
struct Unsaved {
    name: String,
    text: String,
    /// What storage held at the time.
    over: Option<String>,
}

/// A stored text that could not be read, and must not be overwritten.
struct Protected {
    name: String,
    text: String,
    why: Unreadable,
}

/// Every document, by name.
pub struct Store {
    storage: Box<dyn Storage>,
    unsaved: Vec<Unsaved>,
    protected: Vec<Protected>,
    pub(super) record: Option<Record>,
    /// The unfinished games besides the player's own, as last listed, each by its id.
    pub(super) other_games: Vec<(String, Origin)>,
    pub(super) online_changes: u32,
    /// In the order met.
    pub warnings: Vec<StorageWarning>,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let (unsaved, protected, warnings) = Default::default();
        let mut store = Store {
            storage,
            unsaved,
            protected,
            record: None,
            other_games: Vec::new(),
            online_changes: 0,
            warnings,
        };
        if store.stored(RESERVE).is_none() {
            // Where there is no room for it, the first save says so.
            let _ = store.set(RESERVE, &format!("\"{}\"", " ".repeat(RESERVE_SIZE)));
        }

        store
    }

    /// The latest text of a document, saved or not.
    pub fn text(&self, name: &str) -> Option<String> {
        let stored = self.stored(name);
        let unsaved = self
            .unsaved
            .iter()
            .find(|unsaved| unsaved.name == name && unsaved.over == stored);
        unsaved.map(|unsaved| unsaved.text.clone()).or(stored)
    }

    /// Reads a document. A damaged one is set aside, and a later release's is left alone.
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        let text = self.text(name)?;
        T::from_json(&text)
            .map_err(|why| self.give_up_on(name, text, why))
            .ok()
    }

    /// Writes a document.
    pub fn save(&mut self, name: &str, document: &impl Document) {
        self.write(name, document.to_json());
    }

    /// Takes in what another tab did to this key or, with none, to all of them.
    pub fn notice_change(&mut self, key: Option<&str>) {
        self.count_change(key.map(|key| key.trim_start_matches(PREFIX)));
        let is_result = |key: &str| {
            key.strip_prefix(PREFIX)
                .is_some_and(super::results::is_result)
        };
        if key.is_none_or(is_result) {
            self.record = None;
        }
    }

    /// Returns the names under which unreadable texts have been set aside.
    pub fn set_aside_names(&self) -> Vec<String> {
        self.names(SET_ASIDE)
    }

    /// Stores a document under a new name in place of its old one, even where there is no room for both at once.
    /// If storage refuses it, the old text stays and the document lasts for this visit.
    pub fn replace(&mut self, old_name: &str, new_name: &str, document: &impl Document) {
        let old_text = self.stored(old_name).unwrap_or_default();
        self.remove(old_name);
        if self.set(new_name, &document.to_json()).is_err() {
            // The old text fits, since it was there a moment ago.
            let _ = self.set(old_name, &old_text);
            self.save(new_name, document);
        }
    }

    /// Every text that could not be read, wherever it lies.
    pub fn unreadable_texts(&self) -> Vec<String> {
        let in_place = self
            .protected
            .iter()
            .map(|protected| protected.text.clone());
        self.names(SET_ASIDE)
            .iter()
            .filter_map(|name| self.stored(name))
            .chain(in_place)
            .collect()
    }

    /// Keeps a text under a name made from it, where nothing else will ever be written.
    pub fn keep_aside(&mut self, text: &str) -> Result<(), StorageError> {
        self.set(&format!("{SET_ASIDE}{}", &sha256(text)[..16]), text)
    }

    pub(super) fn give_up_on(&mut self, name: &str, text: String, why: Unreadable) {
        self.report(if why == Unreadable::Newer {
            StorageWarning::Newer
        } else {
            StorageWarning::Damaged
        });
        if why != Unreadable::Newer && self.keep_aside(&text).is_ok() {
            self.remove(name);
        } else {
            self.protected.retain(|protected| protected.name != name);
            self.protected.push(Protected {
                name: name.into(),
                text,
                why,
            });
        }
    }

    /// Lets this tab go on as if it wrote the document, while the stored one stays as a later release wants it.
    pub(super) fn hold(&mut self, name: &str) {
        if let Some(text) = self.stored(name) {
            self.give_up_on(name, text, Unreadable::Newer);
        }
    }

    pub(super) fn write(&mut self, name: &str, text: String) {
        self.count_change(Some(name));
        let over = self.stored(name);
        self.unsaved.retain(|unsaved| unsaved.name != name);
        // What failed earlier gets another try, after this one.
        self.unsaved.insert(
            0,
            Unsaved {
                name: name.into(),
                text,
                over,
            },
        );
        let mut failure = None;
        let mut position = 0;
        while position < self.unsaved.len() {
            match self.flush(position) {
                Ok(()) => _ = self.unsaved.remove(position),
                Err(error) => (failure, position) = (failure.or(error), position + 1),
            }
        }
        self.warnings
            .retain(|warning| !matches!(warning, StorageWarning::NotSaved(_)));
        if let Some(error) = failure {
            self.warnings
                .retain(|&warning| warning != StorageWarning::Crowded);
            self.report(StorageWarning::NotSaved(error));
        }
    }

    fn count_change(&mut self, name: Option<&str>) {
        self.online_changes += u32::from(name.is_none_or(super::games::is_online));
    }

    /// Fails without an error where a later release's document is in the way, which has been reported as that.
    fn flush(&mut self, position: usize) -> Result<(), Option<StorageError>> {
        let Unsaved { name, text, over } = &self.unsaved[position];
        if self.stored(name) != *over {
            return Ok(());
        } else if let Some(protected) = self.protection(name) {
            return Err((protected.why != Unreadable::Newer).then_some(StorageError::Full));
        }
        let (name, text) = (name.clone(), text.clone());
        while let Err(error) = self.set(&name, &text) {
            if error == StorageError::Blocked
                || !(self.give_up_reserve() || self.drop_oldest_replay())
            {
                return Err(Some(error));
            }
            self.report(StorageWarning::Crowded);
        }
        Ok(())
    }

    pub(super) fn give_up_reserve(&mut self) -> bool {
        let had = self.stored(RESERVE).is_some();
        self.remove(RESERVE);
        had && self.stored(RESERVE).is_none()
    }

    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub(super) fn is_protected(&self, name: &str) -> bool {
        self.protection(name).is_some()
    }

    fn protection(&self, name: &str) -> Option<&Protected> {
        let protected = self
            .protected
            .iter()
            .find(|protected| protected.name == name);
        protected.filter(|protected| self.stored(name).as_ref() == Some(&protected.text))
    }

    pub(super) fn report(&mut self, warning: StorageWarning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The names that start like this, saved or not, in order.
    pub fn names(&self, start: &str) -> Vec<String> {
        let keys = self.storage.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let all = stored.chain(self.unsaved.iter().map(|unsaved| unsaved.name.as_str()));
        let mut names: Vec<String> = all
            .filter(|name| name.starts_with(start))
            .map(String::from)
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    pub(super) fn stored(&self, name: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{name}"))
    }

    pub(super) fn set(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.storage.set(&format!("{PREFIX}{name}"), text)
    }

    pub(super) fn remove(&mut self, name: &str) {
        if !self.is_protected(name) {
            self.storage.remove(&format!("{PREFIX}{name}"));
        }
    }

    /// Removes a document, saved or not.
    pub fn delete(&mut self, name: &str) {
        self.count_change(Some(name));
        self.unsaved.retain(|unsaved| unsaved.name != name);
        self.remove(name);
    }
}
