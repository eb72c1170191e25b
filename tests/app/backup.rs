use battleship::app::BoardName::{Advisor, Target};
use battleship::app::backup::file::{self, Export, ImportError};
use battleship::app::{ChosenFile, Event, Input};

use crate::page::{Browser, open, playing, text};
use crate::saving::seasoned;

/// Exported by the first release. It must open in every later one, so it is never edited.
pub const VERSION_1: &str = include_str!("../cases/release-1/export.json");

#[test]
fn a_version_1_file_opens_whole() {
    let mut page = open("");
    page.import(VERSION_1);
    assert!(
        page.message().starts_with(
            "Loaded 4 finished games, and skipped 0 that you already had. 1 unfinished game is"
        ),
        "{}",
        page.message()
    );
    let games: Vec<String> = page
        .rows("results")
        .iter()
        .map(|row| text(row, "matchup"))
        .collect();
    let two_players =
        "6×8, ships 3 2 2, no touching, extra shot after a hit, named hits · A friend here";
    assert_eq!(
        games,
        [
            "Daily hunt 2026-12-25",
            two_players,
            "Ten ships · Hard",
            "Classic · Admiral"
        ]
    );
    page.press("back");
    assert_eq!(
        (
            page.cells(Target, "aimed").len(),
            page.cells(Target, "marked").len(),
            page.rows("log").len()
        ),
        (2, 1, 10)
    );
    page.open_advisor();
    assert_eq!(page.cells(Advisor, "hit").len(), 1);
    assert_eq!(
        Export::read(&page.export()).unwrap().write(),
        Export::read(VERSION_1).unwrap().write()
    );
}

#[test]
fn a_file_saved_by_an_editor_merges_without_duplicates() {
    let mut page = open("");
    page.import(VERSION_1);
    let indented = serde_json::to_string_pretty(
        &serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap(),
    )
    .unwrap();
    page.import(&format!("\u{feff}{}\r\n", indented.replace('\n', "\r\n")));
    assert_eq!(
        (page.message().as_str(), page.browser.results()),
        (
            "Loaded 0 finished games, and skipped 4 that you already had.",
            4
        )
    );
}

#[test]
fn an_import_never_replaces_a_game_in_progress() {
    let mut page = playing("");
    page.press_with("fire", "a1");
    let own = page.saved();
    page.import(VERSION_1);
    assert!(
        page.message()
            .contains("1 unfinished game is under My games")
    );
    assert_eq!(page.saved(), own);
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause() {
    let mut page = open("");
    let before = page.browser.items();
    for (file, cause) in [
        (String::new(), "not a Battleship backup"),
        ("[1, 2]".into(), "not a Battleship backup"),
        (VERSION_1[..VERSION_1.len() / 2].into(), "cut off"),
        (
            VERSION_1.replacen("\"version\":1", "\"version\":99", 1),
            "newer version",
        ),
        (
            VERSION_1.replacen("\"pace\"", "\"speed\"", 1),
            "its field “settings.pace” is missing or invalid",
        ),
        (
            VERSION_1.replacen("\"faceUp\":false", "\"faceUp\":0", 1),
            "its field “settings.setup.faceUp”",
        ),
        (
            VERSION_1.replacen("\"theme\":\"", "\"theme\":\"x", 1),
            "its field “settings.theme”",
        ),
        (
            VERSION_1
                .replace("\"shots\":", "\"shots\":1")
                .replace(":1\"", ":\""),
            "Finished game number 1 in the file is damaged. Its field “shots”",
        ),
        (
            VERSION_1.replacen("\"aim\":\"7772", "\"aim\":\"ff", 1),
            "Saved game number 1 in the file is damaged. Its field “aim”",
        ),
        (
            VERSION_1.replacen(
                "\"results\":[{\"version\":1",
                "\"results\":[{\"version\":99",
                1,
            ),
            "newer version",
        ),
        (
            "{\"name\": \"something else\"}".into(),
            "not a Battleship backup",
        ),
        (
            VERSION_1.to_string() + &" ".repeat(20_000_000),
            "larger than 20 MB",
        ),
    ] {
        page.import(&file);
        assert!(
            page.message().contains(cause) && page.message().ends_with("Nothing was loaded."),
            "{}",
            page.message()
        );
        assert_eq!(page.browser.items(), before);
    }
}

#[test]
fn settings_chosen_here_stay_and_those_taken_from_a_file_are_named() {
    let mut there = open("?lang=fr&pace=instant");
    there.press("mute");
    let file = there.export();
    let mut page = open("?pace=fast&lang=en");
    page.import(&file);
    assert!(
        page.message()
            .ends_with("These settings were loaded: Sound and vibration."),
        "{}",
        page.message()
    );
    page.press("settings");
    assert_eq!(
        ["set-language", "set-pace", "set-sound"].map(|id| page.value(id)),
        ["en", "fast", "false"]
    );
    let mut page = open("");
    page.import(&file);
    assert!(
        page.message()
            .ends_with("Langue, Vitesse, Son et vibrations."),
        "{}",
        page.message()
    );
}

#[test]
fn a_backup_brings_back_a_review_that_a_full_store_dropped() {
    let mut page = playing("rules=mini&opponent=none");
    page.win();
    let (backup, name) = (page.export(), format!("data.result.{}", page.app.game_id()));
    let whole = page.browser.item(&name).unwrap();
    page.browser.put(
        &name,
        &format!(
            "{},\"replay\":null}}",
            &whole[..whole.find(",\"replay\"").unwrap()]
        ),
    );
    page.reload();
    page.import(&backup);
    assert_eq!(
        page.message(),
        "Loaded 0 finished games, and skipped 1 that you already had. You can review 1 more game again."
    );
    assert_eq!(page.browser.item(&name), Some(whole));
}

#[test]
fn all_of_a_full_store_fits_in_an_empty_one() {
    let full = seasoned(50);
    let quota = Some(full.0.borrow().used());
    full.0.borrow_mut().quota = quota;
    let mut page = full.open("");
    while !page.shows("warning") {
        page.press("rematch");
        page.win();
    }
    let empty = Browser::default();
    empty.0.borrow_mut().quota = quota;
    let mut other = empty.open("");
    other.import(&page.export());
    assert!(
        !other.message().contains("did not fit"),
        "{}",
        other.message()
    );
    assert_eq!(empty.results(), full.results());
}

#[test]
fn a_file_in_a_legacy_encoding_is_refused_by_name_and_unicode_is_read() {
    let text = VERSION_1.replacen("\"names\":[\"\"", "\"names\":[\"Zoé\"", 1);
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(file::decode(bytes).as_ref(), Ok(&marked));
    }
    assert_eq!(
        file::decode(b"\x89PNG\r\n".into()),
        Err(ImportError::Foreign)
    );
    for bytes in [
        text.chars().map(|letter| letter as u8).collect(),
        wide(&text, u16::to_le_bytes),
    ] {
        let mut page = open("#record");
        page.dispatch(Event::Input(Input::File(ChosenFile::Bytes(bytes))));
        assert!(
            page.message()
                .contains("not saved as UTF-8. It may be in Windows-1252")
                && page.browser.results() == 0
        );
    }
}
