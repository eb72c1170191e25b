//! The advisor's notebook, as a document.

use serde::{Deserialize, Serialize};

use strum::VariantArray;

use super::{Entry, Interpretations, Notebook, Salvo, Sheet, SpokenAnswer};
use crate::app::saved::document::{OrBlame, parse, require};
use crate::app::saved::{Document, Store, Unreadable};
use crate::encoding;
use crate::model::{Naming, Rules, Sounding, Turn, Weapon};

#[derive(Serialize, Deserialize)]
pub struct SavedAdvisor {
    version: u32,
    rules: String,
    shots: String,
    #[serde(default)]
    earlier: Vec<String>,
}

impl Notebook {
    /// The name of the notebook in the store.
    pub const NAME: &str = "data.advisor";

    /// Stores this notebook unless the stored one has entries. Returns whether the store now has this one.
    pub fn adopt(&self, store: &mut Store) -> bool {
        match store.load::<Notebook>(Notebook::NAME) {
            Some(stored) if !stored.is_empty() => stored == *self,
            _ => {
                store.save(Notebook::NAME, self);
                true
            }
        }
    }
}

impl Document for Notebook {
    const VERSION: u32 = 2;
    type Saved = SavedAdvisor;

    fn to_saved(&self) -> SavedAdvisor {
        let (shots, earlier) = (
            encode_sheet(&self.sheet),
            self.earlier.iter().map(encode_sheet).collect(),
        );
        SavedAdvisor {
            version: Self::VERSION,
            rules: encoding::rules(&self.rules),
            shots,
            earlier,
        }
    }

    fn from_saved(saved: SavedAdvisor) -> Result<Notebook, Unreadable> {
        let mut notebook =
            Notebook::new(&encoding::read_rules(&saved.rules).ok().or_blame("rules")?);
        notebook.sheet = read_sheet(&notebook.rules, &saved.shots).or_blame("shots")?;
        require(saved.earlier.len() <= Notebook::MOST_EARLIER, "earlier")?;
        for text in &saved.earlier {
            notebook
                .earlier
                .push(read_sheet(&notebook.rules, text).or_blame("earlier")?);
        }
        Ok(notebook)
    }

    /// Version 1 stored its guesses as if the player had named them. A name that would be guessed anyway is dropped.
    fn migrate(_version: u32, text: &str) -> Result<SavedAdvisor, Unreadable> {
        let saved: SavedAdvisor = parse(text)?;
        let rules = encoding::read_rules(&saved.rules).ok().or_blame("rules")?;
        let intel = encoding::read_intel(&rules, &saved.shots).or_blame("shots")?;
        let mut sheet = read_sheet(&rules, &saved.shots).or_blame("shots")?;
        for position in (0..sheet.entries.len()).filter(|_| rules.named() == Naming::Sunk) {
            let named = sheet.entries[position].ship.take();
            if named.is_some()
                && Interpretations::of(&rules, &sheet).candidates.first() != Some(&intel)
            {
                sheet.entries[position].ship = named;
            }
        }
        Ok(SavedAdvisor {
            shots: encode_sheet(&sheet),
            ..saved
        })
    }
}

/// Each entry's cell, then `m`, `h` or `s`, then any ship named, and among them the soundings. In mid-salvo, its start
/// and its advised cells follow.
fn encode_sheet(sheet: &Sheet) -> String {
    let entries = sheet.entries.iter().map(|entry| {
        let ship = entry.ship.map(|ship| ship.to_string()).unwrap_or_default();
        encoding::cells(&[entry.cell]) + &entry.word.as_ref()[..1] + &ship
    });
    let entries = encoding::among_soundings(entries.collect(), &sheet.soundings);
    match &sheet.salvo {
        Some(Salvo { advised, start }) => format!("{entries}_{start}_{}", encoding::cells(advised)),
        None => entries,
    }
}

fn read_sheet(rules: &Rules, text: &str) -> Option<Sheet> {
    let (entries, salvo) = text
        .split_once('_')
        .map_or((text, None), |(entries, salvo)| (entries, Some(salvo)));
    let mut sheet = Sheet::default();
    for text in encoding::split(entries, '.') {
        match text.split_at_checked(2)? {
            (centre, said @ ("y" | "n")) => {
                let centre = encoding::read_cells(rules, centre)?.pop()?;
                sheet
                    .soundings
                    .push(Sounding::new(centre, sheet.entries.len(), said == "y"));
            }
            _ => sheet
                .entries
                .push(read_entry(rules, text).filter(|entry| sheet.entry(entry.cell).is_none())?),
        }
    }
    if sheet.soundings.len() > rules.weapons().count(Weapon::Sonar).into() {
        return None;
    }
    let Some(salvo) = salvo else {
        return Some(sheet);
    };
    let (start, advised) = salvo.split_once('_')?;
    let (start, advised) = (
        usize::from(encoding::read_size(start)?),
        encoding::read_cells(rules, advised)?,
    );
    let fits = rules.turn() == Turn::Salvo
        && start <= sheet.entries.len()
        && advised.len() <= rules.ships().len();
    sheet.salvo = Some(Salvo { advised, start });
    (fits && sheet.awaits_answers()).then_some(sheet)
}

fn read_entry(rules: &Rules, text: &str) -> Option<Entry> {
    let (cell, letter) = (
        *encoding::read_cells(rules, text.get(..2)?)?.first()?,
        text.get(2..3)?,
    );
    let word = *SpokenAnswer::VARIANTS
        .iter()
        .find(|word| word.as_ref().starts_with(letter))?;
    let ship = match text.get(3..)? {
        "" => None,
        ship => Some(usize::from(encoding::read_size(ship)?)),
    };
    Entry::new(rules, cell, word, ship)
        .filter(|entry| entry.ship == ship && rules.water().contains(cell))
}
