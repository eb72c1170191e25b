//! Lets serde carry an [`Intel`] in its short text form, with `#[serde(with = …)]`.
//!
//! The page has the readers of that form anyway. A derived reader of `Intel` would add kilobytes to its download.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{answer, cells, read_intel, read_rules, rules, shots_with_soundings};
use crate::model::{Intel, Stock};

pub fn serialize<S: Serializer>(intel: &Intel, serializer: S) -> Result<S::Ok, S::Error> {
    let shots = intel.shots().iter();
    let entries = shots.map(|shot| cells(&[shot.cell]) + &answer(shot.answer));
    let answers = shots_with_soundings(entries.collect(), intel.soundings());
    (rules(intel.rules()), answers, intel.stock()).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Intel, D::Error> {
    let (rules, answers, stock) = <(String, String, Stock)>::deserialize(deserializer)?;
    let intel = read_rules(&rules)
        .ok()
        .and_then(|rules| read_intel(&rules, &answers));
    let intel = intel.ok_or_else(|| D::Error::custom("the answers cannot be read"))?;
    Ok(intel.with_stock(stock))
}
