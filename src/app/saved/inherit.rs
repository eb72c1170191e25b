//! Takes in what release 1 has left under its own names, and whatever was set aside and can now be read.
//!
//! Release 1's documents are copied, never moved: a tab of that release may still be open, and would put them back.

use serde::{Deserialize, Serialize};

use super::store::SET_ASIDE;
use super::{ADVISOR, Document, Merged, SETTINGS, Store, Unreadable};
use crate::app::game::{Finished, Notebook, Session, sha256};
use crate::app::preferences::Settings;

const INHERITED: &str = "data.inherited";
const RELEASE_1_NAMES: [&str; 5] = ["settings", "advisor", "game", "daily", "challenge"];

/// The digests of release 1's texts that have been taken in, so that a game given up does not come back.
#[derive(Clone, Serialize, Deserialize)]
struct Inherited {
    version: u32,
    digests: Vec<String>,
}

impl Document for Inherited {
    const VERSION: u32 = 1;
    type Saved = Inherited;

    fn to_saved(&self) -> Inherited {
        self.clone()
    }

    fn from_saved(saved: Inherited) -> Result<Inherited, Unreadable> {
        Ok(saved)
    }
}

impl Store {
    pub(super) fn inherit(&mut self) {
        let before = self.load::<Inherited>(INHERITED).map(|inherited| inherited.digests).unwrap_or_default();
        if self.is_protected(INHERITED) {
            // A later release has taken over the job.
            return;
        }
        let mut digests = Vec::new();
        for name in RELEASE_1_NAMES {
            let Some(text) = self.stored(name) else { continue };
            let digest = sha256(&text)[..16].to_string();
            let taken = before.contains(&digest)
                || match name {
                    "settings" => self.load(name).map(|settings| self.adopt_settings(&settings)).is_some(),
                    "advisor" => self.load(name).map(|notebook| self.adopt_notebook(&notebook)).is_some(),
                    _ => self.load(name).map(|game| self.merge_game(&game, true)).is_some(),
                };
            digests.extend(taken.then_some(digest));
        }
        if digests != before && self.is_all_saved() {
            self.save(INHERITED, &Inherited { version: Inherited::VERSION, digests });
        }
    }

    /// A text stays aside until what it holds is safe elsewhere.
    pub fn take_back(&mut self) {
        for name in self.names(SET_ASIDE) {
            let Some(text) = self.stored(&name) else { continue };
            let taken = if let Ok(result) = Finished::from_json(&text) {
                self.merge_results(vec![result]).left_out == 0
            } else if let Ok(game) = Session::from_json(&text) {
                self.merge_game(&game, true) != Merged::Refused
            } else if let Ok(notebook) = Notebook::from_json(&text) {
                self.adopt_notebook(&notebook)
            } else {
                Settings::from_json(&text).is_ok_and(|settings| self.adopt_settings(&settings))
            };
            if taken && self.is_all_saved() {
                self.remove(&name);
            }
        }
    }

    /// Takes a notebook unless the one here has entries, and says whether it is now the one here.
    pub fn adopt_notebook(&mut self, notebook: &Notebook) -> bool {
        let here = self.load::<Notebook>(ADVISOR).filter(|here| !here.is_empty());
        if here.is_none() {
            self.save(ADVISOR, notebook);
        }
        here.is_none_or(|here| here == *notebook)
    }

    fn adopt_settings(&mut self, settings: &Settings) -> bool {
        let free = self.load::<Settings>(SETTINGS).is_none();
        if free {
            self.save(SETTINGS, settings);
        }
        free
    }
}
