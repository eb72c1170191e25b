//! The choices of a game, which both a game and the settings hold.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::document::OrBlame;
use crate::app::game::{Opponent, Origin, Setup};
use crate::encoding;
use crate::model::Rules;
use crate::players::{First, tidy_name};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSetup {
    rules: String,
    opponent: String,
    first: First,
    names: [String; 2],
    face_up: bool,
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> SavedSetup {
        let Setup {
            rules,
            opponent,
            first,
            names,
            face_up,
        } = setup.clone();
        SavedSetup {
            rules: encoding::rules(&rules),
            opponent: opponent.name().into(),
            first,
            names,
            face_up,
        }
    }

    pub fn read(self) -> Result<Setup, Unreadable> {
        let SavedSetup {
            rules,
            opponent,
            first,
            names,
            face_up,
        } = self;
        let opponent = Opponent::from_name(&opponent).or_blame("opponent")?;
        let names = names.map(|name| tidy_name(&name));
        Ok(Setup {
            rules: read_rules(&rules, "rules")?,
            opponent,
            first,
            names,
            face_up,
        })
    }
}

pub fn read_rules(text: &str, field: &str) -> Result<Rules, Unreadable> {
    encoding::read_rules(text).ok().or_blame(field)
}

/// Reads an origin, and checks that it suits the opponent: a daily hunt, for one, is played solo.
pub fn read_origin(text: &str, opponent: Opponent) -> Result<Origin, Unreadable> {
    let suits = |&origin: &Origin| match opponent {
        Opponent::Online => origin == Origin::Online,
        Opponent::ByMessage => origin == Origin::ByMessage,
        Opponent::None => !matches!(origin, Origin::Online | Origin::ByMessage),
        _ => origin.is_own() || matches!(origin, Origin::Mission(_)),
    };
    Origin::parse(text).filter(suits).or_blame("origin")
}
