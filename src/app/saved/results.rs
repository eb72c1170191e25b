//! The Record in the store. Each result has a name of its own, so tabs cannot overwrite each other's.

use super::{Document, StorageError, StorageWarning, Store, Unreadable};
use crate::app::game::Origin;
use crate::app::record::{FairScore, FinishedGame, Record};

const RESULT: &str = "data.result.";

/// What became of the results of a file.
#[derive(Default)]
pub struct ImportCounts {
    pub added: usize,
    pub known: usize,
    /// Known ones whose replay came back.
    pub restored: usize,
    /// New ones that did not fit.
    pub left_out: usize,
}

pub(super) fn is_result(name: &str) -> bool {
    name.starts_with(RESULT)
}

/// Returns the name of a result in the store.
pub fn result_name(id: &str) -> String {
    format!("{RESULT}{id}")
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
    pub fn result(&mut self, id: &str) -> Option<FinishedGame> {
        let name = result_name(id);
        let result: FinishedGame = self.load(&name)?;
        if result.id != id {
            self.give_up_on(&name, self.text(&name)?, Unreadable::damaged("id"));
            return None;
        }
        Some(result)
    }

    /// Adds a game's result. One that is already here only gains what it lacks, and a date's puzzle has one result.
    pub fn add_result(&mut self, result: FinishedGame) {
        let result = match self.result(&result.id) {
            Some(known) => Some(known.clone().completed_by(result)).filter(|whole| *whole != known),
            None => Some(result).filter(|result| !self.is_solved(result.origin)),
        };
        let Some(result) = result else { return };
        self.save(&result_name(&result.id), &result);
        if let Some(record) = &mut self.record {
            record.add(result);
        }
    }

    /// A fair score can be worked out again, so nothing is given up for it: where it does not fit, it lasts the visit.
    pub fn add_fair_score(&mut self, id: &str, fair_score: FairScore) {
        let Some(mut result) = self.result(id) else {
            return;
        };
        result.fair_score = Some(fair_score);
        if self.stored(&result_name(id)).is_some() {
            let _ = self.set_result(&result);
        }
        if let Some(known) = self
            .record
            .iter_mut()
            .flat_map(|record| &mut record.0)
            .find(|known| known.id == id)
        {
            *known = result;
        }
    }

    /// Adds results as far as they fit without costing anything already stored: newest first, and replays last.
    pub fn merge_results(&mut self, results: Vec<FinishedGame>) -> ImportCounts {
        let mut tally = ImportCounts::default();
        let mut to_complete = Vec::new();
        // Read before anything is added, so that each result of a file is set against this browser's alone.
        self.record();
        for result in results.into_iter().rev() {
            let known = self.result(&result.id).is_some();
            if known || self.is_solved(result.origin) {
                tally.known += 1;
            } else if tally.left_out == 0 && self.fit_in(&result.bare()) {
                tally.added += 1;
            } else {
                tally.left_out += 1;
            }
            to_complete.push((result, known));
        }
        for (result, was_known) in to_complete {
            let Some(here) = self.result(&result.id) else {
                continue;
            };
            let whole = here.clone().completed_by(result);
            if whole != here && !self.fit_in(&whole) {
                break;
            }
            tally.restored += usize::from(was_known && whole.replay != here.replay);
        }
        self.record = None;
        tally
    }

    /// Whether it is the puzzle of a date that the Record has a result for.
    pub(super) fn is_solved(&mut self, origin: Origin) -> bool {
        matches!(origin, Origin::Daily(date) if self.record().daily(date).is_some())
    }

    /// The store that a file came from may have given up its reserve, so this one may too.
    fn fit_in(&mut self, result: &FinishedGame) -> bool {
        self.set_result(result).is_ok() || {
            self.report(StorageWarning::Crowded);
            self.give_up_reserve() && self.set_result(result).is_ok()
        }
    }

    /// Makes room, and says whether it could. The result itself stays, and so do the totals.
    pub(super) fn drop_oldest_replay(&mut self) -> bool {
        self.record();
        let Some(mut record) = self.record.take() else {
            return false;
        };
        let freed = record
            .0
            .iter_mut()
            .filter(|result| result.replay.is_some())
            .any(|result| {
                let bare = result.bare();
                let is_stored = self.stored(&result_name(&bare.id)).is_some();
                is_stored && self.set_result(&bare).map(|()| *result = bare).is_ok()
            });
        self.record = Some(record);
        freed
    }

    /// Writes a result now or not at all.
    fn set_result(&mut self, result: &FinishedGame) -> Result<(), StorageError> {
        let name = result_name(&result.id);
        if self.is_protected(&name) {
            return Err(StorageError::Blocked);
        }
        self.set(&name, &result.to_json())
    }

    fn read_record(&mut self) -> Record {
        let names = self.names(RESULT);
        Record::of(
            names
                .iter()
                .filter_map(|name| self.result(&name[RESULT.len()..]))
                .collect(),
        )
    }
}
