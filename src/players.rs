//! What both the protocol and the controller need to know about players: their names, and who fires first.

use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 40;

/// Who fires the first shot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum First {
    You,
    Opponent,
    Coin,
}

/// Trims and shortens a name. It drops control characters, and those that would reverse the text after the name.
pub fn tidy_name(typed: &str) -> String {
    let is_harmless = |&c: &char| {
        !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let harmless: String = typed.chars().filter(is_harmless).collect();
    harmless.trim().chars().take(LONGEST_NAME).collect()
}
