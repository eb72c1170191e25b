//! Stores the advisor's game, and reads it back.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{AdvisorGame, AdvisorState, Entry, Interpretations, OpenSalvo, SpokenAnswer};
use crate::app::saved::document::{OrBlame, parse, require};
use crate::app::saved::{Document, Store, Unreadable};
use crate::encoding;
use crate::model::{Naming, Order, Rules, Sounding, Stock, Turn, Weapon};

/// The stored form of an [`AdvisorGame`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedAdvisor {
    version: u32,
    rules: String,
    /// The current state, encoded.
    shots: String,
    /// The states that Undo can restore, encoded, oldest first.
    #[serde(default)]
    earlier: Vec<String>,
    #[serde(default)]
    ships_lost: usize,
}

impl AdvisorGame {
    /// The name of the advisor's game in the store.
    pub const NAME: &str = "data.advisor";

    /// Stores this game unless the stored one has entries, or any that Undo can bring back. Returns whether
    /// the store now has all of this one's entries.
    pub fn save_unless_in_use(&self, store: &mut Store) -> bool {
        if let Some(stored) = store.load::<AdvisorGame>(AdvisorGame::NAME)
            && !(stored.is_empty() && stored.undo_stack.is_empty())
        {
            return stored == *self || self.is_empty();
        }
        store.save(AdvisorGame::NAME, self);
        true
    }
}

impl Document for AdvisorGame {
    const VERSION: u32 = 3;
    type Saved = SavedAdvisor;

    fn to_saved(&self) -> SavedAdvisor {
        SavedAdvisor {
            version: Self::VERSION,
            rules: encoding::rules(&self.rules),
            shots: encode_state(&self.state),
            earlier: self.undo_stack.iter().map(encode_state).collect(),
            ships_lost: self.ships_lost,
        }
    }

    fn from_saved(saved: SavedAdvisor) -> Result<AdvisorGame, Unreadable> {
        let rules = encoding::read_rules(&saved.rules).ok().or_blame("rules")?;
        let mut game = AdvisorGame::new(&rules);
        game.state = read_state(&rules, &saved.shots).or_blame("shots")?;
        require(saved.ships_lost < rules.ships().len(), "shipsLost")?;
        game.ships_lost = saved.ships_lost;
        require(
            saved.earlier.len() <= AdvisorGame::MAX_UNDO_STEPS,
            "earlier",
        )?;
        for text in &saved.earlier {
            let state = read_state(&rules, text).or_blame("earlier")?;
            game.undo_stack.push(state);
        }
        Ok(game)
    }

    /// Version 1 stored the ships that it had guessed as if the player had named them. This drops each name that would
    /// be guessed anyway.
    fn migrate(version: u32, text: &str) -> Result<SavedAdvisor, Unreadable> {
        let saved: SavedAdvisor = parse(text)?;
        if version > 1 {
            return Ok(saved);
        }
        let rules = encoding::read_rules(&saved.rules).ok().or_blame("rules")?;
        let intel = encoding::read_intel(&rules, &saved.shots).or_blame("shots")?;
        let mut state = read_state(&rules, &saved.shots).or_blame("shots")?;
        if rules.named() == Naming::Sunk {
            for index in 0..state.entries.len() {
                let Some(ship) = state.entries[index].ship.take() else {
                    continue;
                };
                let interpretations = Interpretations::of(&rules, &state);
                if interpretations.candidates.first() != Some(&intel) {
                    state.entries[index].ship = Some(ship);
                }
            }
        }
        Ok(SavedAdvisor {
            shots: encode_state(&state),
            ..saved
        })
    }
}

/// Encodes the turns. Once a bomb or a torpedo is used it adds `~`, a digit for the number used of each, and the strike
/// that is being answered, if one is.
fn encode_state(state: &AdvisorState) -> String {
    let mut text = encode_turns(state);
    if state.spent != Stock::NONE {
        let [bombs, torpedoes] =
            [Weapon::Bomb, Weapon::Torpedo].map(|weapon| state.spent.count(weapon));
        text += &format!("~{bombs}{torpedoes}");
    }
    if let Some(strike) = state.strike {
        text += &encoding::order(&Order::Strike(strike));
    }
    text
}

