use battleship::app::BoardName::{Advisor, Target};
use battleship::app::saved::export::Export;

use crate::page::{open, playing, text};

/// Exported by the first release. It must open in every later one, so it is never edited.
pub const VERSION_1: &str = include_str!("../cases/release-1/export.json");

#[test]
fn a_version_1_file_opens_whole() {
    let mut page = open("");
    page.import(VERSION_1);
    assert_eq!(page.message(), "Imported 4 new games; 0 already here.");
    let games: Vec<String> = page.rows("results").iter().map(|row| text(row, "matchup")).collect();
    assert_eq!(games, ["Daily puzzle 2026-12-25", "6×8, 3 ships · Two players", "Russian · Hard", "Classic · Admiral"]);
    page.press("back");
    assert_eq!(
        (page.cells(Target, "aimed").len(), page.cells(Target, "marked").len(), page.rows("log").len()),
        (2, 1, 10)
    );
    page.press("advisor");
    assert_eq!(page.cells(Advisor, "hit").len(), 1);
    assert_eq!(Export::read(&page.export()).unwrap().write(), Export::read(VERSION_1).unwrap().write());
}

#[test]
fn a_file_saved_by_an_editor_merges_without_duplicates() {
    let mut page = open("");
    page.import(VERSION_1);
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap()).unwrap();
    page.import(&format!("\u{feff}{}\r\n", indented.replace('\n', "\r\n")));
    assert_eq!((page.message().as_str(), page.browser.results()), ("Imported 0 new games; 4 already here.", 4));
}

#[test]
fn an_import_never_replaces_a_game_in_progress() {
    let mut page = playing("");
    page.send("fire", "a1");
    let own = page.saved();
    page.import(VERSION_1);
    assert!(page.message().contains("Your game in progress was kept"));
    assert_eq!(page.saved(), own);
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause() {
    let mut page = open("");
    let before = page.browser.items();
    for (file, cause) in [
        (String::new(), "not a file exported"),
        ("[1, 2]".into(), "not a file exported"),
        (VERSION_1[..VERSION_1.len() / 2].into(), "cut off"),
        (VERSION_1.replacen("\"version\":1", "\"version\":99", 1), "newer version"),
        (VERSION_1.replacen("\"pace\"", "\"speed\"", 1), "its field “settings.pace” is missing or invalid"),
        (VERSION_1.replacen("\"faceUp\":false", "\"faceUp\":0", 1), "its field “settings.faceUp”"),
        (VERSION_1.replacen("\"theme\":\"", "\"theme\":\"x", 1), "its field “settings.theme”"),
        (
            VERSION_1.replace("\"shots\":", "\"shots\":1").replace(":1\"", ":\""),
            "Finished game number 1 in the file is damaged. Its field “shots”",
        ),
        (
            VERSION_1.replacen("\"aim\":\"7772", "\"aim\":\"ff", 1),
            "Saved game number 1 in the file is damaged. Its field “aim”",
        ),
        (VERSION_1.replacen("\"results\":[{\"version\":1", "\"results\":[{\"version\":99", 1), "newer version"),
        ("{\"name\": \"something else\"}".into(), "not a file exported"),
        (VERSION_1.to_string() + &" ".repeat(20_000_000), "larger than 20 MB"),
    ] {
        page.import(&file);
        assert!(
            page.message().contains(cause) && page.message().ends_with("Nothing was imported."),
            "{}",
            page.message()
        );
        assert_eq!(page.browser.items(), before);
    }
}
