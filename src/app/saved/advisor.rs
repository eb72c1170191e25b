//! The advisor's notebook, as a document.

use serde::{Deserialize, Serialize};

use super::document::OrBlame;
use super::setup::read_rules;
use super::{Document, Unreadable, spelling};
use crate::app::game::Notebook;

#[derive(Serialize, Deserialize)]
pub struct SavedAdvisor {
    version: u32,
    rules: String,
    shots: String,
}

impl Document for Notebook {
    const VERSION: u32 = 1;
    type Saved = SavedAdvisor;

    fn to_saved(&self) -> SavedAdvisor {
        let (rules, shots) = (spelling::rules(self.intel.rules()), spelling::intel(&self.intel));
        SavedAdvisor { version: Self::VERSION, rules, shots }
    }

    fn from_saved(saved: SavedAdvisor) -> Result<Notebook, Unreadable> {
        let intel = spelling::read_intel(&read_rules(&saved.rules, "rules")?, &saved.shots).or_blame("shots")?;
        Ok(Notebook { intel })
    }
}
