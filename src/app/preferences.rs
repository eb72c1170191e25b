//! The player's settings, which every mode may read.

use serde::{Deserialize, Serialize};

use crate::app::game::{Date, Setup};
use crate::app::language::Language;
use crate::model::{Fleet, Preset, Rules};

/// The last fleet is remembered for this many rule sets.
const FLEETS_REMEMBERED: usize = 12;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::AsRefStr,
    strum::EnumString,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// Returns the length of the computer's pause before a shot.
    pub fn milliseconds(self) -> u32 {
        match self {
            Pace::Normal => 700,
            Pace::Fast => 250,
            Pace::Instant => 0,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::AsRefStr,
    strum::EnumString,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Says when a shot must be confirmed with a second tap.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::AsRefStr,
    strum::EnumString,
    Serialize,
    Deserialize,
)]
pub enum Confirm {
    #[default]
    #[strum(serialize = "auto")]
    #[serde(rename = "auto")]
    SmallCells,
    #[strum(serialize = "on")]
    #[serde(rename = "on")]
    Always,
    #[strum(serialize = "off")]
    #[serde(rename = "off")]
    Never,
}

impl Confirm {
    /// Returns whether a shot must be confirmed. `is_small` means that a finger touched a cell too small to be sure of.
    pub fn needs_second_tap(self, is_small: bool) -> bool {
        match self {
            Confirm::SmallCells => is_small,
            Confirm::Always => true,
            Confirm::Never => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The language that the player chose. With `None`, the browser's language is used.
    pub language: Option<Language>,
    pub theme: Theme,
    pub pace: Pace,
    pub confirm: Confirm,
    pub sound: bool,
    /// Whether the board shades the cells on which no ship can lie.
    pub shade_clear: bool,
    /// The name that online friends see, as it was typed.
    pub name: String,
    /// Whether to send a notification when it is the player's turn in an online game.
    pub notify: bool,
    /// The last choice in the New game dialog.
    pub setup: Option<Setup>,
    /// The last rules that were not a preset.
    pub custom_rules: Option<Rules>,
    /// The fleet last used under each rule set, latest last.
    pub last_fleets: Vec<(Rules, Fleet)>,
    /// The Admiral learns only from games that ended after this time.
    pub forgotten_until: u64,
    /// The day on which everything was last exported from this browser.
    pub exported: Option<Date>,
    /// The fingerprints of the hidden fleets that the player has seen, and that no stored game or result holds.
    pub seen_fleets: Vec<String>,
    /// The fingerprints of the invitations whose games the player has left, and which have since been removed.
    pub left_games: Vec<String>,
    /// What the player has begun in games by message, so that no hunt in them can be begun twice.
    pub begun_by_message: Vec<String>,
    /// The fingerprints of the other invitations whose games have been removed.
    pub finished_games: Vec<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: Theme::default(),
            pace: Pace::default(),
            confirm: Confirm::default(),
            sound: true,
            shade_clear: true,
            name: String::new(),
            notify: false,
            setup: None,
            custom_rules: None,
            last_fleets: Vec::new(),
            forgotten_until: 0,
            exported: None,
            seen_fleets: Vec::new(),
            left_games: Vec::new(),
            begun_by_message: Vec::new(),
            finished_games: Vec::new(),
        }
    }
}

impl Settings {
    /// Remembers custom rules, so that the New game dialog still has them after other games.
    pub fn remember_rules(&mut self, rules: &Rules) {
        if Preset::of(rules).is_none() {
            self.custom_rules = Some(rules.clone());
        }
    }

    pub fn last_fleet(&self, rules: &Rules) -> Option<&Fleet> {
        self.last_fleets
            .iter()
            .find(|(known, _)| known == rules)
            .map(|(_, fleet)| fleet)
    }

    pub fn remember_fleet(&mut self, rules: &Rules, fleet: &Fleet) {
        self.last_fleets.retain(|(known, _)| known != rules);
        if self.last_fleets.len() >= FLEETS_REMEMBERED {
            self.last_fleets.remove(0);
        }
        self.last_fleets.push((rules.clone(), fleet.clone()));
    }
}
