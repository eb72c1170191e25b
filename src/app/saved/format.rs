//! Version 1 of the stored format. These types mirror the JSON and know nothing of the model.
//!
//! Every later release must read them, so a change takes a new version and a migration from this one.

use super::json::{Json, Value, field, object};

pub const VERSION: u32 = 1;

object! {
    SavedSetup {
        "rules" rules: String,
        "opponent" opponent: String,
        "first" first: String,
        "names" names: Vec<String>,
        "faceUp" face_up: bool,
    }
}

object! {
    SavedSettings {
        "version" version: u32,
        "language" language: Option<String>,
        "theme" theme: String,
        "pace" pace: String,
        "confirm" confirm: String,
        "sound" sound: bool,
        "shadeClear" shade_clear: bool,
        "setup" setup: Option<SavedSetup>,
        "customRules" custom_rules: Option<String>,
        "lastFleets" last_fleets: Vec<String>,
        "forgottenUntil" forgotten_until: u64,
    }
}

object! {
    SavedGame {
        "version" version: u32,
        "id" id: String,
        "setup" setup: SavedSetup,
        "origin" origin: String,
        "placing" placing: Option<String>,
        "replay" replay: Option<String>,
        "shuffleSeed" shuffle_seed: u32,
        "aimSeed" aim_seed: u32,
        "salt" salt: String,
        "past" past: Vec<String>,
        "marks" marks: Vec<String>,
        "aim" aim: String,
        "heat" heat: bool,
        "assisted" assisted: bool,
        "parTenths" par_tenths: Option<u32>,
    }
}

object! {
    SavedResult {
        "version" version: u32,
        "id" id: String,
        "ended" ended: u64,
        "date" date: String,
        "rules" rules: String,
        "opponent" opponent: String,
        "origin" origin: String,
        "names" names: Vec<String>,
        "winner" winner: u32,
        "shots" shots: u32,
        "assisted" assisted: bool,
        "parTenths" par_tenths: Option<u32>,
        "replay" replay: Option<String>,
    }
}

object! {
    SavedAdvisor {
        "version" version: u32,
        "rules" rules: String,
        "shots" shots: String,
    }
}

object! {
    SavedFile {
        "format" format: String,
        "version" version: u32,
        "settings" settings: SavedSettings,
        "games" games: Vec<SavedGame>,
        "advisor" advisor: Option<SavedAdvisor>,
        "results" results: Vec<SavedResult>,
        "setAside" set_aside: Vec<String>,
    }
}
