//! Keeps documents in the browser's storage, which may be blocked, full, damaged or shared with another tab.

use super::games::{self, OwnGameSlot};
use super::{Document, Unreadable, results};
use crate::app::game::Origin;
use crate::app::record::Record;
use crate::encoding::fingerprint;

/// Every key starts with this, because other sites may share the origin.
const PREFIX: &str = "battleship.";
const SET_ASIDE: &str = "aside.";
/// This holds room that is given up when storage fills, so that the game in progress and its result still fit.
const RESERVE: &str = "reserve";
const RESERVE_SIZE: usize = 8_000;

/// Why storage did not take a text.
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

/// What the player must be told about their storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageWarning {
    /// A damaged document has been set aside.
    Damaged,
    /// A later release wrote a document, which is left where it is.
    Newer,
    /// The reserve has been given up, so storage is about to be full.
    NearlyFull,
    NotSaved(StorageError),
}

/// A text that storage has not taken. It lives for as long as the page does, unless another tab writes that name.
struct Unsaved {
    name: String,
    text: String,
    /// What storage held under that name at the time.
    replaces: Option<String>,
}

/// A stored text that could not be read, and must not be overwritten.
struct Protected {
    name: String,
    text: String,
    why: Unreadable,
}

/// Every document, by its name. games.rs and results.rs add the methods for those two kinds.
pub struct Store {
    storage: Box<dyn Storage>,
    unsaved: Vec<Unsaved>,
    protected: Vec<Protected>,
    /// All results, once they have been read.
    pub(super) record: Option<Record>,
    pub(super) own_game_slot: OwnGameSlot,
    /// The id and origin of each unfinished game besides the player's own, as they were last listed.
    pub(super) other_games: Vec<(String, Origin)>,
    /// This rises whenever an online game may have changed.
    pub(super) online_revision: u32,
    /// The warnings, in the order in which they arose.
    pub warnings: Vec<StorageWarning>,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            storage,
            unsaved: Vec::new(),
            protected: Vec::new(),
            record: None,
            own_game_slot: OwnGameSlot::Shared,
            other_games: Vec::new(),
            online_revision: 0,
            warnings: Vec::new(),
        };
        if store.stored(RESERVE).is_none() {
            // Where there is no room for the reserve, the first save that fails will say so.
            let _ = store.set(RESERVE, &format!("\"{}\"", " ".repeat(RESERVE_SIZE)));
        }
        store
    }

    /// Returns the latest text of a document, whether or not storage has taken it.
    pub fn text(&self, name: &str) -> Option<String> {
        let stored = self.stored(name);
        match self.unsaved.iter().find(|unsaved| unsaved.name == name) {
            Some(unsaved) if unsaved.replaces == stored => Some(unsaved.text.clone()),
            _ => stored,
        }
    }

    /// Reads a document. A damaged one is set aside, and one from a later release is left alone.
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        let text = self.text(name)?;
        match T::from_json(&text) {
            Ok(document) => Some(document),
            Err(why) => {
                self.handle_unreadable(name, text, why);
                None
            }
        }
    }

    pub fn save(&mut self, name: &str, document: &impl Document) {
        self.write(name, document.to_json());
    }

    /// Removes a document, whether or not storage has taken it.
    pub fn delete(&mut self, name: &str) {
        self.note_change(name);
        self.unsaved.retain(|unsaved| unsaved.name != name);
        self.remove(name);
    }

    /// Stores a document under a new name in place of its old one, even where there is no room for both at once.
    /// If storage refuses it, the old text stays and the document lasts for this visit.
    pub fn replace(&mut self, old_name: &str, new_name: &str, document: &impl Document) {
        let text = document.to_json();
        if self.set(new_name, &text).is_ok() {
            return self.remove(old_name);
        }
        // Writing the text under the old name first, padded for the longer name, proves that it will fit.
        let padded = text.clone() + &" ".repeat(new_name.len().saturating_sub(old_name.len()));
        if self.set(old_name, &padded).is_ok() {
            self.remove(old_name);
        }
        self.write(new_name, text);
    }

    /// Notes that another tab has changed this key or, with `None`, all of them.
    pub fn notice_change(&mut self, key: Option<&str>) {
        let Some(key) = key else {
            self.online_revision += 1;
            self.record = None;
            return;
        };
        if let Some(name) = key.strip_prefix(PREFIX) {
            self.note_change(name);
            if results::is_result(name) {
                self.record = None;
            }
        }
    }

    /// Returns the names of the documents that start like this, in order.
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

    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Returns the names under which unreadable texts have been set aside.
    pub fn set_aside_names(&self) -> Vec<String> {
        self.names(SET_ASIDE)
    }

    /// Returns every text that could not be read, wherever it lies.
    pub fn unreadable_texts(&self) -> Vec<String> {
        let mut texts: Vec<String> = self
            .set_aside_names()
            .iter()
            .filter_map(|name| self.stored(name))
            .collect();
        texts.extend(
            self.protected
                .iter()
                .map(|protected| protected.text.clone()),
        );
        texts
    }

    /// Keeps a text under a name made from its hash, where nothing else will ever be written.
    pub fn keep_aside(&mut self, text: &str) -> Result<(), StorageError> {
        self.set(&format!("{SET_ASIDE}{}", fingerprint(text)), text)
    }

    /// Sets a damaged text aside. One that cannot be moved, or that a later release wrote, is protected where it is.
    pub(super) fn handle_unreadable(&mut self, name: &str, text: String, why: Unreadable) {
        if why == Unreadable::Newer {
            self.warn(StorageWarning::Newer);
        } else {
            self.warn(StorageWarning::Damaged);
            if self.keep_aside(&text).is_ok() {
                return self.remove(name);
            }
        }
        self.protected.retain(|protected| protected.name != name);
        self.protected.push(Protected {
            name: name.into(),
            text,
            why,
        });
    }

    /// Lets this tab go on as if it wrote a document, while the stored one stays as a later release wants it.
    pub(super) fn protect(&mut self, name: &str) {
        if let Some(text) = self.stored(name) {
            self.handle_unreadable(name, text, Unreadable::Newer);
        }
    }

    pub(super) fn is_protected(&self, name: &str) -> bool {
        self.protection(name).is_some()
    }

    /// Writes a text, and keeps it in memory if storage does not take it.
    pub(super) fn write(&mut self, name: &str, text: String) {
        self.note_change(name);
        let replaces = self.stored(name);
        self.unsaved.retain(|unsaved| unsaved.name != name);
        self.unsaved.insert(
            0,
            Unsaved {
                name: name.into(),
                text,
                replaces,
            },
        );
        self.flush();
    }

    /// Offers storage every text that it has not yet taken, the latest first.
    pub(super) fn flush(&mut self) {
        let mut failure = None;
        for unsaved in std::mem::take(&mut self.unsaved) {
            if self.stored(&unsaved.name) != unsaved.replaces {
                // Another tab has written this name since, and its text wins.
                continue;
            }
            let error = match self.protection(&unsaved.name) {
                // The player has already been warned of a later release's document.
                Some(protected) if protected.why == Unreadable::Newer => None,
                Some(_) => Some(StorageError::Full),
                None => match self.set_using_reserve(&unsaved.name, &unsaved.text) {
                    Ok(()) => continue,
                    Err(error) => Some(error),
                },
            };
            failure = failure.or(error);
            self.unsaved.push(unsaved);
        }
        self.warnings
            .retain(|warning| !matches!(warning, StorageWarning::NotSaved(_)));
        if let Some(error) = failure {
            self.warnings
                .retain(|&warning| warning != StorageWarning::NearlyFull);
            self.warn(StorageWarning::NotSaved(error));
        }
    }

    /// Writes a text now or not at all, and gives up the reserve if that is what it takes.
    pub(super) fn set_using_reserve(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let written = self.set(name, text);
        if written != Err(StorageError::Full) || self.stored(RESERVE).is_none() {
            return written;
        }
        self.remove(RESERVE);
        self.warn(StorageWarning::NearlyFull);
        self.set(name, text)
    }

    /// Writes a text now or not at all.
    pub(super) fn set(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        if self.is_protected(name) {
            return Err(StorageError::Blocked);
        }
        self.storage.set(&format!("{PREFIX}{name}"), text)
    }

    /// Returns the text that storage itself has under this name.
    pub(super) fn stored(&self, name: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{name}"))
    }

    fn remove(&mut self, name: &str) {
        if !self.is_protected(name) {
            self.storage.remove(&format!("{PREFIX}{name}"));
        }
    }

    fn protection(&self, name: &str) -> Option<&Protected> {
        let protected = self
            .protected
            .iter()
            .find(|protected| protected.name == name)?;
        if self.stored(name)? == protected.text {
            Some(protected)
        } else {
            None
        }
    }

    fn warn(&mut self, warning: StorageWarning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn note_change(&mut self, name: &str) {
        if games::is_online(name) {
            self.online_revision += 1;
        }
    }
}
