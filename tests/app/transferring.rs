use battleship::app::BoardName::{Advisor, Target};
use battleship::app::{Action, Effect};

use crate::page::{Page, open, playing, text};

/// Exported by the first release. It must open in every later one, so it is never edited.
pub const VERSION_1: &str = include_str!("../cases/release-1/export.json");

fn import(page: &mut Page, file: &str) {
    page.press("record");
    page.act(Action::Import(Ok(file.into())));
}

fn export(page: &mut Page) -> String {
    page.press("export");
    let files = page.effects.iter().rev();
    files
        .filter_map(|effect| if let Effect::Download { text, .. } = effect { Some(text.clone()) } else { None })
        .next()
        .unwrap()
}

#[test]
fn a_version_1_file_opens_whole() {
    let mut page = open("");
    import(&mut page, VERSION_1);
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
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&export(&mut page)), json(VERSION_1));
}

#[test]
fn a_file_saved_by_an_editor_merges_without_duplicates() {
    let mut page = open("");
    import(&mut page, VERSION_1);
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap()).unwrap();
    import(&mut page, &format!("\u{feff}{}\r\n", indented.replace('\n', "\r\n")));
    assert_eq!((page.message().as_str(), page.browser.results()), ("Imported 0 new games; 4 already here.", 4));
}

#[test]
fn an_import_never_replaces_a_game_in_progress() {
    let mut page = playing("");
    page.send("fire", "a1");
    let own = page.saved();
    import(&mut page, VERSION_1);
    assert!(page.message().contains("Your game in progress was kept"));
    assert_eq!(page.saved(), own);
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause() {
    let mut page = open("");
    let before = page.browser.0.borrow().items.clone();
    for (file, cause) in [
        (String::new(), "not a file exported"),
        ("[1, 2]".into(), "not a file exported"),
        (VERSION_1[..VERSION_1.len() / 2].into(), "cut off"),
        (VERSION_1.replacen("\"version\":1", "\"version\":2", 1), "newer version"),
        (VERSION_1.replacen("\"pace\"", "\"speed\"", 1), "its field “pace” is missing or invalid"),
        (VERSION_1.replacen("\"faceUp\":false", "\"faceUp\":0", 1), "its field “faceUp”"),
        (VERSION_1.replacen("\"theme\":\"", "\"theme\":\"x", 1), "its field “settings”"),
        (VERSION_1.replace("\"shots\":", "\"shots\":1").replace(":1\"", ":\""), "Finished game number 1"),
        (VERSION_1.to_string() + &" ".repeat(20_000_000), "larger than 20 MB"),
    ] {
        import(&mut page, &file);
        assert!(
            page.message().contains(cause) && page.message().ends_with("Nothing was imported."),
            "{}",
            page.message()
        );
        assert_eq!(page.browser.0.borrow().items, before);
    }
}
