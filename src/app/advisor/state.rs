//! What the player has told the advisor about their game. It holds only what they entered, and never a guess.

use crate::model::{Cell, Naming, Rules, Sounding, Stock, Strike, Weapon};

/// An answer as an opponent says it aloud, without the ship's name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum SpokenAnswer {
    Miss,
    Hit,
    Sunk,
}

/// The answer to one shot, as the player entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub cell: Cell,
    pub answer: SpokenAnswer,
    /// The ship that was hit or sunk, if the player named it.
    pub ship: Option<usize>,
}

/// A salvo that is partly answered. It was fired before any of its answers, so its advice no longer changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenSalvo {
    pub advised_cells: Vec<Cell>,
    /// The index of its first answer among the entries.
    pub first_entry: usize,
}

/// All that has been entered so far. Undo restores one of these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AdvisorState {
    /// The answers in the order first entered, with at most one for each cell.
    pub entries: Vec<Entry>,
    /// The sonar results in order. The `after` of each is the number of entries before it.
    pub soundings: Vec<Sounding>,
    pub salvo: Option<OpenSalvo>,
    /// The bombs and torpedoes that the player has used. Sonar is counted by its soundings.
    pub spent: Stock,
    /// The bomb or torpedo whose cells are being answered.
    pub strike: Option<Strike>,
}

impl Entry {
    /// Makes an entry, and drops the ship if this answer cannot name it. Returns `None` if the rules require a ship
    /// and none is given.
    pub fn new(
        rules: &Rules,
        cell: Cell,
        answer: SpokenAnswer,
        ship: Option<usize>,
    ) -> Option<Entry> {
        let needs_ship = answer != SpokenAnswer::Miss && rules.named() == Naming::Hit;
        let can_name_ship = needs_ship || answer == SpokenAnswer::Sunk;
        let ship = if can_name_ship {
            ship.filter(|&ship| ship < rules.ships().len())
        } else {
            None
        };
        if needs_ship && ship.is_none() {
            return None;
        }
        Some(Entry { cell, answer, ship })
    }
}

impl AdvisorState {
    pub fn entry(&self, cell: Cell) -> Option<Entry> {
        Some(self.entries[self.entry_index(cell)?])
    }

    fn entry_index(&self, cell: Cell) -> Option<usize> {
        self.entries.iter().position(|entry| entry.cell == cell)
    }

    /// Returns a copy with this entry added. If its cell already has one, that is replaced where it stands.
    pub fn with_entry(&self, entry: Entry) -> AdvisorState {
        let mut state = self.clone();
        match self.entry_index(entry.cell) {
            Some(index) => state.entries[index] = entry,
            None => state.entries.push(entry),
        }
        state
    }

    /// Returns a copy in which this bomb or torpedo has just been used, and waits for its answers.
    pub fn with_strike(&self, strike: Strike) -> AdvisorState {
        let weapon = strike.weapon();
        AdvisorState {
            salvo: None,
            spent: self.spent.with(weapon, self.spent.count(weapon) + 1),
            strike: Some(strike),
            ..self.clone()
        }
    }

    /// Returns the weapons that the player has left.
    pub fn stock(&self, rules: &Rules) -> Stock {
        let spent = self.spent.with(Weapon::Sonar, self.soundings.len() as u8);
        let mut stock = rules.weapons();
        for &weapon in Weapon::ALL {
            stock = stock.with(
                weapon,
                stock.count(weapon).saturating_sub(spent.count(weapon)),
            );
        }
        stock
    }

    /// Returns the cells that the bomb or torpedo could still strike, in order.
    pub fn unanswered_strike_cells(&self, rules: &Rules) -> Vec<Cell> {
        let Some(strike) = self.strike else {
            return Vec::new();
        };
        let mut cells = strike.reach(rules);
        cells.retain(|&cell| self.entry(cell).is_none());
        cells
    }

    /// Ends the strike if the last entry is beyond its reach, or is the hit that stops a torpedo.
    pub fn end_strike_after_last_entry(&mut self, rules: &Rules) {
        if let Some(strike) = self.strike
            && let Some(last) = self.entries.last()
        {
            let has_stopped =
                strike.weapon() == Weapon::Torpedo && last.answer != SpokenAnswer::Miss;
            if has_stopped || !strike.reach(rules).contains(&last.cell) {
                self.strike = None;
            }
        }
    }

    /// Returns a copy without this cell's entry or, if it has none, without the last sounding centred on it.
    pub fn without_cell(&self, cell: Cell) -> AdvisorState {
        let mut state = self.clone();
        if let Some(index) = self.entry_index(cell) {
            state.remove_entry(index);
        } else if let Some(index) = self.last_sounding_at(cell) {
            state.soundings.remove(index);
        }
        state
    }

    fn remove_entry(&mut self, index: usize) {
        self.entries.remove(index);
        for sounding in &mut self.soundings {
            if index < sounding.after {
                sounding.after -= 1;
            }
        }
        if let Some(salvo) = &mut self.salvo
            && index < salvo.first_entry
        {
            salvo.first_entry -= 1;
        }
    }

    /// Returns a copy with this sonar result added. It replaces one for the same cell that no entry has followed.
    pub fn with_sounding(&self, centre: Cell, found_ship: bool) -> AdvisorState {
        let after = self.entries.len();
        let mut state = self.clone();
        // Sonar takes a turn of its own, so any salvo or other weapon is over.
        state.salvo = None;
        state.strike = None;
        let soundings = &mut state.soundings;
        soundings.retain(|sounding| sounding.centre != centre || sounding.after != after);
        soundings.push(Sounding::new(centre, after, found_ship));
        state
    }

    /// Returns the index of the last sounding that is centred on this cell.
    pub fn last_sounding_at(&self, cell: Cell) -> Option<usize> {
        self.soundings
            .iter()
            .rposition(|sounding| sounding.centre == cell)
    }

    pub fn is_fleet_sunk(&self, rules: &Rules) -> bool {
        let sinkings = self
            .entries
            .iter()
            .filter(|entry| entry.answer == SpokenAnswer::Sunk);
        sinkings.count() >= rules.ships().len()
    }

    /// Returns whether there is a salvo with fewer answers than shots.
    pub fn salvo_awaits_answers(&self) -> bool {
        let Some(salvo) = &self.salvo else {
            return false;
        };
        self.entries.len() - salvo.first_entry < salvo.advised_cells.len()
    }
}
