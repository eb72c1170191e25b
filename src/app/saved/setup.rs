//! The choices of a game, which both a game and the settings hold.

use serde::{Deserialize, Serialize};

use super::document::OrBlame;
use super::{Unreadable, spelling};
use crate::app::game::{First, Opponent, Origin, Setup};
use crate::app::named::by_name;
use crate::model::Rules;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSetup {
    rules: String,
    #[serde(with = "by_name")]
    opponent: Opponent,
    #[serde(with = "by_name")]
    first: First,
    names: [String; 2],
    face_up: bool,
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> SavedSetup {
        let Setup { rules, opponent, first, names, face_up } = setup.clone();
        SavedSetup { rules: spelling::rules(&rules), opponent, first, names, face_up }
    }

    pub fn read(self) -> Result<Setup, Unreadable> {
        let SavedSetup { rules, opponent, first, names, face_up } = self;
        let names = names.map(|name| Setup::tidy_name(&name));
        Ok(Setup { rules: read_rules(&rules, "rules")?, opponent, first, names, face_up })
    }
}

pub fn read_rules(text: &str, field: &str) -> Result<Rules, Unreadable> {
    spelling::read_rules(text).ok().or_blame(field)
}

/// A daily puzzle or a challenge is played solo, and a distant friend's fleet against that friend.
pub fn read_origin(text: &str, opponent: Opponent) -> Result<Origin, Unreadable> {
    let suits = |&origin: &Origin| match opponent {
        Opponent::Online => origin == Origin::Friend,
        Opponent::None => origin != Origin::Friend,
        _ => origin.is_own() || matches!(origin, Origin::Mission(_)),
    };
    spelling::read_origin(text).filter(suits).or_blame("origin")
}
