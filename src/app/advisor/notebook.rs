//! What the advisor has been told of a game played elsewhere. It holds the player's words, and never a guess.

use crate::model::{Cell, Naming, Rules, Sounding};

/// An answer, as it is said aloud.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum SpokenAnswer {
    Miss,
    Hit,
    Sunk,
}

/// One answer, as the player entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub cell: Cell,
    pub word: SpokenAnswer,
    /// Only if the player named it.
    pub ship: Option<usize>,
}

/// A salvo that is partly answered. It was fired before any of its answers, so its advice no longer changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salvo {
    pub advised: Vec<Cell>,
    /// How many entries came before it.
    pub start: usize,
}

/// All that one Undo restores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// At most one for a cell, in the order first entered.
    pub entries: Vec<Entry>,
    /// What sonar said, in order. Each comes after so many entries.
    pub soundings: Vec<Sounding>,
    pub salvo: Option<Salvo>,
}

/// The sheet in use, and those that it replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    pub rules: Rules,
    pub sheet: Sheet,
    /// Oldest first.
    pub earlier: Vec<Sheet>,
}

impl Entry {
    /// Keeps the ship only where this word can name it. Gives `None` if the rules need a ship and there is none.
    pub fn new(
        rules: &Rules,
        cell: Cell,
        word: SpokenAnswer,
        ship: Option<usize>,
    ) -> Option<Entry> {
        let needs_ship = word != SpokenAnswer::Miss && rules.named() == Naming::Hit;
        let ship = ship.filter(|&ship| {
            ship < rules.ships().len() && (needs_ship || word == SpokenAnswer::Sunk)
        });
        (ship.is_some() || !needs_ship).then_some(Entry { cell, word, ship })
    }
}

impl Sheet {
    pub fn entry(&self, cell: Cell) -> Option<Entry> {
        self.entries
            .iter()
            .copied()
            .find(|entry| entry.cell == cell)
    }

    /// With this cell's entry added, corrected where it stands or, given none, removed. At a cell with no entry, what
    /// is removed is the last sounding around it.
    pub fn with(&self, cell: Cell, entry: Option<Entry>) -> Sheet {
        let mut sheet = self.clone();
        match (
            self.entries.iter().position(|known| known.cell == cell),
            entry,
        ) {
            (None, Some(entry)) => sheet.entries.push(entry),
            (None, None) => {
                _ = self
                    .sounding_at(cell)
                    .map(|position| sheet.soundings.remove(position))
            }
            (Some(position), Some(entry)) => sheet.entries[position] = entry,
            (Some(position), None) => {
                sheet.entries.remove(position);
                for sounding in &mut sheet.soundings {
                    sounding.after -= usize::from(position < sounding.after);
                }
                if let Some(salvo) = &mut sheet.salvo {
                    salvo.start -= usize::from(position < salvo.start);
                }
            }
        }
        sheet
    }

    /// With what sonar said around this cell, which takes a turn of its own. If it was just entered, it is corrected.
    pub fn with_sounding(&self, centre: Cell, found: bool) -> Sheet {
        let (mut sheet, after) = (
            Sheet {
                salvo: None,
                ..self.clone()
            },
            self.entries.len(),
        );
        sheet
            .soundings
            .retain(|sounding| (sounding.centre, sounding.after) != (centre, after));
        sheet.soundings.push(Sounding::new(centre, after, found));
        sheet
    }

    /// The position of the last sounding around this cell.
    pub fn sounding_at(&self, cell: Cell) -> Option<usize> {
        self.soundings
            .iter()
            .rposition(|sounding| sounding.centre == cell)
    }

    pub fn sinks_the_fleet(&self, rules: &Rules) -> bool {
        self.entries
            .iter()
            .filter(|entry| entry.word == SpokenAnswer::Sunk)
            .count()
            >= rules.ships().len()
    }

    /// Whether its salvo has fewer answers than shots.
    pub fn awaits_answers(&self) -> bool {
        self.salvo
            .as_ref()
            .is_some_and(|salvo| self.entries.len() - salvo.start < salvo.advised.len())
    }
}

impl Notebook {
    /// How many changes Undo remembers.
    pub const MOST_EARLIER: usize = 40;

    pub fn new(rules: &Rules) -> Notebook {
        Notebook {
            rules: rules.clone(),
            sheet: Sheet::default(),
            earlier: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sheet.entries.is_empty() && self.sheet.soundings.is_empty()
    }

    /// Replaces the sheet, as one step for Undo. A salvo ends with its last answer, or with the last ship.
    pub fn write(&mut self, mut sheet: Sheet) {
        if !sheet.awaits_answers() || sheet.sinks_the_fleet(&self.rules) {
            sheet.salvo = None;
        }
        if sheet != self.sheet {
            if self.earlier.len() == Notebook::MOST_EARLIER {
                self.earlier.remove(0);
            }
            self.earlier.push(std::mem::replace(&mut self.sheet, sheet));
        }
    }

    /// Restores the sheet before or, where none is remembered, drops the last entry. Says whether it did either.
    pub fn undo(&mut self) -> bool {
        if let Some(sheet) = self.earlier.pop() {
            self.sheet = sheet;
            return true;
        }
        self.sheet.salvo = None;
        let entries = self.sheet.entries.len();
        self.sheet
            .soundings
            .pop_if(|last| last.after == entries)
            .is_some()
            || self.sheet.entries.pop().is_some()
    }
}
