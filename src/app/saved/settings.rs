//! The settings, as a document.

use serde::{Deserialize, Serialize};

use super::document::{LATEST_TIME, OrBlame, require};
use super::setup::{SavedSetup, read_rules};
use super::{Document, Unreadable};
use crate::app::game::parse_date;
use crate::app::language::Language;
use crate::app::preferences::{Confirm, Pace, Settings, Theme};
use crate::encoding;
use crate::players::tidy_name;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSettings {
    version: u32,
    language: Option<String>,
    theme: Theme,
    pace: Pace,
    confirm: Confirm,
    sound: bool,
    shade_clear: bool,
    #[serde(default)]
    name: String,
    #[serde(default)]
    notify: bool,
    setup: Option<SavedSetup>,
    custom_rules: Option<String>,
    last_fleets: Vec<String>,
    forgotten_until: u64,
    exported: Option<String>,
    #[serde(default)]
    seen_fleets: Vec<String>,
    #[serde(default)]
    left_games: Vec<String>,
    #[serde(default)]
    begun_by_message: Vec<String>,
    #[serde(default)]
    finished_games: Vec<String>,
}

impl Document for Settings {
    const VERSION: u32 = 3;
    type Saved = SavedSettings;

    fn to_saved(&self) -> SavedSettings {
        let last_fleet =
            |(rules, fleet): &_| format!("{}_{}", encoding::rules(rules), encoding::fleet(fleet));
        SavedSettings {
            version: Self::VERSION,
            language: self.language.map(|language| language.code().into()),
            theme: self.theme,
            pace: self.pace,
            confirm: self.confirm,
            sound: self.sound,
            shade_clear: self.shade_clear,
            name: self.name.clone(),
            notify: self.notify,
            setup: self.setup.as_ref().map(SavedSetup::of),
            custom_rules: self.custom_rules.as_ref().map(encoding::rules),
            last_fleets: self.last_fleets.iter().map(last_fleet).collect(),
            forgotten_until: self.forgotten_until,
            seen_fleets: self.seen_fleets.clone(),
            left_games: self.left_games.clone(),
            begun_by_message: self.begun_by_message.clone(),
            finished_games: self.finished_games.clone(),
            exported: self.exported.map(|date| date.to_string()),
        }
    }

    fn from_saved(saved: SavedSettings) -> Result<Settings, Unreadable> {
        require(saved.forgotten_until <= LATEST_TIME, "forgottenUntil")?;
        let last_fleet = |text: &String| {
            let (rules, fleet) = text.split_once('_')?;
            let rules = encoding::read_rules(rules).ok()?;
            encoding::read_fleet(&rules, fleet).map(|fleet| (rules, fleet))
        };
        Ok(Settings {
            language: saved
                .language
                .map(|name| Language::from_code(&name).or_blame("language"))
                .transpose()?,
            theme: saved.theme,
            pace: saved.pace,
            confirm: saved.confirm,
            sound: saved.sound,
            shade_clear: saved.shade_clear,
            name: tidy_name(&saved.name),
            notify: saved.notify,
            setup: saved
                .setup
                .map(SavedSetup::read)
                .transpose()?
                .filter(|setup| !setup.opponent.is_remote()),
            custom_rules: saved
                .custom_rules
                .map(|text| read_rules(&text, "customRules"))
                .transpose()?,
            last_fleets: saved
                .last_fleets
                .iter()
                .map(last_fleet)
                .collect::<Option<_>>()
                .or_blame("lastFleets")?,
            forgotten_until: saved.forgotten_until,
            seen_fleets: saved.seen_fleets,
            left_games: saved.left_games,
            begun_by_message: saved.begun_by_message,
            finished_games: saved.finished_games,
            exported: saved
                .exported
                .map(|date| parse_date(&date).or_blame("exported"))
                .transpose()?,
        })
    }
}
