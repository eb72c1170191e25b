//! The Record in the store. Each result has a name of its own, so that tabs cannot overwrite each other's.

use super::{Document, StorageWarning, Store, Unreadable};
use crate::app::game::Origin;
use crate::app::record::{FinishedGame, Record, SkillScore};

const RESULT: &str = "data.result.";

/// What became of the results of a file.
#[derive(Default)]
pub struct ImportCounts {
    pub added: usize,
    pub known: usize,
    /// The number of known results whose replay came back.
    pub restored: usize,
    /// The number of new results that did not fit.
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
    /// Returns the Record. It is read on first use, so that neither the page's start nor a shot pays for a long one.
    pub fn record(&mut self) -> &Record {
        let record = self.record.take().unwrap_or_else(|| self.read_record());
        self.record.insert(record)
    }

    /// Reads the Record, so that drawing can have it from [`Store::record_if_read`].
    pub fn load_record(&mut self) {
        self.record();
    }

    /// Returns the Record if it has been read. This is for drawing, which cannot read the store.
    pub fn record_if_read(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// Reads one result without reading the rest.
    pub fn result(&mut self, id: &str) -> Option<FinishedGame> {
        let name = result_name(id);
        let result: FinishedGame = self.load(&name)?;
        if result.id != id {
            self.handle_unreadable(&name, self.text(&name)?, Unreadable::damaged("id"));
            return None;
        }
        Some(result)
    }

    /// Adds a game's result. One that is already here only gains what it lacks.
    pub fn add_result(&mut self, result: FinishedGame) {
        let Some(known) = self.result(&result.id) else {
            return self.replace_result(result);
        };
        let completed = known.clone().merged_with(result);
        if completed != known {
            self.replace_result(completed);
        }
    }

    /// Stores a result in place of any that has its id.
    pub fn replace_result(&mut self, result: FinishedGame) {
        self.save(&result_name(&result.id), &result);
        if let Some(record) = &mut self.record {
            record.add(result);
        }
    }

    pub fn delete_result(&mut self, id: &str) {
        self.delete(&result_name(id));
        self.record = None;
    }

    /// A skill score can be worked out again, so where it does not fit it just lasts for the visit.
    pub fn add_skill_score(&mut self, id: &str, skill_score: SkillScore) {
        let Some(mut result) = self.result(id) else {
            return;
        };
        result.skill_score = Some(skill_score);
        let name = result_name(id);
        if self.stored(&name).is_some() {
            let _ = self.set(&name, &result.to_json());
        }
        if let Some(record) = &mut self.record
            && let Some(known) = record.0.iter_mut().find(|known| known.id == id)
        {
            *known = result;
        }
    }

    /// Adds results as far as they fit beside all that is stored: the newest first, and their replays last.
    pub fn merge_results(&mut self, results: Vec<FinishedGame>) -> ImportCounts {
        let mut counts = ImportCounts::default();
        let mut to_complete = Vec::new();
        // The Record is read before anything is added, so that each result is compared with this browser's alone.
        self.record();
        for result in results.into_iter().rev() {
            let is_known = self.result(&result.id).is_some();
            if is_known || self.is_rival_daily(&result) {
                counts.known += 1;
            } else if counts.left_out == 0 && self.try_to_store(&result.without_replay()) {
                counts.added += 1;
            } else {
                counts.left_out += 1;
            }
            to_complete.push((result, is_known));
        }
        for (result, was_known) in to_complete {
            let Some(stored) = self.result(&result.id) else {
                continue;
            };
            let completed = stored.clone().merged_with(result);
            if completed != stored && !self.try_to_store(&completed) {
                break;
            }
            if was_known && completed.replay != stored.replay {
                counts.restored += 1;
            }
        }
        self.record = None;
        counts
    }

    /// Returns the ids of the stored results that have a replay, oldest first.
    pub fn results_with_replays(&mut self) -> Vec<String> {
        let with_replay = self
            .record()
            .0
            .iter()
            .filter(|result| result.replay.is_some());
        let mut ids: Vec<String> = with_replay.map(|result| result.id.clone()).collect();
        ids.retain(|id| self.stored(&result_name(id)).is_some());
        ids
    }

    /// Deletes the replays of these results, and saves whatever was waiting for room. Only the player may ask for this.
    pub fn delete_replays(&mut self, ids: &[String]) {
        for id in ids {
            if let Some(result) = self.result(id) {
                // A shorter text fits wherever the longer one did.
                let _ = self.set(&result_name(id), &result.without_replay().to_json());
            }
        }
        self.record = None;
        self.warnings
            .retain(|&warning| warning != StorageWarning::NearlyFull);
        self.flush();
    }

    /// Returns whether this is the origin of a daily hunt that the Record has a result for.
    pub(super) fn is_solved_daily(&mut self, origin: Origin) -> bool {
        matches!(origin, Origin::Daily(date) if self.record().daily(date).is_some())
    }

    /// Returns whether a result claims to be the first try at a puzzle whose first try is already here.
    fn is_rival_daily(&mut self, result: &FinishedGame) -> bool {
        let Origin::Daily(date) = result.origin else {
            return false;
        };
        !result.second_try
            && self
                .record()
                .daily(date)
                .is_some_and(|known| !known.second_try)
    }

    /// The store that a file came from may have given up its reserve, so this one may too.
    fn try_to_store(&mut self, result: &FinishedGame) -> bool {
        self.set_using_reserve(&result_name(&result.id), &result.to_json())
            .is_ok()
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
