//! Keeps documents in the browser's storage, which may be blocked, full, damaged or shared with another tab.

use super::{Document, Unreadable};
use crate::app::state::{Finished, Record, sha256};

/// Other sites may share the origin.
const PREFIX: &str = "battleship.";
const RESULT: &str = "result.";
const SET_ASIDE: &str = "aside.";
/// Room that is given up when storage fills, so that the game in progress and its result still fit.
const RESERVE: &str = "reserve";
const RESERVE_SIZE: usize = 8_000;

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
pub enum Trouble {
    SetAside(Unreadable),
    /// Saving goes on, at the cost of the reserve or of old replays.
    Crowded,
    NotSaved(StorageError),
}

/// A document as this tab last saw it.
struct Known {
    name: String,
    stored: Option<String>,
    /// A later text that storage would not take. It lives as long as the page does.
    unsaved: Option<String>,
    /// The stored text is unreadable and could not be copied, so it must stay.
    locked: bool,
}

pub struct Store {
    storage: Box<dyn Storage>,
    known: Vec<Known>,
    record: Option<Record>,
    pub troubles: Vec<Trouble>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        let mut store = Store { storage, known: Vec::new(), record: None, troubles: Vec::new() };
        if store.get(RESERVE).is_none() {
            // Where there is no room for it, the first save says so.
            let _ = store.set(RESERVE, &format!("\"{}\"", " ".repeat(RESERVE_SIZE)));
        }
        store
    }

    /// Reads a document. One that cannot be read is set aside.
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        let text = self.refresh(name)?;
        T::from_json(&text).map_err(|why| self.set_aside(name, &text, why)).ok()
    }

    /// Whether another tab has written this document since this one saw it.
    pub fn changed(&self, name: &str) -> bool {
        self.known.iter().any(|known| known.name == name && known.stored != self.get(name))
    }

    pub fn save(&mut self, name: &str, document: &impl Document) {
        self.write(name, document.to_json());
    }

    /// Read on first use, so that neither the page's start nor a shot pays for a long record.
    pub fn record(&mut self) -> &Record {
        let record = self.record.take().unwrap_or_else(|| self.read_record());
        self.record.insert(record)
    }

    pub fn record_if_read(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// Takes in what another tab did to this key or, with none, to all of them.
    pub fn notice_change(&mut self, key: Option<&str>) {
        match key.map(|key| key.strip_prefix(PREFIX).filter(|name| name.starts_with(RESULT))) {
            Some(None) => {}
            _ => self.record = None,
        }
    }

    /// Each result has a key of its own, so tabs cannot overwrite each other's.
    pub fn add_result(&mut self, result: Finished) {
        self.save(&result_name(&result), &result);
        self.known.retain(|known| known.unsaved.is_some() || !known.name.starts_with(RESULT));
        if let Some(record) = &mut self.record {
            record.add(result);
        }
    }

    /// Adds the results that are new, as far as they fit without costing anything already stored.
    /// Returns how many were new, and how many of those did not fit.
    pub fn merge_results(&mut self, results: Vec<Finished>) -> (usize, usize) {
        self.record();
        let (mut new, mut left_out) = (0, 0);
        for mut result in results.into_iter().rev() {
            let name = result_name(&result);
            if self.get(&name).is_some() || self.known.iter().any(|known| known.name == name) {
                continue;
            }
            new += 1;
            if left_out > 0 {
                left_out += 1;
            } else if self.set(&name, &result.to_json()).is_err() {
                self.report(Trouble::Crowded);
                result.replay = None;
                left_out += usize::from(self.set(&name, &result.to_json()).is_err());
            }
        }
        self.record = None;
        (new, left_out)
    }

    /// Every text that was set aside, or should have been.
    pub fn texts_set_aside(&self) -> Vec<String> {
        let locked = self.known.iter().filter(|known| known.locked).filter_map(|known| known.stored.clone());
        self.names(SET_ASIDE).iter().filter_map(|name| self.get(name)).chain(locked).collect()
    }

    /// Keeps a text under a name made from it, where nothing else will ever be written.
    pub fn keep_aside(&mut self, text: &str) -> Result<(), StorageError> {
        self.set(&format!("{SET_ASIDE}{}", &sha256(text)[..16]), text)
    }

    fn set_aside(&mut self, name: &str, text: &str, why: Unreadable) {
        self.report(Trouble::SetAside(why));
        if self.keep_aside(text).is_ok() {
            self.storage.remove(&key(name));
            self.entry(name).stored = None;
        } else {
            let known = self.entry(name);
            (known.stored, known.locked) = (Some(text.into()), true);
        }
    }

    fn refresh(&mut self, name: &str) -> Option<String> {
        let stored = self.get(name);
        let known = self.entry(name);
        if known.stored != stored {
            (known.stored, known.unsaved, known.locked) = (stored, None, false);
        }
        known.unsaved.clone().or_else(|| known.stored.clone())
    }

    fn write(&mut self, name: &str, text: String) {
        let known = self.entry(name);
        if known.unsaved.as_ref().or(known.stored.as_ref()) == Some(&text) {
            return;
        }
        known.unsaved = Some(text);
        // What failed earlier gets another try, the game at hand first.
        let position = self.known.iter().position(|known| known.name == name).unwrap_or(0);
        let outcome = [position].into_iter().chain(0..self.known.len()).try_for_each(|position| self.flush(position));
        self.troubles.retain(|trouble| !matches!(trouble, Trouble::NotSaved(_)));
        if let Err(error) = outcome {
            self.troubles.retain(|&trouble| trouble != Trouble::Crowded);
            self.report(Trouble::NotSaved(error));
        }
    }

    fn flush(&mut self, position: usize) -> Result<(), StorageError> {
        let Known { name, unsaved: Some(text), locked, .. } = &self.known[position] else { return Ok(()) };
        if *locked {
            return Err(StorageError::Full);
        }
        let (name, text) = (name.clone(), text.clone());
        while let Err(error) = self.set(&name, &text) {
            if error == StorageError::Blocked || !self.make_room() {
                return Err(error);
            }
            self.report(Trouble::Crowded);
        }
        (self.known[position].stored, self.known[position].unsaved) = (Some(text), None);
        Ok(())
    }

    /// Gives up the reserve, or else the oldest replay. The result itself stays, and so do the totals.
    fn make_room(&mut self) -> bool {
        if self.get(RESERVE).is_some() {
            self.storage.remove(&key(RESERVE));
            return self.get(RESERVE).is_none();
        }
        self.record();
        let Some(mut record) = self.record.take() else { return false };
        let stored = |result: &&mut Finished| result.replay.is_some() && self.get(&result_name(result)).is_some();
        let freed = record.0.iter_mut().find(stored).is_some_and(|result| {
            let bare = Finished { replay: None, ..result.clone() };
            self.set(&result_name(&bare), &bare.to_json()).map(|()| *result = bare).is_ok()
        });
        self.record = Some(record);
        freed
    }

    fn read_record(&mut self) -> Record {
        let mut games = Vec::new();
        for name in self.names(RESULT) {
            let Some(text) = self.get(&name) else { continue };
            match Finished::from_json(&text) {
                Ok(game) if result_name(&game) == name => games.push(game),
                other => self.set_aside(&name, &text, other.err().unwrap_or(Unreadable::Damaged)),
            }
        }
        let mut record = Record::of(games);
        for known in self.known.iter().filter(|known| known.name.starts_with(RESULT)) {
            if let Some(Ok(game)) = known.unsaved.as_deref().map(Finished::from_json) {
                record.add(game);
            }
        }
        record
    }

    fn entry(&mut self, name: &str) -> &mut Known {
        let position = self.known.iter().position(|known| known.name == name).unwrap_or_else(|| {
            self.known.push(Known { name: name.into(), stored: None, unsaved: None, locked: false });
            self.known.len() - 1
        });
        &mut self.known[position]
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    fn names(&self, kind: &str) -> Vec<String> {
        let keys = self.storage.keys();
        keys.iter()
            .filter_map(|key| key.strip_prefix(PREFIX))
            .filter(|name| name.starts_with(kind))
            .map(String::from)
            .collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.storage.get(&key(name))
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.storage.set(&key(name), text)
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn result_name(result: &Finished) -> String {
    format!("{RESULT}{}", result.id)
}
