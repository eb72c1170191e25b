//! What the page remembers about puzzles between visits, besides the puzzles themselves.

use serde::{Deserialize, Serialize};

use super::{Draft, Kind};
use crate::app::saved::document::OrBlame;
use crate::app::saved::{Document, Persisted, Store, Unreadable};

const NAME: &str = "data.puzzles";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleOptions {
    /// The size and grade that were last chosen for a new puzzle.
    pub kind: Kind,
    pub hides_timer: bool,
    pub draft: Draft,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedOptions {
    version: u32,
    kind: String,
    hides_timer: bool,
    draft: String,
}

impl PuzzleOptions {
    pub fn load(store: &mut Store) -> Persisted<PuzzleOptions> {
        Persisted::load(store, NAME, || PuzzleOptions {
            kind: Kind::EASIEST,
            hides_timer: false,
            draft: Draft::default(),
        })
    }
}

impl Document for PuzzleOptions {
    const VERSION: u32 = 1;
    type Saved = SavedOptions;

    fn to_saved(&self) -> SavedOptions {
        SavedOptions {
            version: Self::VERSION,
            kind: self.kind.to_string(),
            hides_timer: self.hides_timer,
            draft: self.draft.write(),
        }
    }

    fn from_saved(saved: SavedOptions) -> Result<PuzzleOptions, Unreadable> {
        Ok(PuzzleOptions {
            kind: saved.kind.parse().ok().or_blame("kind")?,
            hides_timer: saved.hides_timer,
            draft: Draft::read(&saved.draft).or_blame("draft")?,
        })
    }
}