/// Encodes the entries, with the soundings among them. An open salvo adds `_`, the index of its first entry, `_` and
/// its advised cells.
fn encode_turns(state: &AdvisorState) -> String {
    let entries = state.entries.iter().map(encode_entry).collect();
    let moves = encoding::shots_with_soundings(entries, &state.soundings);
    let Some(salvo) = &state.salvo else {
        return moves;
    };
    let advised_cells = encoding::cells(&salvo.advised_cells);
    format!("{moves}_{}_{advised_cells}", salvo.first_entry)
}

/// Encodes the cell, then `m`, `h` or `s` for the answer, then the ship's number if the player named one.
fn encode_entry(entry: &Entry) -> String {
    let mut text = encoding::cells(&[entry.cell]);
    text += &entry.answer.as_ref()[..1];
    if let Some(ship) = entry.ship {
        text += &ship.to_string();
    }
    text
}

fn read_state(rules: &Rules, text: &str) -> Option<AdvisorState> {
    let Some((turns, weapons)) = text.split_once('~') else {
        return read_turns(rules, text);
    };
    let mut state = read_turns(rules, turns)?;
    for (index, weapon) in [Weapon::Bomb, Weapon::Torpedo].into_iter().enumerate() {
        let count = encoding::read_small_number(weapons.get(index..=index)?)?;
        if count > rules.weapons().count(weapon) {
            return None;
        }
        state.spent = state.spent.with(weapon, count);
    }
    let strike_text = weapons.get(2..)?;
    if !strike_text.is_empty() {
        let Order::Strike(strike) = encoding::read_order(rules, strike_text)? else {
            return None;
        };
        state.strike = Some(strike);
        let is_spent = state.spent.count(strike.weapon()) > 0;
        if !is_spent || state.unanswered_strike_cells(rules).is_empty() {
            return None;
        }
    }
    Some(state)
}

fn read_turns(rules: &Rules, text: &str) -> Option<AdvisorState> {
    let Some((moves, salvo)) = text.split_once('_') else {
        return read_moves(rules, text);
    };
    let mut state = read_moves(rules, moves)?;
    let salvo = read_salvo(rules, salvo)?;
    if salvo.first_entry > state.entries.len() {
        return None;
    }
    state.salvo = Some(salvo);
    if !state.salvo_awaits_answers() {
        return None;
    }
    Some(state)
}

/// Reads the entries and soundings of a state.
fn read_moves(rules: &Rules, text: &str) -> Option<AdvisorState> {
    let mut state = AdvisorState::default();
    for item in encoding::split(text, '.') {
        let (cell, answer) = item.split_at_checked(2)?;
        if answer == "y" || answer == "n" {
            let centre = encoding::read_cells(rules, cell)?.pop()?;
            let sounding = Sounding::new(centre, state.entries.len(), answer == "y");
            state.soundings.push(sounding);
        } else {
            let entry = read_entry(rules, item)?;
            if state.entry(entry.cell).is_some() {
                return None;
            }
            state.entries.push(entry);
        }
    }
    if state.soundings.len() > usize::from(rules.weapons().count(Weapon::Sonar)) {
        return None;
    }
    Some(state)
}

fn read_salvo(rules: &Rules, text: &str) -> Option<OpenSalvo> {
    let (first_entry, advised_cells) = text.split_once('_')?;
    let salvo = OpenSalvo {
        first_entry: usize::from(encoding::read_small_number(first_entry)?),
        advised_cells: encoding::read_cells(rules, advised_cells)?,
    };
    if rules.turn() != Turn::Salvo || salvo.advised_cells.len() > rules.ships().len() {
        return None;
    }
    Some(salvo)
}

fn read_entry(rules: &Rules, text: &str) -> Option<Entry> {
    let cell = *encoding::read_cells(rules, text.get(..2)?)?.first()?;
    let letter = text.get(2..3)?;
    let answer = *SpokenAnswer::VARIANTS
        .iter()
        .find(|answer| answer.as_ref().starts_with(letter))?;
    let ship = match text.get(3..)? {
        "" => None,
        number => Some(usize::from(encoding::read_small_number(number)?)),
    };
    let entry = Entry::new(rules, cell, answer, ship)?;
    if entry.ship != ship || !rules.water().contains(cell) {
        return None;
    }
    Some(entry)
}
