//! What the player has chosen, which every mode may read.

use serde::{Deserialize, Serialize};

use crate::app::game::{Date, Setup};
use crate::app::language::Language;
use crate::model::{Fleet, Preset, Rules};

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
    /// The computer's pause before a shot.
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

/// When a shot takes a second tap.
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
    /// `small` is for a finger on a cell too small to be sure of.
    pub fn takes_second_tap(self, small: bool) -> bool {
        self == Confirm::Always || (self == Confirm::SmallCells && small)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The browser's language decides until the player does.
    pub language: Option<Language>,
    pub theme: Theme,
    pub pace: Pace,
    pub confirm: Confirm,
    pub sound: bool,
    pub shade_clear: bool,
    /// What distant friends see the player as, as it was typed.
    pub name: String,
    /// Whether to notify of a turn against one of them.
    pub notify: bool,
    /// The last choice in the New game dialog.
    pub setup: Option<Setup>,
    pub custom_rules: Option<Rules>,
    /// The fleet last used under each rule set, latest last.
    pub last_fleets: Vec<(Rules, Fleet)>,
    /// The admiral learns only from games that ended after this time.
    pub forgotten_until: u64,
    /// When everything was last exported from this browser.
    pub exported: Option<Date>,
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
        }
    }
}

impl Settings {
    /// Custom rules stay in the form after other games.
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
