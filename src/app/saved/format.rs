//! Version 1 of the stored format. These types mirror the JSON and know nothing of the model.
//!
//! Every later release must read them, so a change takes a new version and a migration from this one.

use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

/// What every document starts with, whatever its version.
#[derive(Deserialize)]
pub struct Header {
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSetup {
    pub rules: String,
    pub opponent: String,
    pub first: String,
    pub names: Vec<String>,
    pub face_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSettings {
    pub version: u32,
    pub language: Option<String>,
    pub theme: String,
    pub pace: String,
    pub confirm: String,
    pub sound: bool,
    pub shade_clear: bool,
    pub setup: Option<SavedSetup>,
    pub custom_rules: Option<String>,
    pub last_fleets: Vec<String>,
    pub forgotten_until: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    pub version: u32,
    pub id: String,
    pub setup: SavedSetup,
    pub origin: String,
    pub placing: Option<String>,
    pub replay: Option<String>,
    pub shuffle_seed: u32,
    pub aim_seed: u32,
    pub salt: String,
    pub past: Vec<String>,
    pub marks: Vec<String>,
    pub aim: String,
    pub heat: bool,
    pub assisted: bool,
    pub par_tenths: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedResult {
    pub version: u32,
    pub id: String,
    pub ended: u64,
    pub date: String,
    pub rules: String,
    pub opponent: String,
    pub origin: String,
    pub names: Vec<String>,
    pub winner: u32,
    pub shots: u32,
    pub assisted: bool,
    pub par_tenths: Option<u32>,
    pub replay: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedAdvisor {
    pub version: u32,
    pub rules: String,
    pub shots: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedFile {
    pub format: String,
    pub version: u32,
    pub settings: SavedSettings,
    pub games: Vec<SavedGame>,
    pub advisor: Option<SavedAdvisor>,
    pub results: Vec<SavedResult>,
    pub set_aside: Vec<String>,
}
