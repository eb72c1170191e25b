//! The advisor's notebook, as a document.

use serde::{Deserialize, Serialize};

use super::document::{OrBlame, parse, require};
use super::setup::read_rules;
use super::{Document, Unreadable, spelling};
use crate::app::Named;
use crate::app::game::{Entry, Notebook, Readings, Salvo, Sheet, Word};
use crate::model::{Naming, Rules, Sounding, Turn, Weapon};

#[derive(Serialize, Deserialize)]
pub struct SavedAdvisor {
    version: u32,
    rules: String,
    shots: String,
    #[serde(default)]
    earlier: Vec<String>,
}

impl Document for Notebook {
    const VERSION: u32 = 2;
    type Saved = SavedAdvisor;

    fn to_saved(&self) -> SavedAdvisor {
        let (shots, earlier) = (spell_sheet(&self.sheet), self.earlier.iter().map(spell_sheet).collect());
        SavedAdvisor { version: Self::VERSION, rules: spelling::rules(&self.rules), shots, earlier }
    }

    fn from_saved(saved: SavedAdvisor) -> Result<Notebook, Unreadable> {
        let mut notebook = Notebook::new(&read_rules(&saved.rules, "rules")?);
        notebook.sheet = read_sheet(&notebook.rules, &saved.shots).or_blame("shots")?;
        require(saved.earlier.len() <= Notebook::MOST_EARLIER, "earlier")?;
        for text in &saved.earlier {
            notebook.earlier.push(read_sheet(&notebook.rules, text).or_blame("earlier")?);
        }
        Ok(notebook)
    }

    /// Version 1 stored its guesses as if the player had named them. A name that would be guessed anyway is dropped.
    fn migrate(_version: u32, text: &str) -> Result<SavedAdvisor, Unreadable> {
        let saved: SavedAdvisor = parse(text)?;
        let rules = read_rules(&saved.rules, "rules")?;
        let intel = spelling::read_intel(&rules, &saved.shots).or_blame("shots")?;
        let mut sheet = read_sheet(&rules, &saved.shots).or_blame("shots")?;
        for position in (0..sheet.entries.len()).filter(|_| rules.named() == Naming::Sunk) {
            let named = sheet.entries[position].ship.take();
            if named.is_some() && Readings::of(&rules, &sheet).candidates.first() != Some(&intel) {
                sheet.entries[position].ship = named;
            }
        }
        Ok(SavedAdvisor { shots: spell_sheet(&sheet), ..saved })
    }
}

/// Each entry's cell, then `m`, `h` or `s`, then any ship named, and among them the soundings. In mid-salvo, its start
/// and its advised cells follow.
fn spell_sheet(sheet: &Sheet) -> String {
    let entries = sheet.entries.iter().map(|entry| {
        let ship = entry.ship.map(|ship| ship.to_string()).unwrap_or_default();
        spelling::cells(&[entry.cell]) + &entry.word.name()[..1] + &ship
    });
    let entries = spelling::among_soundings(entries.collect(), &sheet.soundings);
    match &sheet.salvo {
        Some(Salvo { advised, start }) => format!("{entries}_{start}_{}", spelling::cells(advised)),
        None => entries,
    }
}

fn read_sheet(rules: &Rules, text: &str) -> Option<Sheet> {
    let (entries, salvo) = text.split_once('_').map_or((text, None), |(entries, salvo)| (entries, Some(salvo)));
    let mut sheet = Sheet::default();
    for text in spelling::split(entries, '.') {
        match text.split_at_checked(2)? {
            (centre, said @ ("y" | "n")) => {
                let centre = spelling::read_cells(rules, centre)?.pop()?;
                sheet.soundings.push(Sounding::new(centre, sheet.entries.len(), said == "y"));
            }
            _ => sheet.entries.push(read_entry(rules, text).filter(|entry| sheet.entry(entry.cell).is_none())?),
        }
    }
    if sheet.soundings.len() > rules.weapons().count(Weapon::Sonar).into() {
        return None;
    }
    let Some(salvo) = salvo else { return Some(sheet) };
    let (start, advised) = salvo.split_once('_')?;
    let (start, advised) = (usize::from(spelling::read_size(start)?), spelling::read_cells(rules, advised)?);
    let fits = rules.turn() == Turn::Salvo && start <= sheet.entries.len() && advised.len() <= rules.ships().len();
    sheet.salvo = Some(Salvo { advised, start });
    (fits && sheet.awaits_answers()).then_some(sheet)
}

fn read_entry(rules: &Rules, text: &str) -> Option<Entry> {
    let (cell, letter) = (*spelling::read_cells(rules, text.get(..2)?)?.first()?, text.get(2..3)?);
    let word = *Word::ALL.iter().find(|word| word.name().starts_with(letter))?;
    let ship = match text.get(3..)? {
        "" => None,
        ship => Some(usize::from(spelling::read_size(ship)?)),
    };
    Entry::new(rules, cell, word, ship).filter(|entry| entry.ship == ship && rules.water().contains(cell))
}
