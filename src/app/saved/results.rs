//! The Record in the store. Each result has a name of its own, so tabs cannot overwrite each other's.

use super::{Document, StorageError, Store, Trouble, Unreadable};
use crate::app::game::{Finished, Record};

const RESULT: &str = "data.result.";
/// Release 1's results are read where they lie, and move only when they change.
const RELEASE_1_RESULT: &str = "result.";

pub(super) fn is_result(name: &str) -> bool {
    name.starts_with(RESULT) || name.starts_with(RELEASE_1_RESULT)
}

impl Store {
    /// Read on first use, so that neither the page's start nor a shot pays for a long record.
    pub fn record(&mut self) -> &Record {
        let record = self.record.take().unwrap_or_else(|| self.read_record());
        self.record.insert(record)
    }

    /// For drawing, which cannot read the store.
    pub fn record_if_read(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// One result, without reading the rest.
    pub fn result(&mut self, id: &str) -> Option<Finished> {
        self.load_result(RESULT, id).or_else(|| self.load_result(RELEASE_1_RESULT, id))
    }

    /// Adds a game's result.
    pub fn add_result(&mut self, result: Finished) {
        self.result(&result.id);
        self.save(&format!("{RESULT}{}", result.id), &result);
        if let Some(record) = &mut self.record {
            record.add(result);
        }
    }

    /// Adds the results that are new, as far as they fit without costing anything already stored.
    /// Returns how many were new, and how many of those did not fit.
    pub fn merge_results(&mut self, results: Vec<Finished>) -> (usize, usize) {
        let (mut new, mut left_out) = (0, 0);
        for mut result in results.into_iter().rev() {
            if self.result(&result.id).is_some() {
                continue;
            }
            new += 1;
            if left_out > 0 {
                left_out += 1;
            } else if self.set_result(&result).is_err() {
                self.report(Trouble::Crowded);
                result.replay = None;
                left_out += usize::from(self.set_result(&result).is_err());
            }
        }
        self.record = None;
        (new, left_out)
    }

    /// Makes room, and says whether it could. The result itself stays, and so do the totals.
    pub(super) fn drop_oldest_replay(&mut self) -> bool {
        self.record();
        let Some(mut record) = self.record.take() else { return false };
        let freed = record.0.iter_mut().filter(|result| result.replay.is_some()).any(|result| {
            let bare = Finished { replay: None, ..result.clone() };
            let is_stored = self.stored_name(&bare.id).is_some();
            is_stored && self.set_result(&bare).map(|()| *result = bare).is_ok()
        });
        self.record = Some(record);
        freed
    }

    /// Writes a result now or not at all.
    fn set_result(&mut self, result: &Finished) -> Result<(), StorageError> {
        let (name, older) = (format!("{RESULT}{}", result.id), format!("{RELEASE_1_RESULT}{}", result.id));
        if self.is_protected(&name) {
            return Err(StorageError::Blocked);
        }
        // A full store has no room for both at once.
        let moved = self.stored(&older).filter(|_| !self.is_protected(&older));
        self.remove(&older);
        self.set(&name, &result.to_json()).inspect_err(|_| _ = moved.map(|text| self.set(&older, &text)))
    }

    fn stored_name(&self, id: &str) -> Option<String> {
        [RESULT, RELEASE_1_RESULT]
            .map(|kind| format!("{kind}{id}"))
            .into_iter()
            .find(|name| self.stored(name).is_some())
    }

    fn load_result(&mut self, kind: &str, id: &str) -> Option<Finished> {
        let name = format!("{kind}{id}");
        let result: Finished = self.load(&name)?;
        if result.id != id {
            self.give_up_on(&name, self.text(&name)?, Unreadable::damaged("id"));
        }
        Some(result).filter(|result| result.id == id)
    }

    fn read_record(&mut self) -> Record {
        let names = self.names("");
        let id = |name: &'_ String| name.strip_prefix(RESULT).or(name.strip_prefix(RELEASE_1_RESULT)).map(String::from);
        let mut ids: Vec<String> = names.iter().filter_map(id).collect();
        ids.sort();
        ids.dedup();
        Record::of(ids.iter().filter_map(|id| self.result(id)).collect())
    }
}
